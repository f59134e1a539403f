//! Where input comes from: files and stdin.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use latpath_text::input::Source;

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

pub fn stdin() -> Source<'static> {
    Source {
        is_typed: io::stdin().is_terminal(),
        ..Source::new("stdin", io::stdin())
    }
}

/// A file, or stdin for `-`.
pub fn open(path: &Path) -> Source<'static> {
    if is_stdin(path) {
        return stdin();
    }
    Source::new(path.display().to_string(), LazyFile::Named(path.to_owned()))
}

/// Opens on the first read, so that a query's files and named pipes are open one at a time.
enum LazyFile {
    Named(PathBuf),
    Open(File),
}

impl Read for LazyFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::Open(file) => file.read(buffer),
            Self::Named(path) => {
                *self = Self::Open(File::open(path)?);
                self.read(buffer)
            }
        }
    }
}
