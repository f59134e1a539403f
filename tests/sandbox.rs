//! Runs the binary in a folder of its own, with a cleared environment.

use std::fs;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_latpath");

pub fn workspace() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        fs::write(self.path(name), contents).unwrap();
        self
    }

    /// Adds the `toml` blocks of a page that begin with a comment that names them.
    pub fn with_files_of(self, page: &str) -> Self {
        let markdown = fs::read_to_string(workspace().join(page)).unwrap();
        let blocks = markdown.split("```toml\n").skip(1);
        for (block, _) in blocks.filter_map(|block| block.split_once("```")) {
            let name = block
                .lines()
                .next()
                .and_then(|line| line.strip_prefix("# "));
            if let Some(name) = name.filter(|name| name.ends_with(".toml")) {
                fs::write(self.path(name), block).unwrap();
            }
        }
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The names in a folder, sorted.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<_> = entries
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    /// Another program, which keeps the environment.
    pub fn tool(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.current_dir(self.0.path());
        command
    }

    pub fn latpath(&self, arguments: &str) -> Command {
        let mut command = self.tool(BINARY);
        command.env_clear().args(words(arguments));
        command
    }

    /// Runs a line such as `pawn <<< 8 6 0 4/6 6 3 3`, where a slash ends a line of stdin.
    pub fn run(&self, line: &str) -> Output {
        let (arguments, input) = line.split_once(" <<< ").unwrap_or((line, ""));
        let mut stdin = tempfile::tempfile().unwrap();
        stdin
            .write_all(input.replace('/', "\n").as_bytes())
            .unwrap();
        stdin.rewind().unwrap();
        self.latpath(arguments).stdin(stdin).output().unwrap()
    }

    /// The stdout of a run that must succeed, without its last line end.
    pub fn answer(&self, line: &str) -> String {
        succeeded(self.run(line))
    }

    /// The status, stdout and stderr of each run, for a snapshot.
    pub fn transcript(&self, lines: &[&str]) -> String {
        let entry = |line: &&str| {
            let Output {
                status,
                stdout,
                stderr,
            } = self.run(line);
            let stderr: String = text(stderr)
                .lines()
                .map(|line| format!("stderr| {line}\n"))
                .collect();
            format!(
                "$ latpath {}\n{}{stderr}[status {}]\n\n",
                line.escape_debug().to_string().replace("\\'", "'"),
                text(stdout),
                status.code().unwrap()
            )
        };
        lines.iter().map(entry).collect()
    }
}

/// Splits at spaces. What stands in single quotes is one word.
fn words(line: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for (index, part) in line.split('\'').enumerate() {
        if index % 2 == 1 {
            words.push(part);
        } else {
            words.extend(part.split(' ').filter(|word| !word.is_empty()));
        }
    }
    words
}

pub fn text(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap()
}

#[track_caller]
pub fn succeeded(output: Output) -> String {
    assert!(
        output.status.success(),
        "{}: {}",
        output.status,
        text(output.stderr)
    );
    text(output.stdout).trim_end().to_owned()
}
