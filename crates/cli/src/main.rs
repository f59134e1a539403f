//! The `latpath` command line: arguments, files, the terminal, child processes and exit statuses.

mod args;
mod check;
mod commands;
mod destination;
mod draft;
mod failure;
mod progress;
#[cfg(unix)]
mod signals;
mod sources;
mod unfinished;

use std::process::ExitCode;

fn main() -> ExitCode {
    match args::parse().and_then(commands::run) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}
