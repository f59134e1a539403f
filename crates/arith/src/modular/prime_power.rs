//! One prime power of a modulus.

use super::Ring;

#[derive(Clone, Copy, Debug)]
pub struct PrimePower {
    pub prime: u64,
    pub exponent: u32,
    pub ring: Ring,
}
