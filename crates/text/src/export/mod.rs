//! Counts in each format.

mod constant;
mod exporter;
mod format;
mod language;

pub(crate) use exporter::{Exporter, Subject};
pub(crate) use format::Layout;
pub use format::{Export, Format};
