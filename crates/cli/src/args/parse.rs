//! From the process's arguments to a command, or to help or a usage error.

use std::ffi::OsString;

use clap::Parser;
use clap::error::ErrorKind::{self, MissingRequiredArgument, UnknownArgument};
use latpath_text::wording::printable;

use super::commands::{Cli, Command};
use crate::failure::{Failure, Outcome, Status, note};

pub fn definition() -> clap::Command {
    <Cli as clap::CommandFactory>::command()
}

pub fn parse(words: &[OsString]) -> Outcome<Command> {
    let error = match Cli::try_parse_from(words) {
        Ok(cli) => return Ok(cli.command),
        Err(error) => error,
    };
    // clap quotes arguments as they are, so it gets to complain about an escaped copy.
    let escaped = words.iter().map(|word| printable(&word.to_string_lossy()));
    let error = Cli::try_parse_from(escaped).err().unwrap_or(error);
    match error.print() {
        _ if error.use_stderr() => {
            let tip = tip(words, error.kind()).map(|tip| format!("tip: {tip}"));
            tip.iter().for_each(note);
            Err(Failure::silent(Status::Bad))
        }
        Ok(()) => Err(Failure::silent(Status::Done)),
        Err(cause) => Err(Failure::io("write to stdout", &cause)),
    }
}

/// Advice for the slips that clap can only describe in general terms.
fn tip(words: &[OsString], kind: ErrorKind) -> Option<&'static str> {
    let has = |wanted: &str| words.iter().any(|word| word == wanted);
    Some(match (words.get(1)?.to_str()?, kind) {
        ("pawn", MissingRequiredArgument) => {
            "give four numbers with spaces between them, or a file as `latpath pawn < FILE`"
        }
        ("check", UnknownArgument | MissingRequiredArgument) if !has("--") => {
            "give one source file, or -- and a command: `latpath check p1002 mine.cpp`, `latpath check p1002 -- ./a.out`"
        }
        ("show" | "paths", UnknownArgument) if has("--mod") => {
            "this command is always exact; `latpath count` takes --mod"
        }
        _ => return None,
    })
}
