//! The flags that describe a board, which come from the rule table.

use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, value_parser};
use latpath_text::query::{List, Query};
use latpath_text::{Group, Setting};

use crate::failure::{Failure, Outcome};
use crate::sources;

/// Pictures and lists still read these flags, to say why they do not apply.
fn hide_counting_flag(arg: Arg) -> Arg {
    let is_for_counts = arg.get_help_heading() == Some(Group::Counts.titles().0);
    arg.hide(is_for_counts)
}

/// Shows the flags that a walker takes, in words that suit one.
pub fn suit_chance(arg: Arg) -> Arg {
    match arg.get_id().as_str() {
        "odds" => arg.hide(false),
        "total" | "weight" | "disjoint" | "probability" => arg.hide(true),
        "complement" => arg.help("Give one minus the chance"),
        "by" => arg.help("Split the chance by the values of STAT, up to three times"),
        "mean" => arg.help("Give the expectation of STAT, given the event"),
        "length" => arg.help("Halt after L steps"),
        "stop" => arg.help("Halt at the first point that meets this (repeatable)"),
        "from" => arg.help("Start here, not at the origin"),
        "to" => arg.help("Halt here, and not just anywhere (repeatable)"),
        _ => arg,
    }
}

/// Shows the flags that give one whole number for each n.
pub fn suit_formula(arg: Arg) -> Arg {
    match arg.get_id().as_str() {
        "by" | "values" | "mean" | "probability" | "explain" => arg.hide(true),
        "for" => arg.help("Start n at A, not at 0").value_name("A.."),
        "modulus" => arg
            .help("Give the terms of --extend modulo P, such as 1e9+7")
            .requires("extend"),
        _ => arg,
    }
}

#[derive(Args, Debug)]
#[command(mut_args = hide_counting_flag)]
pub struct BoardArgs {
    /// The far corner N M, in any dimension. Or a family and its n, such as dyck 4
    #[arg(
        value_name = "SIZE",
        allow_negative_numbers = true,
        conflicts_with = "grid",
        required_unless_present_any = ["grid", "to", "length", "stop"]
    )]
    pub size: Vec<String>,
    #[command(flatten)]
    pub rules: RuleArgs,
}

#[derive(Debug)]
pub struct RuleArgs {
    words: Vec<(Setting, Vec<String>)>,
    files: Vec<(Setting, PathBuf)>,
}

fn flag(rule: Setting) -> Arg {
    let spec = rule.spec();
    let heading = spec.group.map(|group| group.titles().0);
    let flag = Arg::new(rule.name())
        .long(rule.name())
        .help(spec.help)
        .hide(rule == Setting::Odds)
        .help_heading(heading);
    if spec.words.is_empty() {
        return flag.action(ArgAction::SetTrue);
    }
    let action = if spec.repeats {
        ArgAction::Append
    } else {
        ArgAction::Set
    };
    let flag = flag
        .value_names(spec.words)
        .num_args(spec.words.len())
        .action(action);
    match rule {
        _ if rule.takes_file() => flag.value_parser(value_parser!(PathBuf)),
        Setting::Walls => flag.allow_hyphen_values(true).value_parser(no_flag),
        _ => flag.allow_hyphen_values(true),
    }
}

impl Args for RuleArgs {
    fn augment_args(command: Command) -> Command {
        command.args(Setting::rules().map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for RuleArgs {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let (mut words, mut files) = (Vec::new(), Vec::new());
        for rule in Setting::rules() {
            if rule.takes_file() {
                let paths = matches
                    .get_many::<PathBuf>(rule.name())
                    .into_iter()
                    .flatten();
                files.extend(paths.map(|path| (rule, path.clone())));
            } else if rule.spec().words.is_empty() {
                words.extend(matches.get_flag(rule.name()).then(|| (rule, Vec::new())));
            } else if let Some(given) = matches.get_many::<String>(rule.name()) {
                words.push((rule, given.cloned().collect()));
            }
        }
        Ok(Self { words, files })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|parsed| *self = parsed)
    }
}

impl BoardArgs {
    pub fn query(&self) -> Outcome<Query<'static>> {
        self.rules.query(&self.size)
    }
}

impl RuleArgs {
    pub fn query(&self, size: &[String]) -> Outcome<Query<'static>> {
        let mut query = Query::new(size);
        for (rule, words) in &self.words {
            query.add(*rule, words);
        }
        for (rule, path) in &self.files {
            query.add_file(*rule, List::Text(sources::open(path)));
        }
        let taken_by = match self
            .files
            .iter()
            .filter(|(_, path)| sources::is_stdin(path))
            .count()
        {
            1.. if query.lacks_size() => "the queries, since N and M are missing",
            2.. => "another file",
            _ => return Ok(query),
        };
        Err(Failure::bad(format!(
            "\"-\" cannot be read: stdin holds {taken_by}"
        )))
    }
}

/// Walls may start with a hyphen, and any letters are walls, so they would swallow the next flag.
fn no_flag(text: &str) -> Result<String, &'static str> {
    let is_long =
        (text.strip_prefix("--")).is_some_and(|name| name.starts_with(char::is_alphabetic));
    match is_long || ["-h", "-o"].contains(&text) {
        true => Err("that is a flag; put the wall characters before it"),
        false => Ok(text.to_owned()),
    }
}
