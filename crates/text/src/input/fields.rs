//! A line to fields: separators, brackets, quotes and the full-width forms of a Chinese keyboard.

use std::ops::Range;

use crate::characters::{half_width, is_separator};
use crate::error::{Error, Result};
use crate::number::Quantity;
use crate::wording::quoted;

#[derive(Default)]
pub struct Fields {
    text: String,
    /// Each field, and whether a mark that may group digits stands before it.
    spans: Vec<(Range<usize>, bool)>,
}

impl Fields {
    pub fn len(&self) -> usize {
        self.spans.len()
    }

    pub fn get(&self, index: usize) -> &str {
        &self.text[self.spans[index].0.clone()]
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        (0..self.len()).map(|index| self.get(index))
    }

    pub fn clear(&mut self) {
        self.spans.clear();
    }

    pub fn number(&self, index: usize, quantity: &Quantity) -> Result<i128> {
        let text = self.get(index);
        if self.spans[index].1 && matches!(text.as_bytes(), [b'0', b'0'..=b'9', ..]) {
            let why =
                "it looks like the rest of the number before it; write a thousand as 1000 or 1_000";
            return Err(quantity.ambiguity(text, why));
        }
        quantity.parse(text)
    }

    pub fn split(&mut self, line: &str) -> Result {
        self.text.clear();
        self.text.extend(line.chars().map(half_width));
        self.spans.clear();
        let (text, mut at) = (&self.text, 0);
        let bad = |expected: &str| {
            Error::invalid(format!(
                "expected {expected}, found {}",
                quoted(line.trim())
            ))
        };
        // What has passed since the last field.
        let (mut cell_ends, mut grouping_mark) = (0, false);
        while let Some(first) = text[at..].chars().next() {
            if is_separator(first) {
                cell_ends += usize::from(matches!(first, ',' | ';'));
                grouping_mark |= matches!(first, ',' | '\u{a0}' | '\u{2009}' | '\u{202f}');
                at += first.len_utf8();
                continue;
            }
            let span = if matches!(first, '"' | '\'') {
                let (cell, _) = text[at + 1..]
                    .split_once(first)
                    .ok_or_else(|| bad("a closing quote"))?;
                let start = at + 1 + cell.len() - cell.trim_start().len();
                at += cell.len() + 2;
                if cell.contains(',') {
                    return Err(bad(
                        "no comma inside a quoted cell, where it may mark thousands or decimals",
                    ));
                }
                if !text[at..].chars().next().is_none_or(is_separator) {
                    return Err(bad("a separator after a quoted cell"));
                }
                start..start + cell.trim().len()
            } else {
                let start = at;
                at += text[at..].find(is_separator).unwrap_or(text.len() - at);
                start..at
            };
            if span.is_empty() {
                cell_ends += 2;
            } else if cell_ends > 1 && !self.spans.is_empty() {
                return Err(bad("no empty cell between filled ones"));
            } else {
                self.spans
                    .push((span, grouping_mark && !self.spans.is_empty()));
                (cell_ends, grouping_mark) = (0, false);
            }
        }
        Ok(())
    }
}
