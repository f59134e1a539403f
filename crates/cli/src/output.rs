//! Where answers go: stdout, or a file that is replaced only when the run succeeds.

use std::cell::{RefCell, RefMut};
use std::fs::{self, File, OpenOptions};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::digits::push_number;
use crate::failure::{Failure, Outcome};

const BUFFER_BYTES: usize = 64 << 10;

enum Sink {
    Stdout,
    Memory(Vec<u8>),
    /// A device or a pipe, which cannot be replaced.
    Stream(File),
    /// The draft appears with the first write, so that an interrupted count leaves nothing behind.
    Replacement {
        path: PathBuf,
        draft: Option<NamedTempFile>,
    },
}

/// Shared by reference, so that a reader can flush it before it waits for input.
pub struct Output {
    name: String,
    buffer: RefCell<Vec<u8>>,
    sink: RefCell<Sink>,
}

impl Output {
    /// Runs `job`. If it fails, stdout still gets the answers so far, and a file is left as it was.
    pub fn write_to(path: Option<&Path>, job: impl FnOnce(&Self) -> Outcome) -> Outcome {
        let output = match path.filter(|path| *path != Path::new("-")) {
            None => Self::new("to stdout".to_owned(), Sink::Stdout),
            Some(path) => {
                let name = path.display().to_string();
                let sink = Sink::open(path)
                    .map_err(|error| Failure::io(format_args!("write {name}"), &error))?;
                Self::new(name, sink)
            }
        };
        let (outcome, flushed) = (job(&output), output.flush());
        outcome.and(flushed)?;
        let sink = output.sink.replace(Sink::Stdout);
        sink.finish().map_err(|error| output.failure(&error))
    }

    /// Runs `job` and returns what it wrote.
    pub fn capture(job: impl FnOnce(&Self) -> Outcome) -> Outcome<String> {
        let output = Self::new(String::new(), Sink::Memory(Vec::new()));
        job(&output).and_then(|()| output.flush())?;
        let Sink::Memory(bytes) = output.sink.into_inner() else {
            unreachable!("the sink was made above");
        };
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }

    fn new(name: String, sink: Sink) -> Self {
        Self {
            name,
            buffer: RefCell::default(),
            sink: sink.into(),
        }
    }

    pub fn is_stdout(&self) -> bool {
        matches!(*self.sink.borrow(), Sink::Stdout)
    }

    pub fn is_terminal(&self) -> bool {
        self.is_stdout() && io::stdout().is_terminal()
    }

    /// Whether the output fills a disk: by `-o`, or where it can be told, by the shell's `>`.
    pub fn is_file(&self) -> bool {
        match *self.sink.borrow() {
            Sink::Stdout => fs::metadata("/dev/stdout").is_ok_and(|stdout| stdout.is_file()),
            Sink::Memory(_) | Sink::Stream(_) => false,
            Sink::Replacement { .. } => true,
        }
    }

    pub fn text(&self, text: &str) -> Outcome {
        if text.len() < BUFFER_BYTES {
            let mut buffer = self.buffer.borrow_mut();
            buffer.extend_from_slice(text.as_bytes());
            return self.flush_if_full(buffer);
        }
        self.flush()?;
        self.send(text.as_bytes())
    }

    pub fn line(&self, text: &str) -> Outcome {
        self.text(text)?;
        self.text("\n")
    }

    /// Writes a line with one number.
    #[inline(always)]
    pub fn number(&self, number: u128) -> Outcome {
        let mut buffer = self.buffer.borrow_mut();
        push_number(&mut buffer, number, b'\n');
        self.flush_if_full(buffer)
    }

    /// Writes a number, a space and a short text.
    #[inline(always)]
    pub fn numbered(&self, number: u128, text: &str) -> Outcome {
        let mut buffer = self.buffer.borrow_mut();
        push_number(&mut buffer, number, b' ');
        buffer.extend_from_slice(text.as_bytes());
        self.flush_if_full(buffer)
    }

    #[inline(always)]
    fn flush_if_full(&self, buffer: RefMut<Vec<u8>>) -> Outcome {
        if buffer.len() < BUFFER_BYTES {
            return Ok(());
        }
        drop(buffer);
        self.flush()
    }

    pub fn flush(&self) -> Outcome {
        let mut buffer = self.buffer.borrow_mut();
        let sent = if buffer.is_empty() {
            Ok(())
        } else {
            self.send(&buffer)
        };
        buffer.clear();
        sent
    }

    fn send(&self, bytes: &[u8]) -> Outcome {
        self.sink
            .borrow_mut()
            .write(bytes)
            .map_err(|error| self.failure(&error))
    }

    fn failure(&self, error: &io::Error) -> Failure {
        Failure::io(format_args!("write {}", self.name), error)
    }
}

impl Sink {
    fn open(path: &Path) -> io::Result<Self> {
        // Opening proves the right to write, and appending spares what is there.
        let path = match OpenOptions::new().append(true).open(path) {
            Ok(file) if !file.metadata()?.is_file() || names_a_descriptor(path) => {
                return Ok(Self::Stream(file));
            }
            Ok(_) => fs::canonicalize(path)?,
            Err(error) if error.kind() == io::ErrorKind::NotFound => link_target(path),
            Err(error) => return Err(error),
        };
        // A folder that takes no draft is better found before the count than after it.
        drop(draft_beside(&path)?);
        Ok(Self::Replacement { path, draft: None })
    }

    fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        match self {
            Self::Stdout => io::stdout()
                .write_all(bytes)
                .and_then(|()| io::stdout().flush()),
            Self::Memory(kept) => kept.write_all(bytes),
            Self::Stream(file) => file.write_all(bytes),
            Self::Replacement {
                draft: Some(draft), ..
            } => draft.as_file_mut().write_all(bytes),
            Self::Replacement { path, draft } => draft
                .insert(draft_beside(path)?)
                .as_file_mut()
                .write_all(bytes),
        }
    }

    fn finish(self) -> io::Result<()> {
        let Self::Replacement { path, draft } = self else {
            return Ok(());
        };
        let draft = draft.map_or_else(|| draft_beside(&path), Ok)?;
        if let Ok(old) = fs::metadata(&path) {
            draft.as_file().set_permissions(old.permissions())?;
        }
        draft.persist(path).map(drop).map_err(|failed| failed.error)
    }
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

fn draft_beside(path: &Path) -> io::Result<NamedTempFile> {
    let folder = path.parent().filter(|folder| *folder != Path::new(""));
    // Our own `create_new` gives the usual permissions, and errors that do not name the draft.
    let create = |draft: &Path| File::create_new(draft);
    tempfile::Builder::new()
        .prefix(".latpath-")
        .make_in(folder.unwrap_or(Path::new(".")), create)
}
