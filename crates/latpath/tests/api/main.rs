//! Tests of the public interface, against a plain recurrence and against identities.

mod boards;
mod chance;
mod estimates;
mod formulas;
mod identities;
mod limits;
mod listed;
mod moduli;
mod outcomes;
mod paths;
mod pawn;
mod questions;
mod reference;
mod series;
mod shortcuts;
mod space;
mod special;
mod spellings;
mod twins;
mod walkers;
