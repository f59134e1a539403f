//! The one input reader, in layers: bytes to lines, lines to lexemes, and lexemes to lists, judges'
//! tokens or grids. A line of plain ASCII digits or cells skips the middle layer.

mod comments;
mod digits;
mod document;
mod fields;
mod floats;
mod grid;
mod header;
mod lexer;
mod lines;
mod nesting;
mod record_cutter;
mod records;
mod source;
mod table;
mod terms;
#[cfg(test)]
mod tests;
mod tokens;

pub use crate::characters::{SAVE_AS_UTF8, UNDECODED};
pub use document::read_document;
pub(crate) use grid::{End, Marks, Picture, read_grid};
pub use grid::{check_cells, draw_cell};
pub(crate) use header::Column;
pub(crate) use lines::Lines;
pub(crate) use records::Records;
pub use source::Source;
pub(crate) use terms::read_terms;
pub use tokens::Tokens;
