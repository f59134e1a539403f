//! The one input reader, in layers: bytes to lines, lines to fields, and fields to query lists,
//! judges' tokens or grids. A line of plain ASCII digits skips the middle layer.

mod fields;
mod grid;
mod lines;
mod records;
mod source;
#[cfg(test)]
mod tests;
mod tokens;

pub(crate) use grid::read_grid;
pub(crate) use lines::Lines;
pub(crate) use records::{Column, Records};
pub use source::Source;
pub use tokens::Tokens;
