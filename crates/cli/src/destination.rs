//! Where answers go: stdout, or a file that is replaced only when the run succeeds.

use std::fs::{self, File, OpenOptions};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use latpath_text::Output;

use crate::draft::Draft;
use crate::failure::{Failure, Outcome};

pub struct Destination {
    name: String,
    sink: Sink,
}

enum Sink {
    Stdout,
    /// A device or a pipe, which cannot be replaced.
    Stream(File),
    /// The draft appears with the first write, so that even a count that is killed leaves nothing.
    Replacement {
        path: PathBuf,
        draft: Option<Draft>,
    },
}

impl Destination {
    pub fn stdout() -> Self {
        Self {
            name: "to stdout".to_owned(),
            sink: Sink::Stdout,
        }
    }

    /// A file, or stdout for `-` or none.
    pub fn open(path: Option<&Path>) -> Outcome<Self> {
        let Some(path) = path.filter(|path| *path != Path::new("-")) else {
            return Ok(Self::stdout());
        };
        let name = path.display().to_string();
        let sink = Sink::open(path).map_err(|error| cannot_write(&name, &error))?;
        Ok(Self { name, sink })
    }

    pub fn is_stdout(&self) -> bool {
        matches!(self.sink, Sink::Stdout)
    }

    /// Whether this would replace the file that the other writes, by `-o` or by the shell's `>`.
    pub fn replaces_same_file_as(&self, other: &Self) -> bool {
        // A file that is still to be made has no path of its own yet, but its folder has.
        let located = |path: &Path| {
            let folder = std::path::absolute(path)
                .ok()?
                .parent()?
                .canonicalize()
                .ok()?;
            Some(folder.join(path.file_name()?))
        };
        match (&self.sink, &other.sink) {
            (Sink::Replacement { path, .. }, Sink::Replacement { path: other, .. }) => {
                located(path) == located(other)
            }
            (Sink::Replacement { path, .. }, Sink::Stdout) => {
                fs::canonicalize("/dev/stdout").is_ok_and(|stdout| stdout == *path)
            }
            _ => false,
        }
    }

    /// Whether the output fills a disk: by `-o`, or where it can be told, by the shell's `>`.
    pub fn is_file(&self) -> bool {
        match self.sink {
            Sink::Stdout => stdout_is_on_disk(),
            Sink::Stream(_) => false,
            Sink::Replacement { .. } => true,
        }
    }

    /// Runs `job`. If it fails, stdout still gets the answers so far, and a file is left as it was.
    pub fn write(self, job: impl FnOnce(&Output) -> Outcome) -> Outcome {
        let is_terminal = self.is_stdout() && io::stdout().is_terminal();
        let output = Output::new(self.name.clone(), self.sink, is_terminal);
        let (outcome, flushed) = (job(&output), Output::flush(&output));
        outcome?;
        flushed?;
        output
            .into_writer()
            .finish()
            .map_err(|error| cannot_write(&self.name, &error))
    }
}

fn cannot_write(name: &str, error: &io::Error) -> Failure {
    Failure::io(format_args!("write {name}"), error)
}

impl Sink {
    fn open(path: &Path) -> io::Result<Self> {
        // Opening proves the right to write, and appending spares what is there.
        let path = match OpenOptions::new().append(true).open(path) {
            Ok(file) if !is_on_disk(&file)? || names_a_descriptor(path) => {
                return Ok(Self::Stream(file));
            }
            Ok(_) => fs::canonicalize(path)?,
            Err(error) if error.kind() == io::ErrorKind::NotFound => link_target(path),
            Err(error) => return Err(error),
        };
        // A folder that takes no draft is better found before the count than after it.
        drop(Draft::beside(&path)?);
        Ok(Self::Replacement { path, draft: None })
    }

    fn finish(self) -> io::Result<()> {
        match self {
            Self::Stdout | Self::Stream(_) => Ok(()),
            Self::Replacement {
                path,
                draft: Some(draft),
            } => draft.replace(&path),
            Self::Replacement { path, draft: None } => Draft::beside(&path)?.replace(&path),
        }
    }
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self {
            Self::Stdout => io::stdout().write(bytes),
            Self::Stream(file) => file.write(bytes),
            Self::Replacement {
                draft: Some(draft), ..
            } => draft.file.write(bytes),
            Self::Replacement { path, draft } => {
                draft.insert(Draft::beside(path)?).file.write(bytes)
            }
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        match self {
            Self::Stdout => io::stdout().flush(),
            Self::Stream(_) | Self::Replacement { .. } => Ok(()),
        }
    }
}

#[cfg(unix)]
fn is_on_disk(file: &File) -> io::Result<bool> {
    Ok(file.metadata()?.is_file())
}

/// Metadata does not tell here: a pipe passes for a file, and `NUL` has none.
#[cfg(windows)]
fn is_on_disk(file: &impl winapi_util::AsHandleRef) -> io::Result<bool> {
    Ok(winapi_util::file::typ(file.as_handle_ref())?.is_disk())
}

fn stdout_is_on_disk() -> bool {
    #[cfg(unix)]
    return fs::metadata("/dev/stdout").is_ok_and(|stdout| stdout.is_file());
    #[cfg(windows)]
    return is_on_disk(&winapi_util::HandleRef::stdout()).unwrap_or(false);
}

/// Such a path may lead to a file that the shell holds open.
fn names_a_descriptor(path: &Path) -> bool {
    ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc"]
        .iter()
        .any(|prefix| path.starts_with(prefix))
}

/// Follows links to a file that does not exist yet.
fn link_target(path: &Path) -> PathBuf {
    fs::read_link(path).map_or_else(
        |_| path.to_owned(),
        |target| link_target(&path.with_file_name("").join(target)),
    )
}
