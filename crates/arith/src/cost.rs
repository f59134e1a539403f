//! Estimates of time and memory. Floating point is used here and never in a count.
//!
//! Constants are times on one core of the reference machine, which `docs/performance.md` names.

use std::f64::consts::LOG2_E;
use std::iter::Sum;
use std::ops::Add;

/// What a computation should take on one fast core.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cost {
    /// Running time.
    pub nanos: f64,
    /// Peak memory.
    pub bytes: f64,
}

impl Cost {
    /// A cost in time alone.
    pub fn time(nanos: f64) -> Self {
        Self { nanos, bytes: 0.0 }
    }

    /// A cost in memory alone.
    pub fn memory(bytes: f64) -> Self {
        Self { nanos: 0.0, bytes }
    }

    /// The cost of repeating the work in the same memory.
    pub fn times(self, count: f64) -> Self {
        Self {
            nanos: self.nanos * count,
            ..self
        }
    }

    /// The cost of this work and then `next`, which reuses its memory.
    pub fn then(self, next: Self) -> Self {
        Self {
            nanos: self.nanos + next.nanos,
            bytes: self.bytes.max(next.bytes),
        }
    }
}

/// The cost of two jobs that hold their memory at the same time.
impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            nanos: self.nanos + other.nanos,
            bytes: self.bytes + other.bytes,
        }
    }
}

impl Sum for Cost {
    fn sum<I: Iterator<Item = Self>>(costs: I) -> Self {
        costs.fold(Self::default(), Self::add)
    }
}

/// The entropy bound on log₂ C(n + m, n), which is high by at most log₂(n + m + 1).
pub fn log2_lattice(n: u64, m: u64) -> f64 {
    if n == 0 || m == 0 {
        return 0.0;
    }
    let (n, m) = (n as f64, m as f64);
    (n * (m / n).ln_1p() + m * (n / m).ln_1p()) * LOG2_E
}
