//! Factorials and their inverses modulo a prime power.

use super::Ring;
use crate::{Cancelled, Cost, Work};

/// Entries filled with one inversion, few enough to stay cached between the two passes.
const SEGMENT: usize = 1 << 14;

/// Measured time to fill an entry, much of it spent on fresh pages.
const NARROW_ENTRY_NANOS: f64 = 6.0;

/// A residue in a table: half the memory and half the cache misses when it is narrow.
pub trait Entry: Copy + Default + Into<u64> {
    fn from_residue(residue: u64) -> Self;
}

impl Entry for u32 {
    fn from_residue(residue: u64) -> Self {
        residue as u32
    }
}

impl Entry for u64 {
    fn from_residue(residue: u64) -> Self {
        residue
    }
}

/// Entry i is the product of the numbers from 1 to i that the prime does not divide.
#[derive(Clone, Debug, Default)]
pub struct Columns<T> {
    /// The products.
    pub factorials: Vec<T>,
    /// Their inverses.
    pub inverses: Vec<T>,
}

#[derive(Clone, Debug)]
pub enum Table {
    Narrow(Columns<u32>),
    Wide(Columns<u64>),
}

impl Table {
    pub fn new(ring: &Ring) -> Self {
        if ring.is_narrow() {
            Self::Narrow(Columns::default())
        } else {
            Self::Wide(Columns::default())
        }
    }

    pub fn cost(ring: &Ring, entries: u64) -> Cost {
        let entries = entries as f64 * if ring.is_narrow() { 1.0 } else { 2.0 };
        Cost {
            nanos: entries * NARROW_ENTRY_NANOS,
            bytes: entries * 8.0,
        }
    }

    #[inline]
    pub fn len(&self) -> u64 {
        match self {
            Self::Narrow(columns) => columns.factorials.len() as u64,
            Self::Wide(columns) => columns.factorials.len() as u64,
        }
    }

    #[inline]
    pub fn factorial(&self, index: u64) -> u64 {
        match self {
            Self::Narrow(columns) => columns.factorials[index as usize].into(),
            Self::Wide(columns) => columns.factorials[index as usize],
        }
    }

    #[inline]
    pub fn inverse(&self, index: u64) -> u64 {
        match self {
            Self::Narrow(columns) => columns.inverses[index as usize].into(),
            Self::Wide(columns) => columns.inverses[index as usize],
        }
    }

    /// Grows to `len` entries, at most the modulus. Cancelling leaves a shorter, valid table.
    pub fn grow(
        &mut self,
        len: u64,
        prime: u64,
        ring: &Ring,
        work: &Work,
    ) -> Result<(), Cancelled> {
        match self {
            Self::Narrow(columns) => grow(columns, len as usize, prime, ring, work),
            Self::Wide(columns) => grow(columns, len as usize, prime, ring, work),
        }
    }
}

pub fn grow<T: Entry>(
    columns: &mut Columns<T>,
    len: usize,
    prime: u64,
    ring: &Ring,
    work: &Work,
) -> Result<(), Cancelled> {
    let Columns {
        factorials,
        inverses,
    } = columns;
    let missing = len.saturating_sub(factorials.len());
    factorials.reserve_exact(missing);
    inverses.reserve_exact(missing);
    let mut factors = Vec::new();
    while factorials.len() < len {
        let (start, end) = (factorials.len(), len.min(factorials.len() + SEGMENT));
        work.advance(Table::cost(ring, (end - start) as u64).nanos)?;
        factors.clear();
        factors.extend(start as u64..end as u64);
        let first_multiple = (prime - start as u64 % prime) % prime;
        for multiple in
            (first_multiple..factors.len() as u64).step_by(prime.min(SEGMENT as u64) as usize)
        {
            factors[multiple as usize] = 1;
        }
        let before = factorials.last().map_or(1, |&last| last.into());
        factorials.resize(end, T::default());
        running_products(ring, before, &factors, &mut factorials[start..]);

        // 1/(i − 1)! = i · 1/i!, so the inverses are running products from the far end.
        let last_inverse = ring.inverse(factorials[end - 1].into());
        factors.push(1);
        factors.reverse();
        inverses.resize(end, T::default());
        running_products(
            ring,
            last_inverse,
            &factors[..end - start],
            &mut inverses[start..],
        );
        inverses[start..].reverse();
    }
    Ok(())
}

/// Steps two factors at a time, which halves the chain of products that wait for each other.
fn running_products<T: Entry>(ring: &Ring, mut product: u64, factors: &[u64], out: &mut [T]) {
    let ((pairs, last), (slots, last_slot)) = (factors.as_chunks(), out.as_chunks_mut());
    for (&[first, second], slots) in pairs.iter().zip(slots) {
        let between = ring.mul(product, first);
        product = ring.mul(product, ring.mul(first, second));
        *slots = [between, product].map(T::from_residue);
    }
    if let ([factor], [slot]) = (last, last_slot) {
        *slot = T::from_residue(ring.mul(product, *factor));
    }
}
