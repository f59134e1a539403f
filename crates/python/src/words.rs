//! A query, as the Python half hands it over.

use std::collections::BTreeMap;

use latpath_text::input::Source;
use latpath_text::query::{List, Query};
use latpath_text::{Setting, Takes};
use pyo3::exceptions::PyKeyError;
use pyo3::prelude::*;

use crate::running::{Planning, Task};

/// Up to this many words and bytes are planned in well under a millisecond, if none is a pattern.
const FEW_WORDS: usize = 16;
const FEW_BYTES: usize = 8 << 10;

/// Each rule's keyword and its kind of value, by which the Python half reads it.
pub fn keywords() -> Vec<(&'static str, &'static str)> {
    let kind = |rule: Setting| match rule.spec().takes {
        _ if rule.spec().words.is_empty() => "switch",
        Takes::Point(_) => "points",
        Takes::Rectangle(_) => "rectangles",
        Takes::Ends(_) => "ends",
        Takes::Band(_) => "band",
        Takes::Lengths(_) | Takes::Values(_) => "span",
        Takes::Steps(_) => "steps",
        Takes::Limit(_) => "limits",
        Takes::Weight(_) => "weights",
        Takes::Odds(_) => "odds",
        Takes::Grid => "grid",
        Takes::List => "bounds",
        _ if rule.spec().repeats => "texts",
        _ => "text",
    };
    let rules = Setting::rules().filter(|rule| !rule.spec().keyword.is_empty());
    rules
        .map(|rule| (rule.spec().keyword, kind(rule)))
        .collect()
}

/// The words that a command would have for each rule. Python gives them by their keywords.
#[derive(Default)]
pub struct Words(BTreeMap<Setting, Vec<String>>);

impl FromPyObject<'_, '_> for Words {
    type Error = PyErr;

    fn extract(words: Borrowed<PyAny>) -> PyResult<Self> {
        let by_rule = |(keyword, words): (String, Vec<String>)| {
            let rule = Setting::rules().find(|rule| rule.spec().keyword == keyword);
            Ok((rule.ok_or_else(|| PyKeyError::new_err(keyword))?, words))
        };
        let words = words.extract::<BTreeMap<_, _>>()?.into_iter();
        words.map(by_rule).collect::<PyResult<_>>().map(Self)
    }
}

impl Words {
    pub fn has(&self, rule: Setting) -> bool {
        self.0.contains_key(&rule)
    }

    fn asks_for_ratio(&self) -> bool {
        Setting::RATIOS.iter().any(|&(rule, _)| self.has(rule))
    }

    /// Whether the answers that they ask for are integers.
    pub fn are_whole(&self, task: &Task) -> bool {
        !self.asks_for_ratio() || task.modulus.is_some()
    }
}

type Pairs = Vec<Option<(i64, i64)>>;

/// A board's size and rules. Long lists come as numbers.
#[derive(FromPyObject)]
pub struct Description {
    size: Vec<String>,
    pub words: Words,
    /// The blocks that are plain points, with `None` in place of the others.
    points: Pairs,
    bounds: Option<Pairs>,
}

impl Description {
    /// `asked` says what is wanted of the paths, if not their number.
    pub fn query<'a>(&'a self, asked: &'a Words) -> Query<'a> {
        let mut query = Query::new(&self.size);
        for (&rule, words) in self.words.0.iter().chain(&asked.0) {
            match &words[..] {
                [text] if rule.takes_file() => {
                    query.add_file(rule, List::Text(Source::new(rule.name(), text.as_bytes())))
                }
                _ => query.add(rule, words),
            }
        }
        let points = Some(&self.points).filter(|points| points.iter().any(Option::is_some));
        for (rule, pairs) in [
            (Setting::Blocks, points),
            (Setting::Bounds, self.bounds.as_ref()),
        ] {
            if let Some(pairs) = pairs {
                query.add_file(rule, List::Pairs(rule.name(), pairs));
            }
        }
        query
    }

    pub fn planning(&self, asked: &Words) -> Planning {
        let rules = || self.words.0.iter().chain(&asked.0);
        let has_statistic = rules().any(|(rule, _)| rule.spec().words.contains(&"STAT"));
        let texts = || rules().flat_map(|(_, words)| words);
        let pairs = self.points.len() + self.bounds.as_ref().map_or(0, Vec::len);
        let bytes = texts().map(String::len).sum::<usize>() + pairs * size_of::<i64>();
        // A ratio may take several plans.
        match texts().count() <= FEW_WORDS
            && bytes <= FEW_BYTES
            && !has_statistic
            && !asked.asks_for_ratio()
        {
            true => Planning::Quick,
            false => Planning::Unknown,
        }
    }
}
