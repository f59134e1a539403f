//! The `latpath` binary.

use std::process::ExitCode;

fn main() -> ExitCode {
    let words: Vec<_> = std::env::args_os().collect();
    latpath_cli::run(&words).into()
}
