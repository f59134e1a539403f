//! The exact count at every point of a region, kept from one sweep.

use latpath_arith::{BINARY, Cost, Work};
use num_bigint::BigUint;

use crate::arithmetic::{Arithmetic, Counted, Exact};
use crate::geometry::Point;
use crate::planar::{Region, Rows, rows_workload};

/// What keeping a count takes besides its digits, and the time for each byte of those, most of it on
/// fresh pages. Checked on `paths 1000 1000 --block 5,5 --nth 1`.
const ENTRY: Cost = Cost {
    nanos: 110.0,
    bytes: 64.0,
};
const BYTE_NANOS: f64 = 1.0;

#[derive(Debug)]
pub struct CountTable {
    /// Each row's first column, and its counts from there.
    rows: Vec<(u64, Vec<BigUint>)>,
    /// The point that the sweep started from, if that was the target.
    turned_about: Option<Point>,
}

impl CountTable {
    pub fn cost(region: &Region) -> Cost {
        let sweep = region
            .price(&rows_workload(region, false), Arithmetic::Exact)
            .own;
        // The average count has half the bits of the last.
        let (area, entry) = (region.area(), entry_cost(region.bits() / 2.0));
        sweep
            + Cost {
                nanos: area * entry.nanos,
                bytes: area * entry.bytes + region.target.x as f64 * ENTRY.bytes,
            }
    }

    /// The paths from the start to each point.
    pub fn arriving(region: &Region, work: &Work) -> Counted<Self> {
        let arithmetic = Exact::<BINARY>(work);
        let (mut sweep, mut rows) = (Rows::new(&arithmetic, region), Vec::new());
        while sweep.done <= region.target.x {
            sweep.advance()?;
            let row: Vec<BigUint> = sweep.counts.iter().map(BigUint::from).collect();
            let entries = row.iter().map(|count| entry_cost(count.bits() as f64));
            work.advance(entries.sum::<Cost>().nanos)?;
            rows.push((sweep.first, row));
        }
        Ok(Self {
            rows,
            turned_about: None,
        })
    }

    /// The paths from each point to the target.
    pub fn leaving(region: &Region, work: &Work) -> Counted<Self> {
        Ok(Self {
            turned_about: Some(region.target),
            ..Self::arriving(&region.turned(), work)?
        })
    }

    /// The count at a point of the board, which is 0 if it is closed.
    pub fn get(&self, point: Point) -> &BigUint {
        static ZERO: BigUint = BigUint::ZERO;
        let Point { x, y } = self.turned_about.map_or(point, |target| target - point);
        let (first, counts) = &self.rows[x as usize];
        y.checked_sub(*first)
            .and_then(|index| counts.get(usize::try_from(index).ok()?))
            .unwrap_or(&ZERO)
    }
}

/// What keeping one count takes.
pub fn entry_cost(bits: f64) -> Cost {
    let bytes = bits / 8.0;
    ENTRY + Cost::time(bytes * BYTE_NANOS) + Cost::memory(bytes)
}

/// The sum of counts whose weights are 1 or −1, when it is not negative.
pub fn signed_total<T: std::borrow::Borrow<BigUint>>(
    terms: impl IntoIterator<Item = (i64, T)>,
) -> BigUint {
    let (mut plus, mut minus) = (BigUint::ZERO, BigUint::ZERO);
    for (weight, count) in terms {
        *(if weight > 0 { &mut plus } else { &mut minus }) += count.borrow();
    }
    plus - minus
}
