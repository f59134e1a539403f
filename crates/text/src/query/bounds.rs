//! The lowest and the highest open column of each row.

use super::list::List;
use crate::error::{Error, Result};
use crate::input::Column;
use crate::memory;
use crate::number::Quantity;
use crate::setting::Setting;
use crate::wording::counted;

const COLUMNS: [Column; 2] = [
    (Quantity::coordinate("lo"), &["low"]),
    (Quantity::coordinate("hi"), &["high"]),
];

pub struct Bounds {
    name: String,
    rows: Vec<(i64, i64)>,
}

impl Bounds {
    pub fn read(list: List, origin: u64) -> Result<Self> {
        let (name, mut rows) = (list.name(), Vec::new());
        list.read(&COLUMNS, true, origin, |row, _| {
            memory::push(&mut rows, (row[0], row[1]))
        })?;
        Ok(Self { name, rows })
    }

    pub fn for_rows(&mut self, rows: u64, is_last_use: bool) -> Result<Vec<(i64, i64)>> {
        if self.rows.len() as u64 != rows {
            let (expected, found) = (counted(rows, "line"), self.rows.len());
            let message = format!("expected {expected} of bounds, one for each row, found {found}");
            return Err(Error::invalid(message)
                .at(self.name.as_str())
                .caused_by(Setting::Bounds));
        }
        if is_last_use {
            Ok(std::mem::take(&mut self.rows))
        } else {
            memory::copy(&self.rows)
        }
    }
}
