//! A product of polynomials in one field, by van der Hoeven's truncated transform.
//!
//! A product of `needed` blocks is fixed by the first `needed` leaves, so only those are computed
//! and the time does not jump at powers of two. The nodes that hold both needed and unneeded leaves
//! form one path from the root: the spine.

use fearless_simd::u32x16;

use super::butterflies::quarters;
use super::field::{Factor, Field};
use crate::simd::{Block, LANES};
use crate::{Cancelled, Work};

/// Two operands of this many blocks fill half of a 32 KiB first-level cache.
pub const CACHED_BLOCKS: usize = 128;

/// Nodes from this size are shared between threads. It is well above the size at which the product
/// tree starts them, so a transform of a small count never does.
pub const PARALLEL_BLOCKS: usize = 2048;

/// After a pass over this many blocks, a mebibyte, the watcher may cancel.
pub const POLLED_BLOCKS: usize = 1 << 14;

/// How a transform reports: not at all if `block_nanos` is `None`.
#[derive(Clone, Copy)]
pub struct Progress<'a> {
    pub work: &'a Work<'a>,
    pub block_nanos: Option<f64>,
}

impl Progress<'_> {
    fn multiplied(self, blocks: usize) -> Result<(), Cancelled> {
        (self.block_nanos).map_or(Ok(()), |nanos| self.work.advance(blocks as f64 * nanos))
    }

    pub fn passed(self, blocks: usize) -> Result<(), Cancelled> {
        match self.block_nanos {
            Some(_) if blocks >= POLLED_BLOCKS => self.work.poll(),
            _ => Ok(()),
        }
    }
}

pub struct Transform<'a> {
    pub field: &'a Field,
    pub twiddles: &'a [Factor],
    pub work: &'a Work<'a>,
    pub progress: Progress<'a>,
}

/// Runs `$body` with `$passes` bound to the passes of the transform's field and kernel.
macro_rules! with_passes {
    ($transform:expr, $passes:ident => $body:expr) => {
        $crate::simd::dispatch!($transform.work.kernel, simd => {
            let $passes = $crate::ntt::butterflies::Passes {
                lanes: $crate::ntt::field::Lanes::new(simd, $transform.field),
                twiddles: $transform.twiddles,
                minus_one: $transform.field.factor($transform.field.prime - 1),
            };
            $body
        })
    };
}
pub(super) use with_passes;

/// Gives the transform each of these passes, so that a kernel has one copy of it.
macro_rules! passes {
    ($($pass:ident($($argument:ident: $type:ty),*);)*) => {
        impl Transform<'_> {
            $(pub fn $pass(&self, $($argument: $type),*) {
                with_passes!(self, passes => passes.$pass($($argument),*));
            })*
        }
    };
}

passes! {
    split_in_two(lows: &mut [Block], highs: &mut [Block], node: usize);
    split_in_four(blocks: &mut [Block], node: usize);
    merge_four(blocks: &mut [Block], node: usize);
    split_node(blocks: &mut [Block], node: usize);
    merge_node(blocks: &mut [Block], node: usize);
    multiply_leaves(a: &mut [Block], b: &[Block], first_leaf: usize);
}

