//! Linear recurrences over rows of numbers: each row is a sum of shifted parts of earlier ones.
//!
//! Rows are not computed as they are defined, but gathered into a program. An exact number is cut
//! into limbs with spare bits, and the same limb of every number forms a plane. Until the spare bits
//! run out no plane needs another, so the program runs on each plane alone, in the cache and with
//! no carry. Residues are the case of one plane.

mod adding;
mod packed;
mod plane;
#[cfg(test)]
mod tests;

use std::ops::Range;

use crate::simd::dispatch;
use crate::{Cancelled, Work};
pub(crate) use adding::add_words;
pub use packed::{Limbs, NarrowResidues, Packed};
use plane::{Definition, Instruction, Plane, Program};

/// A program is run once it has this many terms, so that it stays in the cache beside a plane.
const PROGRAM_TERMS: usize = 4096;

/// Or once it touches this many words of a plane, so that progress is reported often.
const PROGRAM_WORDS: usize = 1 << 20;

/// A second thread is used from this many words over all planes, about 50 µs of work.
const PARALLEL_WORDS: usize = 1 << 18;

/// The handle of a row.
pub type Slot = usize;

/// Adds the entries of `source` from index `from` on to the entries `to` of a new row.
#[derive(Clone, Debug)]
pub struct Summand<W> {
    /// An earlier row, which is 0 wherever it was not defined.
    pub source: Slot,
    /// The first index in it.
    pub from: usize,
    /// The indices in the new row.
    pub to: Range<usize>,
    /// `None` stands for 1.
    pub factor: Option<W>,
}

/// The entries of a row that are 0, whatever its terms add up to.
#[derive(Default)]
pub struct Closed {
    /// Single ones, which are far quicker apart.
    pub entries: Vec<usize>,
    /// Runs of them.
    pub ranges: Vec<Range<usize>>,
}

/// Rows that are defined one after another, and sums that are read from them.
pub struct Recurrence<'a, S: Packed> {
    semiring: &'a S,
    work: &'a Work<'a>,
    planes: Vec<Plane<S::Value, S::Total>>,
    program: Program<S::Value>,
    /// For each slot in use, a bound on its words and the length of its row.
    slots: Vec<Option<(u128, usize)>>,
    free: Vec<Slot>,
    /// For each thread, the memory of rows that no plane uses now.
    spare: [Vec<Vec<S::Value>>; 2],
    outputs: Vec<S::Total>,
}

impl<'a, S: Packed> Recurrence<'a, S> {
    /// Starts with no rows, and with `outputs` sums that are 0.
    pub fn new(semiring: &'a S, outputs: usize) -> Self {
        Self {
            semiring,
            work: semiring.work(),
            planes: vec![Plane::default()],
            program: Program::default(),
            slots: Vec::new(),
            free: Vec::new(),
            spare: Default::default(),
            outputs: vec![S::Total::default(); outputs],
        }
    }

    /// Defines a row: the sum of the terms, plus 1 at the `ones`, and then 0 at the `closed`.
    ///
    /// With [`Limbs`], the factors at any index must not add up to more than its stated growth.
    pub fn define(
        &mut self,
        terms: &[Summand<S::Value>],
        ones: &[Range<usize>],
        closed: &Closed,
    ) -> Result<Slot, Cancelled> {
        let mut bound = self.bound(terms);
        if bound > u64::MAX.into() {
            self.run(true)?;
            bound = self.bound(terms);
        } else if self.program.terms.len() + self.program.instructions.len() >= PROGRAM_TERMS
            || self.program.words >= PROGRAM_WORDS
        {
            self.run(false)?;
        }
        assert!(bound <= u64::MAX.into(), "the limbs lack spare bits");

        let mut len = ones.iter().map(|range| range.end).max().unwrap_or(0);
        for term in terms {
            let (_, source_len) = self.slot(term.source);
            let words = term.to.len().min(source_len.saturating_sub(term.from));
            len = len.max(term.to.start + words);
            self.program.words += words;
        }
        let slot = self.free.pop().unwrap_or(self.slots.len());
        self.slots.resize(self.slots.len().max(slot + 1), None);
        self.slots[slot] = Some((bound, len));

        let program = &mut self.program;
        program.instructions.push(Instruction::Define(Definition {
            slot,
            terms: append(&mut program.terms, terms),
            ones: append(&mut program.ranges, ones),
            closed_ranges: append(&mut program.ranges, &closed.ranges),
            closed_entries: append(&mut program.entries, &closed.entries),
            may_overwrite: false,
        }));
        Ok(slot)
    }

    /// Replaces each entry of a row of `len` by its sum with those that lie whole strides before it. A
    /// negative stride sums those after it.
    ///
    /// With [`Limbs`], `len` must not be more than its stated growth.
    pub fn accumulate(&mut self, slot: Slot, len: usize, stride: i64) -> Result<(), Cancelled> {
        let growth = u128::from(self.semiring.growth(None)) * len as u128;
        let bound = |(bound, _): (u128, usize)| bound * growth;
        if bound(self.slot(slot)) > u64::MAX.into() {
            self.run(true)?;
        }
        self.slots[slot] = Some((bound(self.slot(slot)), len));
        self.program.words += len;
        let accumulation = Instruction::Accumulate { slot, len, stride };
        self.program.instructions.push(accumulation);
        Ok(())
    }

