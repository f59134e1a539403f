//! The `latpath` command line: arguments, files, the terminal, child processes and exit statuses.
//!
//! It is a library only so that the Python package can run it too. That interface is internal.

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

use std::ffi::OsString;

/// Runs the command that these words spell, the program's name first, and returns its exit status.
#[doc(hidden)]
pub fn run(words: &[OsString]) -> u8 {
    let command = match args::parse(words) {
        Ok(command) => command,
        Err(failure) => return failure.report(args::system_language()),
    };
    commands::run(&command, words).map_or_else(|failure| failure.report(command.language()), |()| 0)
}
