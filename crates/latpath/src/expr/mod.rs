//! The one reader of whole-number expressions: terms in n, linear forms, and the formulas of problem
//! files. It is for front ends, and not promised.

mod parser;
mod scanner;
#[cfg(test)]
mod tests;
mod value;

pub use crate::geometry::axis_name;
pub use parser::{FUNCTIONS, Names, is_name};
pub use scanner::Scanner;
pub(crate) use scanner::quoted;
pub use value::{Expr, NO_VALUE};
