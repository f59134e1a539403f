//! The one input reader, in layers: bytes to lines, lines to lexemes, and lexemes to lists, judges'
//! tokens or grids. A line of plain ASCII digits or cells skips the middle layer.

mod comments;
mod digits;
mod document;
mod fields;
mod floats;
mod grid;
mod lexer;
mod lines;
mod nesting;
mod record_cutter;
mod records;
mod source;
#[cfg(test)]
mod tests;
mod tokens;

pub use document::read_document;
pub use grid::is_wall;
pub(crate) use grid::{Marks, read_grid};
pub(crate) use lines::Lines;
pub(crate) use records::{Column, Records};
pub use source::Source;
pub use tokens::Tokens;
