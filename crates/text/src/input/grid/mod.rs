//! Pictures of walls: rows of characters, a sheet of cells or a matrix, with or without a size.

mod first_line;
mod marks;
mod reader;
mod reading;
mod row;
mod row_cutter;

pub use marks::{Marks, clean_row, is_decimal, is_wall};
pub use reader::read_grid;
