//! The commands and flags. Numbers stay text here, so that one parser reads them everywhere.

mod commands;
mod language;
mod parse;
mod problem;
mod rules;
mod shared;

pub use commands::{
    ChanceArgs, CheckArgs, Command, CountArgs, FormulaArgs, GenArgs, JudgeArgs, PathsArgs,
    PawnArgs, RabbitArgs, ShowArgs,
};
pub use language::system_language;
pub use parse::{definition, parse};