    /// An index past which a row is 0.
    pub fn len(&self, slot: Slot) -> usize {
        self.slot(slot).1
    }

    /// Adds `factor` times the sum of some entries of a row to an output. `None` stands for 1.
    pub fn read(
        &mut self,
        slot: Slot,
        entries: Range<usize>,
        factor: Option<&S::Value>,
        output: usize,
    ) {
        self.program.instructions.push(Instruction::Read {
            slot,
            entries,
            factor: factor.cloned(),
            output,
        });
    }

    /// Lets a later row take this one's memory.
    pub fn release(&mut self, slot: Slot) {
        let Program {
            instructions,
            terms,
            ..
        } = &mut self.program;
        let is_no_concern = |instruction: &&mut Instruction<_>| matches!(instruction, Instruction::Read { slot: read, .. } if *read != slot);
        if let Some(Instruction::Define(last)) = instructions
            .iter_mut()
            .rev()
            .find(|each| !is_no_concern(each))
        {
            last.may_overwrite |= terms[last.terms.clone()]
                .first()
                .is_some_and(|term| term.source == slot);
        }
        self.slots[slot] = None;
        self.free.push(slot);
    }

    /// The outputs. Residues among them are not yet reduced.
    pub fn finish(mut self) -> Result<Vec<S::Total>, Cancelled> {
        self.run(false)?;
        Ok(self.outputs)
    }

    fn slot(&self, slot: Slot) -> (u128, usize) {
        self.slots[slot].expect("a released row is not used")
    }

    /// The largest word that a row of these terms and a 1 can have.
    fn bound(&self, terms: &[Summand<S::Value>]) -> u128 {
        if self.semiring.limb_bits() == 0 {
            return 0;
        }
        let (mut sum, mut layer, mut layer_end) = (1u128, 0, 0);
        for term in terms {
            // Terms that follow each other along the row never meet in one word.
            if term.to.start < layer_end {
                (sum, layer) = (sum.saturating_add(layer), 0);
            }
            let growth = u128::from(self.semiring.growth(term.factor.as_ref()));
            layer = layer.max(growth * self.slot(term.source).0);
            layer_end = term.to.end;
        }
        sum.saturating_add(layer)
    }

    /// Runs the program on every plane, and then frees the spare bits if `carries`.
    fn run(&mut self, carries: bool) -> Result<(), Cancelled> {
        let in_use = |slot: &Slot| self.slots[*slot].is_some();
        let carried: Vec<Slot> = (0..if carries { self.slots.len() } else { 0 })
            .filter(in_use)
            .collect();
        let job = Job {
            semiring: self.semiring,
            program: &self.program,
            slots: self.slots.len(),
            carried: &carried,
            free: &self.free,
            work: self.work,
        };
        // Every other plane goes to each side, since high planes have less to do.
        let is_large =
            self.planes.len() > 1 && self.planes.len() * self.program.words >= PARALLEL_WORDS;
        let [first, second] = &mut self.spare;
        if is_large && self.work.is_parallel() {
            let (even, odd): (Vec<_>, Vec<_>) = self
                .planes
                .iter_mut()
                .enumerate()
                .partition(|(index, _)| index % 2 == 0);
            let (even, odd) =
                self.work
                    .join(true, || job.run(even, first), || job.run(odd, second));
            even.and(odd)?;
        } else {
            job.run(self.planes.iter_mut().enumerate(), first)?;
        }

        let bits = self.semiring.limb_bits();
        for (index, plane) in self.planes.iter_mut().enumerate() {
            for (output, sum) in plane.readings.drain(..) {
                self.semiring.merge(&mut self.outputs[output], sum, index);
            }
        }
        self.program.clear();
        if carries {
            Plane::pass_carries_up(&mut self.planes);
            let relieved = (1 << bits) + u128::from(u64::MAX >> bits);
            for (bound, _) in self.slots.iter_mut().flatten() {
                *bound = relieved;
            }
        }
        Ok(())
    }
}

/// What each plane has to do.
struct Job<'a, S: Packed> {
    semiring: &'a S,
    program: &'a Program<S::Value>,
    slots: usize,
    carried: &'a [Slot],
    free: &'a [Slot],
    work: &'a Work<'a>,
}

impl<S: Packed> Job<'_, S> {
    /// Takes planes with their indices.
    fn run<'p>(
        &self,
        planes: impl IntoIterator<Item = (usize, &'p mut Plane<S::Value, S::Total>)>,
        spare: &mut Vec<Vec<S::Value>>,
    ) -> Result<(), Cancelled>
    where
        S::Value: 'p,
        S::Total: 'p,
    {
        for (index, plane) in planes {
            let nanos = dispatch!(self.work.kernel, simd => {
                plane.take_carries(self.semiring, self.slots);
                let nanos = plane.run(simd, self.semiring, self.program, index == 0, spare);
                plane.give_carries(self.semiring, self.carried);
                nanos
            });
            plane.give_memory(self.free, spare);
            self.work.advance(nanos)?;
        }
        Ok(())
    }
}

/// Returns where the items went.
fn append<T: Clone>(list: &mut Vec<T>, items: &[T]) -> Range<usize> {
    list.extend_from_slice(items);
    list.len() - items.len()..list.len()
}

/// The time that one plane spends on a term, whatever its length, checked on exact Motzkin paths in a
/// strip of four lines.
pub const TERM_NANOS: f64 = 12.0;
