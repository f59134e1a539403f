//! Sums of many products among a few sequences, each of which is transformed only once.

use super::butterflies::quarters;
use super::field::FIELDS;
use super::transform::{CACHED_BLOCKS, PARALLEL_BLOCKS, Progress, Transform, with_passes};
use super::{Convolver, SMALLEST_NODE, blocks_for};
use crate::simd::{Block, Blocks, LANES};
use crate::{Cancelled, Work};

/// For each coefficient and field: one level of a transform, and one product of leaves. Checked on
/// `count 1e7 1e7 --band 0..10`.
const LEVEL_NANOS: f64 = 0.15;
const LEAF_NANOS: f64 = 0.8;

/// Adds `weight` times the product of two of the sequences to one of the sums.
#[derive(Clone, Copy, Debug)]
pub struct Product {
    /// The indices of the sequences. A run of products with the same ones multiplies them once.
    pub factors: [usize; 2],
    /// The index of the sum.
    pub sum: usize,
    /// A small number.
    pub weight: u32,
}

/// The time of [`Convolver::sums_of_products`] for results of `len` coefficients.
pub fn shared_nanos(len: f64, transforms: f64, products: f64) -> f64 {
    FIELDS.len() as f64
        * len
        * (transforms * len.max(2.0).log2() * LEVEL_NANOS + products * LEAF_NANOS)
}

/// The transforms of the first few sequences, kept for further sums with the same ones.
#[derive(Default)]
pub struct Spectra {
    count: usize,
    /// In each field. The first leaves of a long transform are those of a shorter one.
    leaves: [Vec<Blocks>; 3],
}

impl Spectra {
    /// For the first `count` sequences.
    pub fn keeping(count: usize) -> Self {
        Self {
            count,
            ..Self::default()
        }
    }
}

impl Convolver {
    /// The residues of so many sums, with so many coefficients, in each of the fields. Coefficients must
    /// stay below the product of the primes, and be at most [`Self::MAX_LEN`].
    pub(crate) fn sums_of_products<const N: usize>(
        &mut self,
        sequences: &[&[u32]],
        kept: &mut Spectra,
        products: &[Product],
        [sums, len]: [usize; 2],
        fields: [usize; N],
        work: &Work,
    ) -> Result<Vec<[Blocks; N]>, Cancelled> {
        let (size, needed) = blocks_for(len);
        let step_nanos = shared_nanos(len as f64, 1.0, 0.0) / FIELDS.len() as f64;
        let mut residues = Vec::from_iter((0..sums).map(|_| fields.map(|_| Blocks::zeroed(size))));
        let mut fresh = Vec::from_iter((kept.count..sequences.len()).map(|_| Blocks::zeroed(size)));
        for (place, index) in fields.into_iter().enumerate() {
            let (field, twiddles) = (&FIELDS[index], &mut self.twiddles[index]);
            field.extend_twiddles(twiddles, size / 2);
            let transform = Transform {
                field,
                twiddles,
                work,
                progress: Progress {
                    work,
                    block_nanos: None,
                },
            };
            let split = |sequence: &[u32], blocks: &mut [Block], needed: usize| {
                work.advance(step_nanos)?;
                transform.load(sequence, 1, blocks)?;
                transform.split_children(blocks, needed, 0);
                Ok(())
            };
            let (first, later) = sequences.split_at(kept.count);
            let known = &mut kept.leaves[index];
            known.retain(|leaves| leaves.len() >= size);
            for sequence in &first[known.len()..] {
                let mut leaves = Blocks::zeroed(size);
                split(sequence, &mut leaves, size)?;
                known.push(leaves);
            }
            for (sequence, leaves) in later.iter().zip(&mut fresh) {
                split(sequence, leaves, needed)?;
            }
            let leaves = Vec::from_iter(known.iter().chain(&fresh).map(|leaves| &**leaves));
            let mut totals = Vec::from_iter(residues.iter_mut().map(|sum| &mut *sum[place]));
            transform.add_products(&leaves, products, &mut totals, [size, needed])?;
            for total in totals {
                work.advance(step_nanos)?;
                transform.merge_children(total, needed, 0);
                transform.merge_spine(total, needed, 0)?;
                // The spine leaves other values past the needed blocks.
                total[needed..].fill([0; LANES]);
            }
        }
        Ok(residues)
    }
}

