//! Factorials and their inverses modulo a prime power.

use super::Ring;
use super::fill::{fill_scalar, fill_vectors};
use crate::simd::{LANES, dispatch};
use crate::{Cancelled, Cost, Work};

/// Entries filled with one inversion, few enough to stay cached between the two passes.
const SEGMENT: usize = 1 << 12;

/// The estimated time to fill an entry, much of it spent on fresh pages, and its bytes.
const NARROW_ENTRY: (f64, f64) = (8.0, 8.0);
const WIDE_ENTRY: (f64, f64) = (20.0, 16.0);

/// A residue in a table: half the memory and half the cache misses when it is narrow.
pub trait Entry: Copy + Default + Into<u64> {
    fn from_residue(residue: u64) -> Self;

    /// Takes columns as long as `factors` rounded up to whole vectors.
    fn fill(ring: &Ring, before: u64, factors: &[Self], columns: [&mut [Self]; 2], work: &Work);
}

impl Entry for u32 {
    fn from_residue(residue: u64) -> Self {
        residue as u32
    }

    fn fill(ring: &Ring, before: u64, factors: &[u32], columns: [&mut [u32]; 2], work: &Work) {
        if ring.modulus().is_multiple_of(2) {
            return fill_scalar(ring, before, factors, columns, Self::from_residue);
        }
        dispatch!(work.kernel, simd => fill_vectors(simd, ring, before, factors, columns));
    }
}

impl Entry for u64 {
    fn from_residue(residue: u64) -> Self {
        residue
    }

    fn fill(ring: &Ring, before: u64, factors: &[u64], columns: [&mut [u64]; 2], _: &Work) {
        fill_scalar(ring, before, factors, columns, Self::from_residue);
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
        let (nanos, bytes) = if ring.is_narrow() {
            NARROW_ENTRY
        } else {
            WIDE_ENTRY
        };
        Cost {
            nanos: entries as f64 * nanos,
            bytes: entries as f64 * bytes,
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
    let missing = (len + LANES).saturating_sub(factorials.len());
    factorials.reserve_exact(missing);
    inverses.reserve_exact(missing);
    let mut factors = Vec::new();
    while factorials.len() < len {
        let (start, end) = (factorials.len(), len.min(factorials.len() + SEGMENT));
        work.advance(Table::cost(ring, (end - start) as u64).nanos)?;
        factors.clear();
        factors.extend((start as u64..end as u64).map(T::from_residue));
        let first_multiple = (prime - start as u64 % prime) % prime;
        for multiple in
            (first_multiple..factors.len() as u64).step_by(prime.min(SEGMENT as u64) as usize)
        {
            factors[multiple as usize] = T::from_residue(1);
        }
        let before = factorials.last().map_or(1, |&last| last.into());
        let padded_end = start + factors.len().next_multiple_of(LANES);
        factorials.resize(padded_end, T::default());
        inverses.resize(padded_end, T::default());
        T::fill(
            ring,
            before,
            &factors,
            [&mut factorials[start..], &mut inverses[start..]],
            work,
        );
        factorials.truncate(end);
        inverses.truncate(end);
    }
    Ok(())
}
