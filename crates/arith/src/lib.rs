//! The arithmetic behind [latpath](https://docs.rs/latpath): prime products, an exact
//! number-theoretic transform, moduli and SIMD kernels.
//!
//! This crate is internal. Its interface may change in any release, and its functions may panic
//! when their stated conditions are broken.

mod absorption;
pub mod corridor;
mod cost;
mod delannoy;
mod determinant;
mod factors;
mod family;
mod float;
mod fraction;
mod gaussian;
pub mod holonomic;
mod hypergeometric;
mod interval;
pub mod modular;
mod natural;
mod ntt;
mod primes;
pub mod recurrence;
mod semiring;
mod simd;
mod strip;
#[cfg(test)]
mod testing;
mod valuation;
mod work;

pub use absorption::{Absorption, ELIMINATION_NANOS};
pub use cost::{Cost, log2_lattice};
pub use delannoy::{delannoy, delannoy_cost};
pub use determinant::{determinant, determinant_cost};
pub use family::Family;
pub use float::{Float, Floats};
pub use fraction::{Fraction, Fractions};
pub use gaussian::{GAUSSIAN_WORD_NANOS, gaussian};
pub use interval::{Interval, Intervals};
pub use natural::{BINARY, DECIMAL, Integer, Integers, Natural, multiply_cost, products_cost};
use ntt::Factors;
pub use ntt::{Convolver, Product};
pub use semiring::{BigNumbers, Counted, Residues, Semiring, WORD_ADDITION_NANOS};
pub use strip::Strip;
pub use work::{Cancelled, Watcher, Work};