impl Transform<'_> {
    /// Takes a node whose children are made down to its first `needed` leaves.
    fn split_children(&self, blocks: &mut [Block], needed: usize, node: usize) {
        self.for_children(blocks, needed, node, &|child, needed, node| {
            if needed == child.len() {
                return self.split_whole(child, node);
            }
            let (lows, highs) = child.split_at_mut(child.len() / 2);
            self.split_in_two(lows, highs, node);
            self.split_children(child, needed, node);
        });
    }

    /// Finishes every whole node among the first `needed` leaves, which leaves the spine.
    fn merge_children(&self, blocks: &mut [Block], needed: usize, node: usize) {
        self.for_children(
            blocks,
            needed,
            node,
            &|child, needed, node| match needed == child.len() {
                true => self.merge_whole(child, node),
                false => self.merge_children(child, needed, node),
            },
        );
    }

    /// Calls `visit` with each child that has needed leaves, their number and its own.
    fn for_children(
        &self,
        blocks: &mut [Block],
        needed: usize,
        node: usize,
        visit: &(dyn Fn(&mut [Block], usize, usize) + Sync),
    ) {
        let half = blocks.len() / 2;
        let (left, right) = blocks.split_at_mut(half);
        self.work.join(
            2 * half >= PARALLEL_BLOCKS,
            || visit(left, needed.min(half), 2 * node),
            || (needed > half).then(|| visit(right, needed - half, 2 * node + 1)),
        );
    }

    fn split_whole(&self, blocks: &mut [Block], node: usize) {
        if blocks.len() <= CACHED_BLOCKS {
            return self.split_node(blocks, node);
        }
        self.split_in_four(blocks, node);
        for (quarter, grandchild) in quarters(blocks).into_iter().zip(4 * node..) {
            self.split_whole(quarter, grandchild);
        }
    }

    fn merge_whole(&self, blocks: &mut [Block], node: usize) {
        if blocks.len() <= CACHED_BLOCKS {
            return self.merge_node(blocks, node);
        }
        for (quarter, grandchild) in quarters(blocks).into_iter().zip(4 * node..) {
            self.merge_whole(quarter, grandchild);
        }
        self.merge_four(blocks, node);
    }

    /// Adds up the products of the leaves, a few leaves of every sequence at a time.
    fn add_products(
        &self,
        leaves: &[&[Block]],
        products: &[Product],
        totals: &mut [&mut [Block]],
        [size, needed]: [usize; 2],
    ) -> Result<(), Cancelled> {
        const AT_ONCE: usize = 4 * SMALLEST_NODE;
        let scale = self.scale(size);
        let weights = products
            .iter()
            .map(|product| self.field.mul(scale, product.weight));
        let weights: Vec<_> = weights.map(|weight| self.field.factor(weight)).collect();
        for first in (0..needed).step_by(AT_ONCE) {
            let part = first..needed.min(first + AT_ONCE);
            self.work
                .advance((products.len() * part.len() * LANES) as f64 * LEAF_NANOS)?;
            with_passes!(self, passes => {
                let (mut blocks, mut made) = ([[0; LANES]; AT_ONCE], None);
                let (blocks, lanes) = (&mut blocks[..part.len()], passes.lanes);
                for (product, &weight) in products.iter().zip(&weights) {
                    if made.replace(product.factors) != Some(product.factors) {
                        let [a, b] = product.factors.map(|factor| &leaves[factor][part.clone()]);
                        blocks.copy_from_slice(a);
                        self.multiply_leaves(blocks, b, first);
                    }
                    let weight = lanes.splat(weight);
                    for (total, block) in totals[product.sum][part.clone()].iter_mut().zip(&*blocks) {
                        *total = lanes.fold(passes.load(total) + lanes.mul(passes.load(block), weight)).into();
                    }
                }
            });
        }
        Ok(())
    }
}
