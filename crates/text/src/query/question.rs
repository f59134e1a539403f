//! The one type that every front end fills in, and the rules that cannot stand together in it.

use std::collections::BTreeMap;

use super::list::List;
use super::sizes::{Sizes, lacks_n};
use super::term::Term;
use crate::error::{Error, Result};
use crate::input::Source;
use crate::message::Message;
use crate::number::Quantity;
use crate::picture::View;
use crate::setting::{Group, Setting};

/// A board and its rules, as the user typed them. [`Self::count`] answers it, and [`Self::board`]
/// builds its board for pictures and paths.
///
/// Where n has a value, sizes, coordinates, lengths and the ends of ranges may be terms in it.
#[derive(Default)]
pub struct Query<'a> {
    /// N and M. For a count each may be a range, and n then stands for N.
    pub size: Option<(String, String)>,
    /// For each rule that is given, the words after all its flags.
    pub(super) words: BTreeMap<Setting, Vec<String>>,
    pub(super) grid: Option<Source<'a>>,
    pub(super) lists: Vec<(Setting, List<'a>)>,
}

impl<'a> Query<'a> {
    /// With N and M, and no rule.
    pub fn of_size(n: &str, m: &str) -> Self {
        Self {
            size: Some((n.to_owned(), m.to_owned())),
            ..Self::default()
        }
    }

    /// Gives a rule that takes no file, with the words of one or more of its flags.
    pub fn add(&mut self, rule: Setting, words: impl IntoIterator<Item = impl Into<String>>) {
        (self.words.entry(rule).or_default()).extend(words.into_iter().map(Into::into));
    }

    /// Gives a rule that takes a file.
    pub fn add_file(&mut self, rule: Setting, list: List<'a>) {
        self.words.entry(rule).or_default();
        match list {
            List::Text(source) if rule == Setting::Grid => self.grid = Some(source),
            list => self.lists.push((rule, list)),
        }
    }

    /// Whether a rule is given.
    pub fn has(&self, rule: Setting) -> bool {
        self.words.contains_key(&rule)
    }

    /// The word of a rule that takes one, once.
    pub(super) fn word(&self, rule: Setting) -> Option<&str> {
        Some(self.words.get(&rule)?.last()?)
    }

    /// Where coordinates start.
    pub(super) fn origin(&self) -> u64 {
        self.has(Setting::Cells).into()
    }

    /// Whether nothing says which board is meant, so that it needs a stream of sizes.
    pub fn lacks_size(&self) -> bool {
        let sized = [Setting::Grid, Setting::To, Setting::For];
        self.size.is_none() && !sized.into_iter().any(|rule| self.has(rule))
    }

    /// How a picture of its board is labelled.
    pub fn view(&self) -> View {
        View {
            has_lines: self.has(Setting::Keep),
            has_length: self.has(Setting::Length),
            ..View::starting_at(self.origin())
        }
    }

    pub(super) fn sizes(&self) -> Result<Sizes> {
        match (self.word(Setting::For), &self.size) {
            (Some(range), size) => Sizes::parse_for(range, size.as_ref(), self.origin()),
            (None, Some((n, _)))
                if Term::is_in(n) && Term::parse(n, Quantity::side("N")).is_ok() =>
            {
                Err(lacks_n("N").caused_by(Setting::Size))
            }
            (None, Some((n, m))) => Sizes::parse(n, m, self.origin()),
            (None, None) => Ok(Sizes::single(None)),
        }
    }

    pub(super) fn check_has_single_paths(&self) -> Result {
        match self
            .words
            .keys()
            .find(|rule| rule.spec().group == Some(Group::Counts))
        {
            Some(&rule) => Err(fault(
                "{} is only for counts, not for listing or drawing paths",
                &[rule],
            )),
            None => Ok(()),
        }
    }

    pub(super) fn check_combination(&self, has_modulus: bool) -> Result {
        let has = |other: &Setting| self.has(*other) || *other == Setting::Modulus && has_modulus;
        for &rule in self.words.keys() {
            if let Some(other) = rule.spec().conflicts.iter().copied().find(has) {
                return Err(fault("{} cannot be used with {}", &[rule, other]));
            }
            if let Some(other) = rule.spec().needs.filter(|other| !has(other)) {
                return Err(fault("{} needs {}", &[rule, other]));
            }
        }
        Ok(())
    }
}

/// An error that blames the first of the settings that it names.
fn fault(template: &str, settings: &[Setting]) -> Error {
    Error::invalid(Message::naming(template, settings)).caused_by(settings[0])
}
