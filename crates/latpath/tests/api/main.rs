//! Tests of the public interface, against a plain recurrence and against identities.

mod boards;
mod identities;
mod limits;
mod moduli;
mod paths;
mod pawn;
mod reference;
mod series;
