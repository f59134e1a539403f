//! Runs a program once, within limits of time and output.

use std::io::{self, PipeReader, PipeWriter, Read, Seek, Write};
use std::path::Path;
use std::process::ExitStatus;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use latpath_judge::{Ending, Run};

use super::group::{Group, Supervisor, crash_name};
use super::invocation::Invocation;
use crate::failure::{Failure, Outcome};

/// The end of stderr that is kept, which is where a crash is explained.
const STDERR_BYTES: usize = 64 << 10;

/// The pause between looks at the program grows with its running time, within these bounds.
const SHORTEST_PAUSE: Duration = Duration::from_micros(100);
const LONGEST_PAUSE: Duration = Duration::from_millis(10);

/// How long to wait for pipes that a process outside our reach may hold open.
const PIPE_PATIENCE: Duration = Duration::from_secs(2);

pub struct Launcher {
    pub supervisor: Supervisor,
}

impl Launcher {
    /// If this process is interrupted, it removes the `scratch` folder.
    pub fn new(scratch: Option<&Path>) -> Outcome<Self> {
        let supervisor = Supervisor::new(scratch.map(Path::to_owned));
        Ok(Self {
            supervisor: supervisor.map_err(|error| Failure::io("watch for signals", &error))?,
        })
    }

    pub fn run(
        &self,
        invocation: &Invocation,
        input: &str,
        most_output: usize,
        timeout: Duration,
    ) -> Outcome<Run> {
        // A file, unlike a pipe, does not care whether the program reads it.
        let stdin = tempfile::tempfile().and_then(|mut file| {
            file.write_all(input.as_bytes())?;
            file.rewind()?;
            Ok((file.try_clone()?, file))
        });
        // The two share a position, which shows whether the program has read.
        let (stdin, mut watched) =
            stdin.map_err(|error| Failure::io("write a temporary file", &error))?;
        let cannot_run = |error| Failure::io("run the program", &error);
        let flooded = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&flooded);
        let (stdout, printed) =
            drained_pipe(move |pipe| read_start(pipe, most_output, &flag)).map_err(cannot_run)?;
        let (stderr, complained) = drained_pipe(read_end).map_err(cannot_run)?;

        let mut command = invocation.command();
        command.stdin(stdin).stdout(stdout).stderr(stderr);
        let group = self.supervisor.start(command);
        let group = group.map_err(|error| invocation.cannot_start(&error))?;
        let (ending, time) = self.watch(group, &flooded, timeout).map_err(cannot_run)?;

        let [stdout, stderr] = [printed, complained].map(|pipe| {
            String::from_utf8_lossy(&pipe.recv_timeout(PIPE_PATIENCE).unwrap_or_default())
                .into_owned()
        });
        Ok(Run {
            ending: if flooded.load(Relaxed) {
                Ending::Flooded
            } else {
                ending
            },
            stdout,
            stderr,
            time,
            has_read: watched.stream_position().map_err(cannot_run)? > 0,
        })
    }

    /// Waits until the program ends or must be stopped, and leaves none of its group alive.
    fn watch(
        &self,
        mut group: Group,
        flooded: &AtomicBool,
        timeout: Duration,
    ) -> io::Result<(Ending, Duration)> {
        let start = self.supervisor.clock();
        loop {
            let time = self.supervisor.clock().saturating_sub(start);
            match group.try_wait()? {
                Some(status) => return Ok((ending_of(status), time)),
                None if flooded.load(Relaxed) => return Ok((Ending::Flooded, time)),
                None if time > timeout => return Ok((Ending::TimedOut(timeout), time)),
                None => thread::sleep((time / 8).clamp(SHORTEST_PAUSE, LONGEST_PAUSE)),
            }
        }
    }
}

fn ending_of(status: ExitStatus) -> Ending {
    match crash_name(status) {
        Some(name) => Ending::Killed(name),
        None if status.success() => Ending::Finished,
        None => Ending::Failed(status.code().unwrap_or(-1)),
    }
}

/// A pipe that a thread reads, and what that will have kept.
fn drained_pipe(
    read: impl FnOnce(PipeReader) -> Vec<u8> + Send + 'static,
) -> io::Result<(PipeWriter, Receiver<Vec<u8>>)> {
    let ((reader, writer), (sender, receiver)) = (io::pipe()?, mpsc::channel());
    thread::Builder::new().spawn(move || sender.send(read(reader)))?;
    Ok((writer, receiver))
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
