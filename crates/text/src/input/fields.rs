//! The filled cells of a line of numbers.

use std::ops::Range;

use num_bigint::BigInt;

use super::lexer::{Lexeme, Lexer};
use crate::characters::half_width_line;
use crate::error::Result;
use crate::memory;
use crate::number::{Quantity, parse_term};

#[derive(Clone, Default)]
pub struct Fields {
    text: String,
    spans: Vec<Span>,
    /// The commas and semicolons since the last field.
    cell_ends: usize,
    /// Whether a mark that may group digits has passed since the last field.
    saw_grouping_mark: bool,
}

#[derive(Clone)]
struct Span {
    range: Range<usize>,
    follows_grouping_mark: bool,
}

impl Fields {
    pub fn len(&self) -> usize {
        self.spans.len()
    }

    pub fn get(&self, index: usize) -> &str {
        &self.text[self.spans[index].range.clone()]
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        (0..self.len()).map(|index| self.get(index))
    }

    pub fn clear(&mut self) {
        self.text.clear();
        self.spans.clear();
    }

    /// Forgets the first `count` fields.
    pub fn remove_first(&mut self, count: usize) {
        self.spans.drain(..count);
        let removed = self
            .spans
            .first()
            .map_or(self.text.len(), |span| span.range.start);
        self.text.drain(..removed);
        for Span { range, .. } in &mut self.spans {
            *range = range.start - removed..range.end - removed;
        }
    }

    pub fn number(&self, index: usize, quantity: &Quantity) -> Result<i128> {
        quantity.parse(self.whole(index, quantity)?)
    }

    /// A number of any size.
    pub fn term(&self, index: usize) -> Result<BigInt> {
        parse_term(self.whole(index, &Quantity::coordinate("a term"))?)
    }

    /// A field that is not just a group of digits.
    fn whole(&self, index: usize, quantity: &Quantity) -> Result<&str> {
        let text = self.get(index);
        if self.spans[index].follows_grouping_mark
            && matches!(text.as_bytes(), [b'0', b'0'..=b'9', ..])
        {
            let why =
                "it looks like the rest of the number before it; write a thousand as 1000 or 1_000";
            return Err(quantity.ambiguity(text, why));
        }
        Ok(text)
    }

    /// Replaces the fields with those of a line, in which brackets only separate.
    pub fn split(&mut self, line: &str) -> Result {
        self.clear();
        let line = half_width_line(line)?;
        let mut lexer = Lexer::new(&line);
        while let Some(lexeme) = lexer.next()? {
            self.take(lexeme, &lexer)?;
        }
        Ok(())
    }

    pub fn take(&mut self, lexeme: Lexeme, lexer: &Lexer) -> Result {
        match lexeme {
            Lexeme::Open(_) => {}
            // A comma before a bracket, as in `[1, 2,], [3, 4]`, ends no cell.
            Lexeme::Close => self.cell_ends = self.cell_ends.saturating_sub(1),
            Lexeme::Separator(separator) => {
                self.cell_ends += usize::from(matches!(separator, ',' | ';'));
                self.saw_grouping_mark |=
                    matches!(separator, ',' | '\u{a0}' | '\u{2009}' | '\u{202f}');
            }
            Lexeme::Field(field) if field.text.trim().is_empty() => self.cell_ends += 2,
            Lexeme::Field(_) if self.cell_ends > 1 && !self.spans.is_empty() => {
                return Err(lexer.expected("no empty cell between filled ones"));
            }
            Lexeme::Field(field) => self.push(field.text.trim())?,
        }
        Ok(())
    }

    fn push(&mut self, field: &str) -> Result {
        let start = self.text.len();
        self.text
            .try_reserve(field.len())
            .map_err(memory::refusal)?;
        self.text.push_str(field);
        let span = Span {
            range: start..self.text.len(),
            follows_grouping_mark: self.saw_grouping_mark && !self.spans.is_empty(),
        };
        (self.cell_ends, self.saw_grouping_mark) = (0, false);
        memory::push(&mut self.spans, span)
    }
}
