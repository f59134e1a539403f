//! The lowest and the highest open column of each row.

use crate::error::{Error, Result};
use crate::input::{Column, Lines, Records, Source};
use crate::memory;
use crate::message::Setting;
use crate::number::{Quantity, in_steps};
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
    pub fn read(source: Source, origin: u64) -> Result<Self> {
        let (name, mut rows) = (source.name.clone(), Vec::new());
        let mut records = Records::new(Lines::new(source), COLUMNS).trusting_first_row();
        while let Some(row) = records.next()? {
            memory::push(&mut rows, in_steps(row, origin)).map_err(|error| records.blame(error))?;
        }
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
