//! Cuts lines into rows. A closing bracket ends a row, and so does a line end outside a matrix.

use super::marks::{Marks, blank_cell_hint, only_character, spelled_digit};
use super::row::{Blank, Row, RowBuilder};
use crate::characters::is_opening;
use crate::error::{Error, Result};
use crate::input::lexer::{Field, Lexeme};
use crate::input::nesting::{Nesting, elided_print, is_ellipsis};

/// How the cells of a line are kept apart.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    Brackets,
    Commas,
    Tabs,
    Spaces,
}

/// What has stood between a line's fields.
#[derive(Default)]
struct Gaps {
    /// Whether a comma has come since the last field, if any field has.
    has_comma: Option<bool>,
    first_has_comma: Option<bool>,
}

impl Gaps {
    fn stay_alike(&mut self, lexeme: Lexeme) -> bool {
        match lexeme {
            Lexeme::Field(_) => (self.has_comma.replace(false)).is_none_or(|has_comma| {
                *self.first_has_comma.get_or_insert(has_comma) == has_comma
            }),
            Lexeme::Separator(',') => {
                self.has_comma = self.has_comma.and(Some(true));
                true
            }
            _ => true,
        }
    }
}

pub struct RowCutter<'a> {
    marks: &'a Marks,
    pub nesting: Nesting,
    builder: RowBuilder<'a>,
    /// The row that the last lexeme ended.
    ended: Option<Row>,
    /// Whether a field has come since the last comma or tab.
    is_cell_filled: bool,
    rows_since_bracket: u64,
    is_mid_line: bool,
}

impl<'a> RowCutter<'a> {
    pub fn new(marks: &'a Marks) -> Self {
        Self {
            marks,
            nesting: Nesting::default(),
            builder: RowBuilder::new(marks),
            ended: None,
            is_cell_filled: false,
            rows_since_bracket: 0,
            is_mid_line: false,
        }
    }

    /// Whether the next line starts a row outside any brackets.
    pub fn is_idle(&self) -> bool {
        self.nesting.is_idle() && !self.is_mid_line
    }

    /// Whether the next line goes on with an earlier line or its brackets.
    pub fn is_inside(&self) -> bool {
        self.nesting.depth() > 0 || self.nesting.is_in_call() || self.is_mid_line
    }

    /// Gives `take` the rows that end in a half-width line, or in a piece of one if `goes_on`.
    pub fn cut(
        &mut self,
        line: &str,
        goes_on: bool,
        mut take: impl FnMut(Row) -> Result,
    ) -> Result {
        let style = self.style_of(line);
        let mut lexer = self.nesting.lexer(line)?;
        let (mut follows_field, mut gaps) = (false, Gaps::default());
        while let Some(lexeme) = self.nesting.next(&mut lexer)? {
            match lexeme {
                Lexeme::Field(field) => self.field(field, style)?,
                Lexeme::Open(_) => self.rows_since_bracket = 0,
                Lexeme::Close => self.close()?,
                Lexeme::Separator(';') if self.nesting.depth() > 0 => {
                    return Err(Error::invalid(
                        "expected each row in its own brackets or on its own line, found \";\" inside brackets",
                    ));
                }
                Lexeme::Separator(',' | ';') => self.end_cell(style)?,
                Lexeme::Separator('\t') if style == Style::Tabs => self.end_cell(style)?,
                Lexeme::Separator(_) if style == Style::Spaces && !follows_field => {
                    self.builder.blank(Blank::Space)?
                }
                Lexeme::Separator(_) => {}
            }
            if style == Style::Commas && !gaps.stay_alike(lexeme) {
                let error = lexer
                    .expected("commas between all cells or none, since a comma may mark decimals");
                return Err(error.hint("write the cells as 0 and 1, with one kind of separator"));
            }
            follows_field = matches!(lexeme, Lexeme::Field(_));
            if let Some(row) = self.ended.take() {
                take(row)?;
            }
        }
        self.is_mid_line = goes_on;
        if matches!(style, Style::Commas | Style::Tabs) {
            self.end_cell(style)?;
        }
        let is_inside_row = self.nesting.depth() >= 2 || self.nesting.is_in_call();
        if !goes_on && !is_inside_row {
            self.end_row(style == Style::Brackets)?;
        }
        self.ended.take().map_or(Ok(()), |mut row| {
            row.is_delimited |= matches!(style, Style::Commas | Style::Tabs);
            take(row)
        })
    }

