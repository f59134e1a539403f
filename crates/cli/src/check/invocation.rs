//! Which file the user's command means, and why it may not start.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, io, iter};

use latpath_text::wording::shell_line;

use crate::failure::Failure;

pub struct Invocation {
    path: PathBuf,
    arguments: Vec<OsString>,
    folder: Option<PathBuf>,
    variables: Vec<(&'static str, OsString)>,
}

impl Invocation {
    /// `words` is not empty.
    pub fn new(words: &[OsString]) -> Self {
        Self {
            path: locate(Path::new(&words[0])),
            arguments: words[1..].to_vec(),
            folder: None,
            variables: Vec::new(),
        }
    }

    /// A program whose place is known, to be run in another folder.
    pub fn in_folder(folder: &Path, path: PathBuf, arguments: Vec<OsString>) -> Self {
        Self {
            path,
            arguments,
            folder: Some(folder.to_owned()),
            variables: Vec::new(),
        }
    }

    pub fn with(mut self, variable: &'static str, value: impl Into<OsString>) -> Self {
        self.variables.push((variable, value.into()));
        self
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        command.args(&self.arguments).envs(self.variables.clone());
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }

    /// The command as a shell would take it.
    pub fn line(&self) -> String {
        let path: PathBuf = match cfg!(windows) {
            // This turns slashes into backslashes, since cmd reads `./sol` as `.` and a flag.
            true => self.path.components().collect(),
            false => self.path.clone(),
        };
        shell_line(iter::once(&path.into_os_string()).chain(&self.arguments))
    }

    pub fn cannot_start(&self, error: &io::Error) -> Failure {
        let failure = Failure::io(format_args!("start {}", self.path.display()), error);
        let extension = self
            .path
            .extension()
            .and_then(|extension| extension.to_str());
        match extension.filter(|_| self.path.is_file()) {
            Some("c" | "cc" | "cpp" | "rs" | "py") => {
                failure.hint("leave out the -- before a source file")
            }
            Some("go" | "pas") => {
                failure.hint("compile it first, and give the program that it makes")
            }
            None if self.path.to_string_lossy().contains(' ') => {
                failure.hint("there is no shell, so give each word apart, without quotes")
            }
            _ => failure,
        }
    }
}

/// A student's `test` or `pawn` is the program in this folder, not one on the PATH.
fn locate(name: &Path) -> PathBuf {
    if name.components().count() != 1 {
        return name.to_owned();
    }
    let local = Path::new(".").join(name);
    match executable(&local) {
        Some(program) => program,
        // It won't start, but its error says more than "not found".
        None if local.is_file() && on_path(name).is_none() => local,
        None => name.to_owned(),
    }
}

pub fn on_path(name: &Path) -> Option<PathBuf> {
    let folders = env::var_os("PATH")?;
    env::split_paths(&folders).find_map(|folder| executable(&folder.join(name)))
}

#[cfg(unix)]
pub fn executable(path: &Path) -> Option<PathBuf> {
    use rustix::fs::{Access, access};

    (path.is_file() && access(path, Access::EXEC_OK).is_ok()).then(|| path.to_owned())
}

/// The file that a name stands for, with or without its extension.
#[cfg(windows)]
pub fn executable(path: &Path) -> Option<PathBuf> {
    let with_extension = |wanted: &str| {
        let mut file = path.as_os_str().to_owned();
        let found = path.extension();
        if !found.is_some_and(|found| found.eq_ignore_ascii_case(wanted)) {
            file.push(format!(".{wanted}"));
        }
        PathBuf::from(file)
    };
    let files = ["exe", "com", "bat", "cmd"].map(with_extension);
    files.into_iter().find(|file| file.is_file())
}
