//! Counts in each format.

mod constant;
mod exporter;
mod format;
mod formula;
mod language;

pub(crate) use exporter::Exporter;
pub(crate) use format::{Entry, Layout, Shape, Sink};
pub use format::{Export, Format};
pub use formula::{Extender, caveat, formula_json};
