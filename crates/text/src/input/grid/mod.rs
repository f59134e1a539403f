//! Pictures of walls: rows of characters, a sheet of cells or a matrix, with or without a size.

mod cells;
mod choice;
mod first_line;
mod frame;
mod inventory;
mod marks;
mod reader;
mod reading;
mod row;
mod row_cutter;

pub use cells::{check_cells, draw_cell};
pub use inventory::End;
pub use marks::{Marks, clean_row, is_decimal};
pub use reader::{Picture, read_grid};