impl Transform<'_> {
    /// Leaves the product of `a` and `b`, below 2p, in the first `needed` blocks of `product`.
    ///
    /// Both buffers have the same length: a power of two, less than twice `needed`.
    pub fn multiply(
        &self,
        [a, b]: [&[u32]; 2],
        [product, spare]: [&mut [Block]; 2],
        needed: usize,
    ) -> Result<(), Cancelled> {
        let scale = self.scale(product.len());
        self.both(
            product.len(),
            || self.load(a, 1, product),
            || self.load(b, scale, spare),
        )?;
        let half = product.len() / 2;
        self.multiply_children(product, spare, needed, 0)?;
        // The product's higher coefficients are known to be zero.
        product[needed..].fill([0; LANES]);
        assert!(needed > half);
        self.merge_spine(product, needed, 0)
    }

    /// Runs two jobs in a node of `blocks` blocks.
    fn both(
        &self,
        blocks: usize,
        first: impl FnOnce() -> Result<(), Cancelled> + Send,
        second: impl FnOnce() -> Result<(), Cancelled> + Send,
    ) -> Result<(), Cancelled> {
        if blocks < PARALLEL_BLOCKS || !self.work.is_parallel() {
            first()?;
            return second();
        }
        let (first, second) = self.work.join(true, first, second);
        first.and(second)
    }

    /// Undoes the doubling at each level of a transform of `size` blocks, and the leaves' division by 2³².
    pub fn scale(&self, size: usize) -> u32 {
        let prime = self.field.prime;
        let inverse_size = prime - (prime - 1) / size as u32;
        self.field.mul(inverse_size, prime.wrapping_neg())
    }

    /// Fills `blocks` with the two children of the root.
    pub fn load(
        &self,
        coefficients: &[u32],
        scale: u32,
        blocks: &mut [Block],
    ) -> Result<(), Cancelled> {
        let (whole, rest) = coefficients.as_chunks();
        let mut last = [0; LANES];
        last[..rest.len()].copy_from_slice(rest);
        let used = coefficients.len().div_ceil(LANES);
        with_passes!(self, passes => {
            let scale = passes.lanes.splat(self.field.factor(scale));
            for (index, block) in blocks[..used].iter_mut().enumerate() {
                *block = passes.lanes.mul(passes.load(whole.get(index).unwrap_or(&last)), scale).into();
            }
        });
        let (lows, highs) = blocks.split_at_mut(blocks.len() / 2);
        lows[used.min(highs.len())..].fill([0; LANES]);
        // Where the high half is zero, both children are the low half.
        let overlap = used.saturating_sub(lows.len());
        highs[overlap..].copy_from_slice(&lows[overlap..]);
        self.split_in_two(&mut lows[..overlap], highs, 0);
        self.progress.passed(blocks.len())
    }

    /// Multiplies in every whole node among the first `needed` leaves, and descends the spine.
    fn multiply_needed(
        &self,
        a: &mut [Block],
        b: &mut [Block],
        needed: usize,
        node: usize,
    ) -> Result<(), Cancelled> {
        if needed == a.len() {
            self.multiply_whole(a, b, node)?;
        } else if needed > 0 {
            for blocks in [&mut *a, &mut *b] {
                let (lows, highs) = blocks.split_at_mut(blocks.len() / 2);
                self.split_in_two(lows, highs, node);
                self.progress.passed(blocks.len())?;
            }
            self.multiply_children(a, b, needed, node)?;
        }
        Ok(())
    }

    fn multiply_children(
        &self,
        a: &mut [Block],
        b: &mut [Block],
        needed: usize,
        node: usize,
    ) -> Result<(), Cancelled> {
        let half = a.len() / 2;
        let ((a_left, a_right), (b_left, b_right)) = (a.split_at_mut(half), b.split_at_mut(half));
        self.both(
            2 * half,
            || self.multiply_needed(a_left, b_left, needed.min(half), 2 * node),
            || self.multiply_needed(a_right, b_right, needed.saturating_sub(half), 2 * node + 1),
        )
    }

    /// Goes down, multiplies and comes back up depth first, so each node is finished while cached.
    fn multiply_whole(
        &self,
        a: &mut [Block],
        b: &mut [Block],
        node: usize,
    ) -> Result<(), Cancelled> {
        if a.len() <= CACHED_BLOCKS {
            self.split_node(a, node);
            self.split_node(b, node);
            self.multiply_leaves(a, b, node * a.len());
            self.merge_node(a, node);
            return self.progress.multiplied(a.len());
        }
        let len = a.len();
        let split = |blocks: &mut [Block]| {
            self.split_in_four(blocks, node);
            self.progress.passed(len)
        };
        self.both(len, || split(a), || split(b))?;
        let ([a0, a1, a2, a3], [b0, b1, b2, b3]) = (quarters(a), quarters(b));
        let pair = |a: [&mut [Block]; 2], b: [&mut [Block]; 2], first: usize| {
            for ((a, b), grandchild) in a.into_iter().zip(b).zip(first..) {
                self.multiply_whole(a, b, grandchild)?;
            }
            Ok(())
        };
        self.both(
            len,
            || pair([a0, a1], [b0, b1], 4 * node),
            || pair([a2, a3], [b2, b3], 4 * node + 2),
        )?;
        self.merge_four(a, node);
        self.progress.passed(len)
    }

    /// Recovers a spine node's first `needed` coefficients. Those blocks hold its finished whole
    /// nodes, and the rest its higher coefficients. All are scaled by the length of their node.
    ///
    /// With the node as low + X^half·high, the children are low + r·high and low − r·high.
    pub fn merge_spine(
        &self,
        blocks: &mut [Block],
        needed: usize,
        node: usize,
    ) -> Result<(), Cancelled> {
        let half = blocks.len() / 2;
        let (lefts, rights) = blocks.split_at_mut(half);
        if needed >= half {
            let unknown = needed - half;
            // Where left and high are known: right = left − r·high, and low = left + right.
            with_passes!(self, passes => {
                let (lanes, twiddle) = (passes.lanes, passes.twiddle(node));
                for (left, high) in lefts[unknown..].iter_mut().zip(&mut rights[unknown..]) {
                    let turned = lanes.mul(passes.load(high), twiddle);
                    let right = lanes.fold(lanes.sub(passes.load(left), turned));
                    (*left, *high) = (lanes.fold(passes.load(left) + right).into(), right.into());
                }
            });
            if 0 < unknown && unknown < half {
                self.merge_spine(rights, unknown, 2 * node + 1)?;
            }
            with_passes!(self, passes => passes.merge_two(&mut lefts[..unknown], rights, node));
        } else {
            // Where low and high are known: left = (low + r·high) / 2.
            with_passes!(self, passes => {
                let (lanes, twiddle) = (passes.lanes, passes.twiddle(node));
                for (low, high) in lefts[needed..].iter_mut().zip(&rights[needed..]) {
                    let sum = lanes.fold(passes.load(low) + lanes.mul(passes.load(high), twiddle));
                    let even: u32x16<_> = sum + (sum & 1) * lanes.prime;
                    *low = (even >> 1).into();
                }
            });
            self.merge_spine(lefts, needed, 2 * node)?;
            // Where left and high are known: low = 2·left − r·high.
            with_passes!(self, passes => {
                let (lanes, twiddle) = (passes.lanes, passes.twiddle(node));
                for (left, high) in lefts[..needed].iter_mut().zip(&*rights) {
                    let twice = lanes.fold(passes.load(left) + passes.load(left));
                    let turned = lanes.mul(passes.load(high), twiddle);
                    *left = lanes.fold(lanes.sub(twice, turned)).into();
                }
            });
        }
        self.progress.passed(blocks.len())
    }
}
