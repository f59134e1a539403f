//! The `latpath` command line: arguments, input, pictures and judges. The library does the counting.

mod args;
mod check;
mod commands;
mod counter;
mod digits;
mod export;
mod failure;
mod input;
mod number;
mod output;
mod picture;
mod problems;
mod progress;
mod rules;
mod sizes;
mod suite;
mod text;

use std::process::ExitCode;

fn main() -> ExitCode {
    match args::parse().and_then(commands::run) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}
