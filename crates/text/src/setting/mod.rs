//! Everything that a user can set, declared once for all front ends.

mod spec;
mod table;

pub use spec::{Group, Spec, Takes};
pub use table::Setting;
