//! The one type that every front end fills in, and the rules that cannot stand together in it.

use std::collections::BTreeMap;

use latpath::{Board, Family, Steps};

use super::list::List;
use super::rule::{dimension_of_place, parse_half_width};
use super::sizes::{Sizes, lacks_n};
use super::term::Term;
use crate::characters::half_width;
use crate::error::{Error, Result};
use crate::input::Source;
use crate::message::Message;
use crate::number::{Quantity, split_range};
use crate::picture::View;
use crate::setting::{Group, Setting};

/// A board and its rules, as the user typed them. [`Self::count`] answers it, and [`Self::board`]
/// builds its board for pictures and paths.
///
/// Where n has a value, sizes, coordinates, lengths and the ends of ranges may be terms in it.
#[derive(Default)]
pub struct Query<'a> {
    /// The sides, or a family's name and its n.
    pub(super) size: Vec<String>,
    /// The family's rules that give way to the user's own.
    presets: Vec<Setting>,
    /// For each rule that is given, the words after all its flags.
    pub(super) words: BTreeMap<Setting, Vec<String>>,
    pub(super) grid: Option<Source<'a>>,
    pub(super) lists: Vec<(Setting, List<'a>)>,
}

impl<'a> Query<'a> {
    /// With no rule yet. The words are the sides, or a family's name and its n, or none. For a count they
    /// may have ranges.
    pub fn new(size: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let mut query = Self {
            size: size.into_iter().map(Into::into).collect(),
            ..Self::default()
        };
        let family = query.family().and_then(Result::ok);
        for (keyword, word) in family.into_iter().flat_map(Family::rules) {
            let rule = Setting::rules().find(|rule| rule.spec().keyword == keyword);
            let rule = rule.expect("a family has only rules of the table");
            query.add(rule, [word]);
            query
                .presets
                .extend((rule != Setting::Keep).then_some(rule));
        }
        query
    }

    /// Whether a first word of a size is meant as a family's name.
    pub fn names_family(word: &str) -> bool {
        let word = word.trim();
        word.starts_with(char::is_alphabetic)
            && word
                .matches(char::is_alphabetic)
                .any(|letter| !Term::is_in(letter))
    }

    fn family(&self) -> Option<Result<Family>> {
        let name = self.size.first().filter(|word| Self::names_family(word))?;
        let family = String::from_iter(name.chars().map(half_width)).parse();
        Some(family.map_err(|error| Error::from(error).caused_by(Setting::Size)))
    }

    /// Gives a rule that takes no file, with the words of one or more of its flags.
    pub fn add(&mut self, rule: Setting, words: impl IntoIterator<Item = impl Into<String>>) {
        let own = self.words.entry(rule).or_default();
        if let Some(index) = self.presets.iter().position(|&preset| preset == rule) {
            self.presets.remove(index);
            own.clear();
        }
        own.extend(words.into_iter().map(Into::into));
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

    /// Whether its answers are fractions.
    pub(super) fn is_ratio(&self) -> bool {
        Setting::RATIOS.iter().any(|&(rule, _)| self.has(rule))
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
        let sized = [
            Setting::Grid,
            Setting::To,
            Setting::For,
            Setting::Stop,
            Setting::Odds,
        ];
        self.size.is_empty()
            && !sized.into_iter().any(|rule| self.has(rule))
            && self.dimension().0 == 2
    }

    /// How many coordinates its points have, and the first setting that says so, if any does.
    pub fn dimension(&self) -> (usize, Option<Setting>) {
        let of_steps = || {
            Some(
                parse_half_width::<Steps>(self.word(Setting::Steps)?)
                    .ok()?
                    .dimension(),
            )
        };
        let of_places = |rule| {
            self.words
                .get(&rule)?
                .iter()
                .find_map(|word| dimension_of_place(word))
        };
        let said = |rule| match rule {
            Setting::Size => Some(self.size.len())
                .filter(|&sides| sides > 0 && !Self::names_family(&self.size[0])),
            Setting::Grid => self.has(rule).then_some(2),
            Setting::Steps => of_steps(),
            _ => of_places(rule),
        };
        use Setting::{Block, From, Grid, Size, To, Via};
        let mut rules = [Size, Grid, Setting::Steps, To, From, Via, Block].into_iter();
        rules
            .find_map(|rule| Some((said(rule)?, Some(rule))))
            .unwrap_or((2, None))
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
        if let Some(family) = self.family() {
            return self.family_sizes(family?);
        }
        let fault = match &self.size[..] {
            [_] if !self.has(Setting::Steps) => Message::naming(
                "a board needs two sides or more, or on a line its {}",
                &[Setting::Steps],
            ),
            sides if sides.len() > Board::MAX_DIMENSION => format!(
                "a board has at most {} sides, not {}",
                Board::MAX_DIMENSION,
                sides.len()
            )
            .into(),
            sides if self.has(Setting::For) => {
                let range = self.word(Setting::For).unwrap_or_default();
                return Sizes::parse_for(range, Setting::For, sides, self.origin());
            }
            [] => return Ok(Sizes::single(&[])),
            [first, rest @ ..]
                if Term::is_in(first)
                    && Term::parse(first, Quantity::side("N")).is_ok()
                    && (rest.len() < 2 || rest.iter().all(|side| split_range(side).is_none())) =>
            {
                return Err(lacks_n("N").caused_by(Setting::Size));
            }
            sides => return Sizes::parse(sides, self.origin()),
        };
        Err(Error::invalid(fault).caused_by(Setting::Size))
    }

    fn family_sizes(&self, family: Family) -> Result<Sizes> {
        let words = Vec::from_iter(
            self.size[1..]
                .iter()
                .map(|word| word.trim())
                .filter(|word| !word.is_empty()),
        );
        let foreign = [Setting::Cells, Setting::Grid]
            .into_iter()
            .find(|&rule| self.has(rule));
        let fault = match (&words[..], self.word(Setting::For), foreign) {
            (.., Some(rule)) => {
                Message::naming("has coordinates of its own, so it takes no {}", &[rule])
            }
            ([range], None, _) => return Sizes::parse_for(range, Setting::Size, &[], 0),
            ([] | ["n"], Some(range), _) => return Sizes::parse_for(range, Setting::For, &[], 0),
            ([_], Some(_), _) => Message::naming(
                "takes its n from after its name or from {}, not both",
                &[Setting::For],
            ),
            _ => format!("takes one n or one range, as in \"{family} 5\"").into(),
        };
        Err(
            Error::invalid(Message::from(format!("the family {family} ")).then(fault))
                .caused_by(Setting::Size),
        )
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

    pub(super) fn check_combination(&self) -> Result {
        let has = |other: &Setting| self.has(*other);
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
