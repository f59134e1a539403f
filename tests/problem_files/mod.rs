//! Problem files. The references and the limits are written out here, and share no code with latpath.

#[cfg(unix)]
mod checking;
mod documented;
mod forms;
mod references;

use crate::sandbox::Sandbox;

pub fn documented_files() -> Sandbox {
    Sandbox::new().with_files_of("docs/problems.md")
}

/// A file of format 1. `rest` is its other keys, and its limits.
fn file(input: &str, answer: &str, rest: &str) -> String {
    format!("format = 1\ninput = \"\"\"\n{input}\n\"\"\"\nanswer = \"{answer}\"\n{rest}\n")
}
