//! From the process's arguments to a command, or to help or a usage error.

use std::ffi::OsString;

use clap::Parser;
use clap::error::ErrorKind::{self, MissingRequiredArgument, UnknownArgument};
use latpath_text::wording::printable;
use latpath_text::{Setting, say};

use super::commands::{Cli, Command};
use super::language::system_language;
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
            knight_tip(words).or(tip).iter().for_each(note);
            Err(Failure::silent(Status::Bad))
        }
        Ok(()) => Err(Failure::silent(Status::Done)),
        Err(cause) => Err(Failure::io("write to stdout", &cause)),
    }
}

/// For `show` with the four numbers of the pawn's problem.
fn knight_tip(words: &[OsString]) -> Option<String> {
    let number = |word: &OsString| word.to_str()?.parse::<u64>().ok();
    let [n, m, x, y] = match words {
        [_, command, n, m, x, y, ..] if command == "show" => [n, m, x, y].map(number),
        _ => return None,
    };
    let command = format!("latpath show {} {} --knight {},{}", n?, m?, x?, y?);
    Some(say!(
        system_language(),
        "tip: a flag places the knight: {command}",
        "提示：马的位置要用 --knight 给出：{command}"
    ))
}

/// Advice for the slips that clap can only describe in general terms.
fn tip(words: &[OsString], kind: ErrorKind) -> Option<&'static str> {
    let has = |wanted: &str| words.iter().any(|word| word == wanted);
    let has_split_point = words.windows(2).any(|pair| {
        Setting::rules().any(|rule| rule.spec().words == ["X,Y"] && pair[0] == rule.flag())
            && !pair[1].as_encoded_bytes().contains(&b',')
    });
    Some(match (words.get(1)?.to_str()?, kind) {
        ("pawn", MissingRequiredArgument) => {
            "give four numbers with spaces between them, or a file as `latpath pawn < FILE`"
        }
        ("check", UnknownArgument | MissingRequiredArgument) if !has("--") => {
            "put -- before the program, as in `latpath check p1002 -- ./a.out`"
        }
        ("show" | "paths", UnknownArgument) if has("--mod") => {
            "this command is always exact; `latpath count` takes --mod"
        }
        (_, UnknownArgument) if has_split_point => "a point is one word, such as 3,4",
        _ => return None,
    })
}
