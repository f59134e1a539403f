//! The page's form, and the query that it is copied into.

use std::collections::BTreeMap;

use latpath_text::input::Source;
use latpath_text::query::{List, Query};
use latpath_text::wording::quoted;
use latpath_text::{Error, Group, Result, Setting};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::field::{Field, Kind};

/// The text of each field, as it was typed. A blank field is not given.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, Tsify)]
pub struct Question(#[tsify(type = "Partial<Record<Field, string>>")] pub BTreeMap<Field, String>);

impl Question {
    pub fn text(&self, field: impl Into<Field>) -> Option<&str> {
        let field = field.into();
        let text = self.0.get(&field).filter(|text| !text.trim().is_empty())?;
        Some(match field.kind() {
            // Spaces may be cells of a grid.
            Kind::File => text,
            _ => text.trim(),
        })
    }

    pub fn has(&self, field: impl Into<Field>) -> bool {
        self.text(field).is_some()
    }

    pub fn given(&self) -> impl DoubleEndedIterator<Item = Field> {
        self.0.keys().copied().filter(|&field| self.has(field))
    }

    pub fn lines(&self, field: Field) -> Vec<String> {
        let lines = self.text(field).unwrap_or_default().lines().map(str::trim);
        Vec::from_iter(lines.filter(|line| !line.is_empty()).map(str::to_owned))
    }

    /// The words that follow each of a field's flags.
    pub fn flags(&self, field: Field) -> Result<Vec<Vec<String>>> {
        let split = |line: String| match line.rsplit_once(char::is_whitespace) {
            _ if field.kind() == Kind::List => Ok(vec![line]),
            // A statistic may hold spaces, so the second word is what follows the last.
            Some((statistic, word)) => Ok(vec![statistic.trim().to_owned(), word.to_owned()]),
            None => Err(Error::invalid(format!(
                "expected a statistic, a space and a value, such as \"turns 2\", found {}",
                quoted(&line)
            ))
            .in_value_of(field.setting())),
        };
        match field.kind() {
            Kind::Switch => Ok(vec![Vec::new()]),
            Kind::List | Kind::Pairs => self.lines(field).into_iter().map(split).collect(),
            Kind::Size | Kind::Word | Kind::File => {
                Ok(vec![Vec::from_iter(self.text(field).map(str::to_owned))])
            }
        }
    }

    pub fn with(&self, field: impl Into<Field>, text: impl Into<String>) -> Self {
        let mut changed = self.clone();
        changed.0.insert(field.into(), text.into());
        changed
    }

    pub fn without(&self, fields: &[Field]) -> Self {
        let mut rest = self.clone();
        rest.0.retain(|field, _| !fields.contains(field));
        rest
    }

    /// The fields that change what is counted, but not the board.
    pub fn tallies(&self) -> Vec<Field> {
        let is_tally = |setting: Setting| {
            setting.spec().group == Some(Group::Counts) || setting == Setting::Modulus
        };
        Vec::from_iter(self.given().filter(|field| is_tally(field.setting())))
    }

    /// What is left to draw.
    pub fn without_tallies(&self) -> Self {
        self.without(&self.tallies())
    }

    pub fn query(&self) -> Result<Query<'_>> {
        let mut query = match [Field::Family, Field::N, Field::M].map(|field| self.text(field)) {
            [None, None, None] => Query::default(),
            // The missing side is then named as any bad number is.
            [None, n, m] => Query::new([n.unwrap_or_default(), m.unwrap_or_default()]),
            words => Query::new(words.into_iter().flatten()),
        };
        for rule in Setting::rules() {
            match self.text(rule) {
                Some(text) if rule.takes_file() => {
                    query.add_file(rule, List::Text(Source::new(rule.flag(), text.as_bytes())))
                }
                Some(_) => query.add(rule, self.flags(rule.into())?.concat()),
                None => {}
            }
        }
        Ok(query)
    }
}
