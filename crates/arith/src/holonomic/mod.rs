//! Sequences that obey a linear recurrence with polynomial coefficients: finding such a relation among
//! some terms, running it, and the growth that it leads to.

mod cursor;
mod factors;
mod growth;
mod hermite_pade;
mod lifting;
mod polynomial;
mod power_residues;
mod power_series;
mod real;
mod recurrence;
mod residues;
mod scalars;
mod splitting;
#[cfg(test)]
mod tests;

pub use cursor::{Cursor, Halt};
pub use growth::Growth;
pub use hermite_pade::{Ansatz, Fit};
pub use lifting::{Primes, residue, residues};
pub use polynomial::Polynomial;
pub use power_residues::ResidueCoefficients;
pub use power_series::{ExactCoefficients, PowerSeries};
pub use recurrence::Recurrence;
pub use residues::ResidueCursor;
pub use scalars::BigInts;