    fn style_of(&self, line: &str) -> Style {
        if !self.is_idle() || line.contains(is_opening) {
            Style::Brackets
        } else if line.contains([',', ';']) {
            Style::Commas
        } else if line.contains('\t') {
            Style::Tabs
        } else {
            Style::Spaces
        }
    }

    #[inline]
    fn field(&mut self, field: Field, style: Style) -> Result {
        let shares_cell = std::mem::replace(&mut self.is_cell_filled, true);
        if field.is_quoted {
            return self.quoted_field(field.text, style, shares_cell);
        }
        // Alone in its brackets or on its line, `...` is three free cells.
        if self.nesting.is_among_brackets() && is_ellipsis(field.text) {
            return Err(elided_print());
        }
        self.builder.field(field.text, shares_cell)
    }

    fn quoted_field(&mut self, text: &str, style: Style, shares_cell: bool) -> Result {
        let is_one_cell = only_character(text).is_some()
            || (spelled_digit(text).is_some() && !text.ends_with('.'))
            || self.marks.is_minus_one(text)
            || text.is_empty();
        if style == Style::Brackets && !is_one_cell && !self.builder.has_cells() {
            // A row of its own, as in `["..#", "#.."]`.
            let mut row = Row::default();
            self.marks.push_run(text, &mut row.marks)?;
            row.walls = self.marks.walls(&row.marks)?;
            self.ended = Some(row);
            self.rows_since_bracket += 1;
            return Ok(());
        }
        let trimmed = text.trim();
        if trimmed.is_empty() {
            return self.builder.blank(Blank::Cell);
        }
        for _ in 0..text.len() - text.trim_start().len() {
            self.builder.blank(Blank::Space)?;
        }
        self.builder.field(trimmed, shares_cell)
    }

    #[inline]
    fn end_cell(&mut self, style: Style) -> Result {
        let was_filled = std::mem::take(&mut self.is_cell_filled);
        match style {
            _ if was_filled => Ok(()),
            // Between two rows.
            Style::Brackets if !self.builder.has_cells() => Ok(()),
            Style::Tabs => self.builder.blank(Blank::Tab),
            _ => self.builder.blank(Blank::Cell),
        }
    }

    fn close(&mut self) -> Result {
        let Some(group) = self.nesting.closed() else {
            return Err(Error::invalid(
                "expected a cell, found a bracket that closes nothing",
            ));
        };
        self.end_row(true)?;
        if group.has_brackets || self.rows_since_bracket > 1 {
            return self.nesting.end_matrix(group);
        }
        if self.rows_since_bracket == 0 && group.fields > 0 {
            return Err(
                Error::invalid("expected a row of cells, found only empty ones")
                    .hint(blank_cell_hint()),
            );
        }
        if self.rows_since_bracket == 0 && self.nesting.depth() > 0 {
            return Err(Error::invalid(
                "expected a row of cells, found empty brackets",
            ));
        }
        Ok(())
    }

    fn end_row(&mut self, is_in_brackets: bool) -> Result {
        let row = self.builder.finish(is_in_brackets)?;
        self.is_cell_filled = false;
        self.rows_since_bracket += u64::from(!row.walls.is_empty());
        if row.is_padded || !row.walls.is_empty() {
            self.ended = Some(row);
        }
        Ok(())
    }
}
