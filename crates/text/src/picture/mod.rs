//! Pictures of a board, as text and as SVG.

mod drawing;
mod scene;
pub mod svg;

pub use drawing::{Drawing, narrowest};
pub use scene::{Picture, View, Window};
