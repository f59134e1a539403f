//! The page's form, and the query that it is copied into.

use std::collections::BTreeMap;

use latpath_text::input::Source;
use latpath_text::query::Query;
use latpath_text::wording::quoted;
use latpath_text::{Error, Result};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::field::{Field, Kind};

/// The text of each field, as it was typed. A blank field is not given.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, Tsify)]
pub struct Question(#[tsify(type = "Partial<Record<Field, string>>")] pub BTreeMap<Field, String>);

/// The fields that change what is counted, but not the board.
const TALLIES: [Field; 7] = [
    Field::Weight,
    Field::Total,
    Field::By,
    Field::Values,
    Field::Complement,
    Field::Probability,
    Field::Mod,
];

impl Question {
    pub fn text(&self, field: Field) -> Option<&str> {
        let text = self.0.get(&field).filter(|text| !text.trim().is_empty())?;
        Some(match field.spec().kind {
            // Spaces may be cells of a grid.
            Kind::File => text,
            _ => text.trim(),
        })
    }

    pub fn has(&self, field: Field) -> bool {
        self.text(field).is_some()
    }

    pub fn given(&self) -> impl DoubleEndedIterator<Item = Field> {
        self.0.keys().copied().filter(|&field| self.has(field))
    }

    pub fn lines(&self, field: Field) -> Vec<String> {
        let lines = self.text(field).unwrap_or_default().lines().map(str::trim);
        Vec::from_iter(lines.filter(|line| !line.is_empty()).map(str::to_owned))
    }

    /// A statistic may hold spaces, so the second word is what follows the last.
    pub fn pairs(&self, field: Field) -> Result<Vec<(String, String)>> {
        let split = |line: String| match line.rsplit_once(char::is_whitespace) {
            Some((statistic, word)) => Ok((statistic.trim().to_owned(), word.to_owned())),
            None => Err(Error::invalid(format!(
                "expected a statistic, a space and a value, such as \"turns 2\", found {}",
                quoted(&line)
            ))
            .in_value_of(field.spec().setting)),
        };
        self.lines(field).into_iter().map(split).collect()
    }

    pub fn without(&self, fields: &[Field]) -> Self {
        let mut rest = self.clone();
        rest.0.retain(|field, _| !fields.contains(field));
        rest
    }

    /// What is left to draw.
    pub fn without_tallies(&self) -> Self {
        self.without(&TALLIES)
    }

    pub fn has_tallies(&self) -> bool {
        TALLIES.into_iter().any(|field| self.has(field))
    }

    pub fn query(&self) -> Result<Query<'_>> {
        let word = |field| self.text(field).map(str::to_owned);
        let file = |field| Some(Source::new("text", self.text(field)?.as_bytes()));
        let size = match (word(Field::N), word(Field::M)) {
            (None, None) => None,
            // The missing side is then named as any bad number is.
            (n, m) => Some((n.unwrap_or_default(), m.unwrap_or_default())),
        };
        // No `..`, so that a new rule cannot be forgotten.
        Ok(Query {
            size,
            for_n: word(Field::For),
            knights: self.lines(Field::Knight),
            blocks: self.lines(Field::Block),
            block_lists: Vec::from_iter(file(Field::Blocks)),
            grid: file(Field::Grid),
            walls: word(Field::Walls),
            band: word(Field::Band),
            no_cross: self.has(Field::NoCross),
            bounds: file(Field::Bounds),
            diagonal_steps: self.has(Field::DiagonalSteps),
            cells: self.has(Field::Cells),
            steps: word(Field::Steps),
            keep: self.lines(Field::Keep),
            starts: self.lines(Field::From),
            targets: self.lines(Field::To),
            waypoints: self.lines(Field::Via),
            length: word(Field::Length),
            avoid: self.lines(Field::Avoid),
            limits: self.pairs(Field::Where)?,
            weights: self.pairs(Field::Weight)?,
            total: word(Field::Total),
            by: word(Field::By),
            values: word(Field::Values),
            disjoint: self.has(Field::Disjoint),
            complement: self.has(Field::Complement),
            probability: self.has(Field::Probability),
        })
    }
}
