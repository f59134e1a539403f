//! The passes of the transform.
//!
//! A polynomial is a run of blocks of 16 coefficients. Node k of the transform holds it modulo
//! Xⁿ − r², where X = x¹⁶ and r is twiddle k. Its children 2k and 2k + 1 hold it modulo X^(n/2) − r
//! and X^(n/2) + r. Stopping at single blocks means that no butterfly mixes the lanes of a vector.
//!
//! Going down, values stay below 4p. Going up they stay below 2p, and double at each level.

use fearless_simd::{prelude::*, u32x16, u64x8};

use super::field::{Factor, LaneFactor, Lanes};
use crate::simd::{Block, LANES, add_middle_product, load};

/// Blocks whose windows are stored before any is loaded, so that no load waits for a store.
const BATCH: usize = 16;

/// The passes in one field, with one instruction set.
#[derive(Clone, Copy)]
pub struct Passes<'a, S: Simd> {
    pub lanes: Lanes<S>,
    pub twiddles: &'a [Factor],
    pub minus_one: Factor,
}

impl<S: Simd> Passes<'_, S> {
    #[inline(always)]
    pub fn twiddle(self, node: usize) -> LaneFactor<S> {
        self.lanes.splat(self.twiddles[node])
    }

    /// −1/r for the node's twiddle r, which is the twiddle at the mirror place of its level.
    #[inline(always)]
    fn mirror_twiddle(self, node: usize) -> LaneFactor<S> {
        self.lanes.splat(match node.checked_ilog2() {
            Some(level) => self.twiddles[node ^ ((1 << level) - 1)],
            None => self.minus_one,
        })
    }

    #[inline(always)]
    pub fn load(self, block: &Block) -> u32x16<S> {
        load(self.lanes.simd, block)
    }

    #[inline(always)]
    fn down(self, low: u32x16<S>, high: u32x16<S>, twiddle: LaneFactor<S>) -> [u32x16<S>; 2] {
        let (low, high) = (self.lanes.fold(low), self.lanes.mul(high, twiddle));
        [low + high, self.lanes.sub(low, high)]
    }

    #[inline(always)]
    fn up(self, left: u32x16<S>, right: u32x16<S>, mirror: LaneFactor<S>) -> [u32x16<S>; 2] {
        let difference = self.lanes.sub(right, left);
        [
            self.lanes.fold(left + right),
            self.lanes.mul(difference, mirror),
        ]
    }

    /// From the halves of a node to its two children.
    #[inline(always)]
    pub fn split_in_two(self, lows: &mut [Block], highs: &mut [Block], node: usize) {
        let twiddle = self.twiddle(node);
        for (low, high) in lows.iter_mut().zip(highs) {
            let [left, right] = self.down(self.load(low), self.load(high), twiddle);
            (*low, *high) = (left.into(), right.into());
        }
    }

    #[inline(always)]
    pub fn merge_two(self, lefts: &mut [Block], rights: &mut [Block], node: usize) {
        let mirror = self.mirror_twiddle(node);
        for (left, right) in lefts.iter_mut().zip(rights) {
            let [low, high] = self.up(self.load(left), self.load(right), mirror);
            (*left, *right) = (low.into(), high.into());
        }
    }

    /// From a node to its four grandchildren, in one trip through memory.
    #[inline(always)]
    pub fn split_in_four(self, blocks: &mut [Block], node: usize) {
        let outer = self.twiddle(node);
        let (left, right) = (self.twiddle(2 * node), self.twiddle(2 * node + 1));
        let [first, second, third, fourth] = quarters(blocks);
        for (((a, b), c), d) in first.iter_mut().zip(second).zip(third).zip(fourth) {
            let [a1, c1] = self.down(self.load(a), self.load(c), outer);
            let [b1, d1] = self.down(self.load(b), self.load(d), outer);
            let ([a2, b2], [c2, d2]) = (self.down(a1, b1, left), self.down(c1, d1, right));
            (*a, *b, *c, *d) = (a2.into(), b2.into(), c2.into(), d2.into());
        }
    }

    #[inline(always)]
    pub fn merge_four(self, blocks: &mut [Block], node: usize) {
        let outer = self.mirror_twiddle(node);
        let left = self.mirror_twiddle(2 * node);
        let right = self.mirror_twiddle(2 * node + 1);
        let [first, second, third, fourth] = quarters(blocks);
        for (((a, b), c), d) in first.iter_mut().zip(second).zip(third).zip(fourth) {
            let [a1, b1] = self.up(self.load(a), self.load(b), left);
            let [c1, d1] = self.up(self.load(c), self.load(d), right);
            let ([a2, c2], [b2, d2]) = (self.up(a1, c1, outer), self.up(b1, d1, outer));
            (*a, *b, *c, *d) = (a2.into(), b2.into(), c2.into(), d2.into());
        }
    }

    /// Goes down to the leaves of a node that fits in the cache, where one level at a time is as fast as two.
    #[inline(always)]
    pub fn split_node(self, blocks: &mut [Block], node: usize) {
        for level in 0..blocks.len().ilog2() {
            let size = blocks.len() >> level;
            for (child, blocks) in (node << level..).zip(blocks.chunks_exact_mut(size)) {
                let (lows, highs) = blocks.split_at_mut(size / 2);
                self.split_in_two(lows, highs, child);
            }
        }
    }

    #[inline(always)]
    pub fn merge_node(self, blocks: &mut [Block], node: usize) {
        for level in (0..blocks.len().ilog2()).rev() {
            let size = blocks.len() >> level;
            for (child, blocks) in (node << level..).zip(blocks.chunks_exact_mut(size)) {
                let (lefts, rights) = blocks.split_at_mut(size / 2);
                self.merge_two(lefts, rights, child);
            }
        }
    }

    /// Multiplies each block of `a` by that of `b` modulo its x¹⁶ ∓ r, and divides by 2³².
    #[inline(always)]
    pub fn multiply_leaves(self, a: &mut [Block], b: &[Block], first_leaf: usize) {
        let lanes = self.lanes;
        // A window is ±r·b and then b, so its slices are b times each power of x.
        let mut windows = [[[0; LANES]; 3]; BATCH];
        let mut leaf = first_leaf;
        for (a, b) in a.chunks_mut(BATCH).zip(b.chunks(BATCH)) {
            for ((a, b), window) in a.iter_mut().zip(b).zip(&mut windows) {
                let wrapped = lanes.finish(lanes.mul(self.load(b), self.twiddle(leaf / 2)));
                let negate = leaf % 2 == 1;
                window[0] = if negate {
                    lanes.prime - wrapped
                } else {
                    wrapped
                }
                .into();
                window[1] = lanes.finish(lanes.fold(self.load(b))).into();
                *a = lanes.finish(lanes.fold(self.load(a))).into();
                leaf += 1;
            }
            for (a, window) in a.iter_mut().zip(&windows) {
                let sums = add_middle_product([u64x8::splat(lanes.simd, 0); 2], a, window);
                *a = lanes.reduce_wide(sums).into();
            }
        }
    }
}

#[inline(always)]
pub fn quarters(blocks: &mut [Block]) -> [&mut [Block]; 4] {
    let quarter = blocks.len() / 4;
    let (first, rest) = blocks.split_at_mut(quarter);
    let (second, rest) = rest.split_at_mut(quarter);
    let (third, fourth) = rest.split_at_mut(quarter);
    [first, second, third, &mut fourth[..quarter]]
}
