//! Runs the user's program once, within limits of time and output.

use std::ffi::OsString;
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use latpath_judge::{Ending, Run};
use latpath_text::wording::shell_line;

use super::group::{Supervisor, fatal_signal};
use crate::failure::{Failure, Outcome};

/// The end of stderr that is kept, which is where a crash is explained.
const STDERR_BYTES: usize = 8 << 10;

/// The pause between looks at the program grows with its running time, within these bounds.
const SHORTEST_PAUSE: Duration = Duration::from_micros(100);
const LONGEST_PAUSE: Duration = Duration::from_millis(10);

/// How long to wait for pipes that a process outside our reach may hold open.
const PIPE_PATIENCE: Duration = Duration::from_secs(2);

pub struct Program {
    path: PathBuf,
    arguments: Vec<OsString>,
    timeout: Duration,
    supervisor: Supervisor,
}

impl Program {
    /// `words` is not empty.
    pub fn new(words: &[OsString], timeout: Duration) -> Outcome<Self> {
        // A student's `test` or `pawn` is the one in this folder, not one on the PATH.
        let (named, local) = (PathBuf::from(&words[0]), Path::new(".").join(&words[0]));
        let is_bare = named.components().count() == 1;
        Ok(Self {
            path: if is_bare && local.is_file() {
                local
            } else {
                named
            },
            arguments: words[1..].to_vec(),
            timeout,
            supervisor: Supervisor::new()
                .map_err(|error| Failure::io("watch for signals", &error))?,
        })
    }

    /// The command as a shell would take it.
    pub fn command_line(&self) -> String {
        shell_line(
            [self.path.as_os_str()]
                .into_iter()
                .chain(self.arguments.iter().map(OsString::as_os_str)),
        )
    }

    pub fn run(&self, input: &str, most_output: usize) -> Outcome<Run> {
        // A file, unlike a pipe, does not care whether the program reads it.
        let stdin = tempfile::tempfile().and_then(|mut file| {
            file.write_all(input.as_bytes())?;
            file.rewind().map(|()| file)
        });
        let stdin = stdin.map_err(|error| Failure::io("write a temporary file", &error))?;
        let mut command = Command::new(&self.path);
        command
            .args(&self.arguments)
            .stdin(stdin)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = self
            .supervisor
            .start(&mut command)
            .map_err(|error| self.cannot_start(&error))?;
        let start = Instant::now();
        let watched = self.watch(&mut child, most_output);
        let time = start.elapsed();
        self.supervisor.stop(&mut child);

        let (ending, pipes, flooded) =
            watched.map_err(|error| Failure::io("watch the program", &error))?;
        let [stdout, stderr] = pipes.map(|pipe| {
            String::from_utf8_lossy(&pipe.recv_timeout(PIPE_PATIENCE).unwrap_or_default())
                .into_owned()
        });
        Ok(Run {
            ending: if flooded.load(Relaxed) {
                Ending::Flooded
            } else {
                ending
            },
            time,
            stdout,
            stderr,
        })
    }

    /// Returns when the program ends or must be stopped.
    fn watch(
        &self,
        child: &mut Child,
        most_output: usize,
    ) -> io::Result<(Ending, Pipes, Arc<AtomicBool>)> {
        let (start, flooded) = (Instant::now(), Arc::new(AtomicBool::new(false)));
        let (Some(stdout), Some(stderr)) = (child.stdout.take(), child.stderr.take()) else {
            unreachable!("both are piped");
        };
        let flag = Arc::clone(&flooded);
        let pipes = [
            in_background(move || read_start(stdout, most_output, &flag))?,
            in_background(|| read_end(stderr))?,
        ];
        let ending = loop {
            match child.try_wait()? {
                Some(status) => break ending_of(status),
                None if flooded.load(Relaxed) => break Ending::Flooded,
                None if start.elapsed() > self.timeout || self.supervisor.is_interrupted() => {
                    break Ending::TimedOut(self.timeout);
                }
                None => thread::sleep((start.elapsed() / 8).clamp(SHORTEST_PAUSE, LONGEST_PAUSE)),
            }
        };
        Ok((ending, pipes, flooded))
    }

    fn cannot_start(&self, error: &io::Error) -> Failure {
        let failure = Failure::io(format_args!("start {}", self.path.display()), error);
        let extension = self
            .path
            .extension()
            .and_then(|extension| extension.to_str());
        match extension.filter(|_| self.path.is_file()) {
            Some("c" | "cc" | "cpp" | "rs" | "go" | "pas") => {
                failure.hint("compile it first, and give the program that it makes")
            }
            Some("py") => failure.hint("put python3 before a script"),
            None if self.path.to_string_lossy().contains(' ') => {
                failure.hint("there is no shell, so give each word apart, without quotes")
            }
            _ => failure,
        }
    }
}

fn ending_of(status: ExitStatus) -> Ending {
    match fatal_signal(status) {
        Some(name) => Ending::Killed(name),
        None if status.success() => Ending::Finished,
        None => Ending::Failed(status.code().unwrap_or(-1)),
    }
}

/// What stdout and stderr will have held.
type Pipes = [Receiver<Vec<u8>>; 2];

fn in_background(read: impl FnOnce() -> Vec<u8> + Send + 'static) -> io::Result<Receiver<Vec<u8>>> {
    let (sender, receiver) = mpsc::channel();
    thread::Builder::new().spawn(move || sender.send(read()))?;
    Ok(receiver)
}

fn read_start(pipe: impl Read, most: usize, flooded: &AtomicBool) -> Vec<u8> {
    let (mut bytes, mut pipe) = (Vec::new(), pipe.take(most as u64));
    // A pipe that fails has ended.
    let _ = pipe.read_to_end(&mut bytes);
    flooded.store(bytes.len() == most, Relaxed);
    bytes
}

fn read_end(mut pipe: impl Read) -> Vec<u8> {
    let mut bytes = Vec::new();
    while pipe
        .by_ref()
        .take(STDERR_BYTES as u64)
        .read_to_end(&mut bytes)
        .is_ok_and(|count| count > 0)
    {
        bytes.drain(..bytes.len().saturating_sub(STDERR_BYTES));
    }
    bytes
}
