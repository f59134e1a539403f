//! The one input reader, in layers: bytes to lines, lines to fields, and fields to query lists,
//! judges' tokens or grids. A line of plain ASCII digits skips the middle layer.

mod fields;
mod grid;
mod lines;
mod records;
#[cfg(test)]
mod tests;
mod tokens;

pub use fields::half_width;
pub use grid::read_grid;
pub use lines::Lines;
pub use records::{Column, Records};
pub use tokens::Tokens;
