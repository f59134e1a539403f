//! The argument that names a contest problem, or a problem file.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::error::{ContextKind, ContextValue};
use latpath_judge::{Problem, Title};

use crate::failure::Outcome;
use crate::sources;

#[derive(Clone, Debug)]
pub enum ProblemChoice {
    BuiltIn(&'static dyn Problem),
    File(PathBuf),
}

impl ProblemChoice {
    pub fn load(&self) -> Outcome<&'static dyn Problem> {
        Ok(match self {
            Self::BuiltIn(problem) => *problem,
            Self::File(path) => latpath_judge::read_problem(sources::open(path))?,
        })
    }
}

#[derive(Clone)]
pub struct ProblemParser;

impl TypedValueParser for ProblemParser {
    type Value = ProblemChoice;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        word: &OsStr,
    ) -> Result<ProblemChoice, clap::Error> {
        let extension = Path::new(word).extension();
        if extension.is_some_and(|extension| extension.eq_ignore_ascii_case("toml")) {
            return Ok(ProblemChoice::File(word.into()));
        }
        if let Some(problem) = word.to_str().and_then(latpath_judge::find) {
            return Ok(ProblemChoice::BuiltIn(problem));
        }
        // Only for its error, which lists the names.
        let names = PossibleValuesParser::new(built_in_names())
            .try_map(|name| latpath_judge::find(&name).ok_or("no such problem"));
        let problem = names
            .parse_ref(command, argument, word)
            .map_err(|mut error| {
                let tip = "the name of a problem file ends in .toml".into();
                error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip]));
                error
            })?;
        Ok(ProblemChoice::BuiltIn(problem))
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(built_in_names()))
    }
}

fn built_in_names() -> impl Iterator<Item = PossibleValue> {
    latpath_judge::ALL.into_iter().map(|problem| {
        let Title {
            name,
            aliases,
            about,
        } = problem.title();
        PossibleValue::new(name).aliases(aliases).help(about)
    })
}
