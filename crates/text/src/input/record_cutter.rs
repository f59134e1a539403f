//! Finds where a list's records end: at each line end, or in `[(1, 1), (2, 0)]` at each bracket.

use std::ops::Range;

use super::fields::Fields;
use super::lexer::Lexeme;
use super::nesting::{Nesting, elided_print, is_ellipsis};
use crate::error::Result;

#[derive(Clone, Default)]
pub struct RecordCutter {
    /// The line's fields, after those of a record that an earlier line left open.
    pub fields: Fields,
    /// The fields of each record that the line ended.
    pub records: Vec<Range<usize>>,
    pub nesting: Nesting,
    /// Whether the line has brackets, or stands inside some.
    pub has_brackets: bool,
}

impl RecordCutter {
    /// Takes a line, or a piece of one if `goes_on`, of a list whose records have `width` fields.
    pub fn cut(&mut self, line: &str, goes_on: bool, width: usize) -> Result {
        self.fields
            .remove_first(self.records.last().map_or(0, |last| last.end));
        self.records.clear();
        let continues_record = self.fields.len() > 0;
        self.has_brackets = self.nesting.depth() > 0;

        let (mut start, mut has_loose_fields) = (0, false);
        let mut lexer = self.nesting.lexer(line)?;
        while let Some(lexeme) = self.nesting.next(&mut lexer)? {
            self.fields.take(lexeme, &lexer)?;
            let end = self.fields.len();
            match lexeme {
                Lexeme::Field(field) if is_ellipsis(field.text) => return Err(elided_print()),
                Lexeme::Field(_) | Lexeme::Separator(_) => {}
                Lexeme::Open(_) => {
                    self.has_brackets = true;
                    has_loose_fields |= start < end;
                }
                Lexeme::Close => {
                    if start < end {
                        self.records.push(start..end);
                        start = end;
                    }
                    let list = self
                        .nesting
                        .closed()
                        .filter(|group| group.fields > width as u64);
                    if let Some(list) = list.filter(|list| list.has_brackets) {
                        self.nesting.end_matrix(list)?;
                    }
                }
            }
        }

        let end = self.fields.len();
        let is_one_record = end == width && !continues_record;
        // Only a record in its own brackets inside a list's may go on over a line end.
        let may_go_on = (goes_on || self.nesting.depth() >= 2) && end - start <= width;
        has_loose_fields |= start < end && !may_go_on;
        if is_one_record || has_loose_fields {
            self.records.clear();
            self.records.push(0..end);
        }
        Ok(())
    }
}
