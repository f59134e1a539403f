//! The line that names a list's columns, and the rows under one that names other columns too.

use super::comments::without_comment;
use super::fields::Fields;
use super::table::Table;
use crate::characters::{DELIMITERS, half_width_line, is_opening, starts_with_blank};
use crate::error::{Error, Result};
use crate::number::{Quantity, looks_like_number};
use crate::wording::{counted, quoted};

/// A column's quantity, and the names that a header may use for it besides the quantity's own.
pub type Column = (Quantity, &'static [&'static str]);

pub struct Header {
    /// The field of a record that holds each column.
    pub order: Vec<usize>,
    pub wider: Option<Wider>,
}

/// A header with more columns than a record has, such as remarks or pandas' index.
pub struct Wider {
    table: Table,
    names: Vec<String>,
    /// The cells that make a record, from the left.
    places: Vec<usize>,
}

impl Header {
    /// The order of the columns, if a half-width line names them and nothing else.
    pub fn exact_order(line: &str, columns: &[Column]) -> Result<Option<Vec<usize>>> {
        let mut fields = Fields::default();
        if fields.split(line).is_err() || fields.len() != columns.len() || starts_with_blank(line) {
            return Ok(None);
        }
        places(&Vec::from_iter(fields.iter()), columns)
    }

    /// The header that a half-width line is, if it names every column. It may build a [`Table`], which
    /// is too slow for each line of a list.
    pub fn named(line: &str, columns: &[Column]) -> Result<Option<Self>> {
        if let Some(order) = Self::exact_order(line, columns)? {
            return Ok(Some(Self { order, wider: None }));
        }
        let mut table = Table::under(line);
        let Some(names) = table.cut(&format!("{line} "))? else {
            return Ok(None);
        };
        // Such a line is a sentence.
        if table.delimiter == ' ' && names.iter().any(|name| looks_like_number(name)) {
            return Ok(None);
        }
        let places = places(&Vec::from_iter(names.iter().map(String::as_str)), columns)?;
        Ok(places.map(|places| Self::wider(table, names, places)))
    }

    /// pandas' `,0,1`, above an index.
    pub fn numbered(line: &str, columns: usize) -> Self {
        let names = (0..columns).map(|column| column.to_string());
        let names = Vec::from_iter([String::new()].into_iter().chain(names));
        Self::wider(Table::under(line), names, (1..=columns).collect())
    }

    fn wider(table: Table, names: Vec<String>, mut places: Vec<usize>) -> Self {
        let rank = |place| places.iter().filter(|&other| other < place).count();
        let order = places.iter().map(rank).collect();
        places.sort_unstable();
        let wider = Some(Wider {
            table,
            names,
            places,
        });
        Self { order, wider }
    }
}

fn places(names: &[&str], columns: &[Column]) -> Result<Option<Vec<usize>>> {
    let found = Vec::from_iter(columns.iter().map(|(quantity, aliases)| {
        let is_name = |text: &str| {
            let mut known = aliases.iter().chain([&quantity.name]);
            known.any(|name| text.eq_ignore_ascii_case(name))
        };
        Vec::from_iter((0..names.len()).filter(|&place| is_name(names[place])))
    }));
    if found.iter().any(Vec::is_empty) {
        return Ok(None);
    }
    match found.iter().position(|places| places.len() > 1) {
        Some(column) => Err(Error::invalid(format!(
            "expected one column for {}, found {} and {}",
            columns[column].0.name,
            quoted(names[found[column][0]]),
            quoted(names[found[column][1]]),
        ))),
        None => Ok(Some(found.iter().map(|places| places[0]).collect())),
    }
}

/// Whether a half-width line is 0, 1, 2, … between delimiters, as pandas heads columns with no names.
pub fn is_numbered(line: &str, columns: usize) -> bool {
    let mut fields = Fields::default();
    columns > 1
        && line.trim().contains(DELIMITERS)
        && !line.contains(is_opening)
        && fields.split(line).is_ok()
        && (fields.iter()).eq((0..columns).map(|column| column.to_string()))
}

impl Wider {
    /// Whether a line has a cell under each name.
    pub fn fits(&self, line: &str) -> bool {
        let cells = Table::new(self.table.delimiter).cut(line);
        cells.is_ok_and(|cells| cells.is_some_and(|cells| cells.len() == self.names.len()))
    }

    pub fn check_is_complete(&self) -> Result {
        match self.table.is_inside_quotes() {
            true => Err(Error::invalid(
                "expected a closing quote, found the end of the input",
            )),
            false => Ok(()),
        }
    }

    /// A line with only the record's cells, or with none if it ends no record.
    pub fn record_in(&mut self, line: &str) -> Result<String> {
        let is_spaced = self.table.delimiter == ' ';
        if !self.table.is_inside_quotes() && self.is_comment(line)? {
            return Ok(String::new());
        }
        let Some(mut cells) = self.table.cut(line)? else {
            return Ok(String::new());
        };
        if is_spaced && let Some(comment) = cells.iter().position(|cell| cell == "#") {
            cells.truncate(comment);
        }
        let Some(last_filled) = cells.iter().rposition(|cell| !cell.is_empty()) else {
            return Ok(String::new());
        };
        // Other cells cannot shift those that stand first, so a remark may be left out or have spaces.
        let (width, needed) = (self.names.len(), self.places.len());
        let leads = self.places[needed - 1] == needed - 1;
        let least = if leads { needed } else { width };
        if cells.len() < least || last_filled >= width && !(leads && is_spaced) {
            let (expected, found) = (counted(width, "cell"), cells.len());
            return Err(Error::invalid(format!(
                "expected {expected}, as the header has, found {found} in {}",
                quoted(line.trim())
            )));
        }
        let mut record = Vec::new();
        for &place in &self.places {
            let cell = without_comment(&cells[place], 1)?;
            if cell.trim().is_empty() || cell.contains(DELIMITERS) {
                let (name, found) = (quoted(&self.names[place]), quoted(&cells[place]));
                let message = format!("expected a number under {name}, found {found}");
                return Err(Error::invalid(message));
            }
            record.push(cell);
        }
        Ok(record.join(&self.table.delimiter.to_string()))
    }

    fn is_comment(&self, line: &str) -> Result<bool> {
        let plain = half_width_line(line)?;
        if !plain.trim_start().trim_start_matches('"').starts_with('#') {
            return Ok(false);
        }
        if self.places[0] > 0 && !self.names[0].is_empty() && self.fits(line) {
            let found = quoted(line.trim());
            let error = Error::invalid(format!("{found} reads both as a row and as a comment"));
            return Err(error.hint("remove the #, or the line"));
        }
        let mut cells = plain.split(self.table.delimiter);
        let record = Vec::from_iter(cells.by_ref().take(self.places.len()));
        without_comment(
            &record.join(&self.table.delimiter.to_string()),
            record.len(),
        )?;
        Ok(true)
    }
}
