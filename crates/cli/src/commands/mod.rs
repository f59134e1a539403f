//! Runs the commands. `check` is large enough for a folder of its own.

mod counts;
mod formula;
mod generate;
mod paths;
mod show;

use std::ffi::OsString;

use latpath_text::Output;

use crate::args::{self, Command};
use crate::check;
use crate::destination::Destination;
use crate::failure::Outcome;

/// `words` are those that spelled the command, which an exported constant credits.
pub fn run(command: &Command, words: &[OsString]) -> Outcome {
    match command {
        Command::Pawn(args) => counts::pawn(args),
        Command::Rabbit(args) => counts::rabbit(args, words),
        Command::Count(args) => counts::count(args, words),
        Command::Chance(args) => counts::chance(args, words),
        Command::Formula(args) => formula::run(args, words),
        Command::Judge(args) => counts::judge(args),
        Command::Show(args) => show::run(args),
        Command::Paths(args) => paths::run(args),
        Command::Check(args) => check::run(args),
        Command::Gen(args) => generate::run(args),
        Command::Completions { shell } => {
            Destination::stdout().write(|output| completions(*shell, output))
        }
    }
}

fn completions(shell: clap_complete::Shell, output: &Output) -> Outcome {
    // clap_complete panics on a failed write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut args::definition(), "latpath", &mut script);
    let script = String::from_utf8_lossy(&script);
    Ok(match shell {
        clap_complete::Shell::PowerShell => output.text(&ascii_powershell(&script)),
        _ => output.text(&script),
    }?)
}

/// PowerShell 5.1 reads a script in the ANSI code page. Only tooltips go beyond ASCII, and each is a
/// string in single quotes, so their other characters are added to it by number.
fn ascii_powershell(script: &str) -> String {
    let spell = |unit: u16| match u8::try_from(unit) {
        Ok(byte) if byte.is_ascii() => char::from(byte).to_string(),
        _ => format!("' + [char]{unit:#x} + '"),
    };
    script.encode_utf16().map(spell).collect()
}
