//! One limb of every number, and the program that runs on it.
//!
//! Everything here is inlined into the caller's SIMD kernel, where the compiler vectorises the loops.

use std::ops::Range;

use fearless_simd::Simd;

use super::adding::{CACHE_LINE_BYTES, add_within, add_words};
use super::{Packed, Slot, Summand, TERM_NANOS};

/// The ranges index the lists of the [`Program`].
pub struct Definition {
    pub slot: Slot,
    pub terms: Range<usize>,
    pub ones: Range<usize>,
    pub closed_ranges: Range<usize>,
    pub closed_entries: Range<usize>,
    /// Whether no later instruction needs the source of its first term.
    pub may_overwrite: bool,
}

pub enum Instruction<W> {
    Define(Definition),
    Accumulate {
        slot: Slot,
        len: usize,
        stride: i64,
    },
    Read {
        slot: Slot,
        entries: Range<usize>,
        factor: Option<W>,
        output: usize,
    },
}

#[derive(Default)]
pub struct Program<W> {
    pub instructions: Vec<Instruction<W>>,
    pub terms: Vec<Summand<W>>,
    pub ranges: Vec<Range<usize>>,
    pub entries: Vec<usize>,
    /// How many words its terms add, at most.
    pub words: usize,
}

impl<W> Program<W> {
    pub fn clear(&mut self) {
        self.instructions.clear();
        self.terms.clear();
        self.ranges.clear();
        self.entries.clear();
        self.words = 0;
    }
}

/// High planes are mostly 0, so a row keeps track of the part that is not.
#[derive(Clone, Default)]
struct Row<W> {
    /// Outside `occupied` these are left over from earlier rows, and stand for 0.
    words: Vec<W>,
    occupied: Range<usize>,
}

impl<W: Clone + Default> Row<W> {
    /// Makes exactly this range occupied, with any words in it.
    #[inline(always)]
    fn reset(&mut self, range: Range<usize>) {
        if self.words.len() < range.end {
            self.words.resize(range.end, W::default());
        }
        self.occupied = range;
    }

    /// Makes this range occupied too, and keeps every value.
    #[inline(always)]
    fn cover(&mut self, range: Range<usize>) {
        let old = match self.occupied.is_empty() {
            true => range.start..range.start,
            false => self.occupied.clone(),
        };
        self.reset(old.start.min(range.start)..old.end.max(range.end));
        self.clear_outside(old);
    }

    #[inline(always)]
    fn clear_outside(&mut self, kept: Range<usize>) {
        clear(&mut self.words[self.occupied.start..kept.start]);
        clear(&mut self.words[kept.end..self.occupied.end]);
    }

    #[inline(always)]
    fn trim<S: Packed<Value = W>>(&mut self, semiring: &S) {
        let Range { start, end } = &mut self.occupied;
        while start < end && semiring.is_negligible(&self.words[*start]) {
            *start += 1;
        }
        while start < end && semiring.is_negligible(&self.words[*end - 1]) {
            *end -= 1;
        }
    }

    #[inline(always)]
    fn clip(&self, range: &Range<usize>) -> Option<Range<usize>> {
        let clipped = range.start.max(self.occupied.start)..range.end.min(self.occupied.end);
        (!clipped.is_empty()).then_some(clipped)
    }
}

/// Most ranges are one word at the end of a row, for which a call of `memset` is slow.
#[inline(always)]
fn clear<W: Clone + Default>(words: &mut [W]) {
    match words {
        [] => {}
        [word] => *word = W::default(),
        _ => words.fill(W::default()),
    }
}

/// The part of a term that is not 0 in this plane.
struct Piece<'a, W> {
    start: usize,
    words: &'a [W],
    factor: Option<&'a W>,
}

impl<'a, W: Clone + Default> Piece<'a, W> {
    #[inline(always)]
    fn of(term: &'a Summand<W>, rows: &'a [Row<W>]) -> Option<Self> {
        let source = &rows[term.source];
        let taken = source.clip(&(term.from..term.from + term.to.len()))?;
        Some(Self {
            start: term.to.start + (taken.start - term.from),
            words: &source.words[taken],
            factor: term.factor.as_ref(),
        })
    }

    #[inline(always)]
    fn end(&self) -> usize {
        self.start + self.words.len()
    }

    #[inline(always)]
    fn at(&self, range: &Range<usize>) -> &'a [W] {
        &self.words[range.start - self.start..range.end - self.start]
    }

    #[inline(always)]
    fn add_to<S: Packed<Value = W>>(
        &self,
        simd: impl Simd,
        row: &mut Row<W>,
        range: Range<usize>,
        semiring: &S,
    ) {
        let (words, sums) = (self.at(&range), &mut row.words[range]);
        match self.factor {
            Some(factor) => semiring.add_multiple(sums, words, factor),
            None => add_words(simd, sums, words, semiring),
        }
    }
}

#[derive(Default)]
pub struct Plane<W, T> {
    rows: Vec<Row<W>>,
    /// What this plane gives to the next, and after [`Self::pass_carries_up`] what it has to take.
    carries: Carries,
    /// Sums for the outputs, in units of this plane.
    pub readings: Vec<(usize, T)>,
}

#[derive(Default)]
struct Carries {
    /// For each row that has any: its slot, its first index, and where they lie in `amounts`.
    rows: Vec<(Slot, usize, Range<usize>)>,
    amounts: Vec<u32>,
}

impl<W: Clone + Default, T: Default> Plane<W, T> {
    /// Returns an estimate of the time taken. Only the lowest plane gets the ones. A row with no memory
    /// takes some from `spare`.
    #[inline(always)]
    pub fn run<S: Packed<Value = W, Total = T>>(
        &mut self,
        simd: impl Simd,
        semiring: &S,
        program: &Program<W>,
        is_lowest: bool,
        spare: &mut Vec<Vec<W>>,
    ) -> f64 {
        let (mut nanos, mut moved) = (program.terms.len() as f64 * TERM_NANOS, Vec::new());
        for instruction in &program.instructions {
            match instruction {
                Instruction::Define(definition) => {
                    let terms = &program.terms[definition.terms.clone()];
                    let mut row = std::mem::take(&mut self.rows[definition.slot]);
                    let in_place = match terms {
                        [first, second] if definition.may_overwrite => sum_in_place(
                            simd,
                            &mut self.rows[first.source],
                            &mut moved,
                            [first, second],
                            semiring,
                        ),
                        _ => None,
                    };
                    let words = if let Some(words) = in_place {
                        std::mem::swap(&mut row, &mut self.rows[terms[0].source]);
                        words
                    } else {
                        if row.words.is_empty() {
                            row.words = spare.pop().unwrap_or_default();
                        }
                        sum_terms(simd, &mut row, terms, &self.rows, semiring)
                    };
                    if is_lowest {
                        add_ones(&mut row, &program.ranges[definition.ones.clone()], semiring);
                    }
                    // A word outside the occupied range stands for 0 anyway.
                    for &entry in &program.entries[definition.closed_entries.clone()] {
                        if let Some(word) = row.words.get_mut(entry) {
                            *word = W::default();
                        }
                    }
                    for closed in &program.ranges[definition.closed_ranges.clone()] {
                        if let Some(closed) = row.clip(closed) {
                            clear(&mut row.words[closed]);
                        }
                    }
                    row.trim(semiring);
                    nanos += words as f64 * semiring.word_nanos();
                    self.rows[definition.slot] = row;
                }
                &Instruction::Accumulate { slot, len, stride } => {
                    accumulate(&mut self.rows[slot], len, stride, semiring);
                    nanos += len as f64;
                }
                Instruction::Read {
                    slot,
                    entries,
                    factor,
                    output,
                } => {
                    let row = &self.rows[*slot];
                    if let Some(entries) = row.clip(entries) {
                        if self.readings.last().is_none_or(|(last, _)| last != output) {
                            self.readings.push((*output, T::default()));
                        }
                        let last = self.readings.len() - 1;
                        let (words, (_, total)) = (&row.words[entries], &mut self.readings[last]);
                        semiring.add_total(total, words, factor.as_ref());
                    }
                }
            }
        }
        nanos
    }

    /// Gives up the memory of rows that are no longer used, so that the next plane finds it cached.
    pub fn give_memory(&mut self, slots: &[Slot], spare: &mut Vec<Vec<W>>) {
        for &slot in slots {
            let words = std::mem::take(&mut self.rows[slot]).words;
            spare.extend((!words.is_empty()).then_some(words));
        }
    }

    /// Moves the spare bits of these rows into the carries.
    #[inline(always)]
    pub fn give_carries<S: Packed<Value = W>>(&mut self, semiring: &S, slots: &[Slot]) {
        let (Carries { rows, amounts }, mut used) = (&mut self.carries, 0);
        for &slot in slots {
            let row = &mut self.rows[slot];
            let words = &mut row.words[row.occupied.clone()];
            if amounts.len() < used + words.len() {
                amounts.resize(used + words.len(), 0);
            }
            let given = &mut amounts[used..used + words.len()];
            for (amount, word) in given.iter_mut().zip(words) {
                *amount = semiring.split_carry(word);
            }
            let first = given.iter().position(|&amount| amount != 0);
            let last = given.iter().rposition(|&amount| amount != 0);
            if let (Some(first), Some(last)) = (first, last) {
                let start = row.occupied.start + first;
                rows.push((slot, start, used + first..used + last + 1));
                used += last + 1;
            }
        }
    }

    /// Adds in the carries of the plane below, and makes room for `slots` rows.
    #[inline(always)]
    pub fn take_carries<S: Packed<Value = W>>(&mut self, semiring: &S, slots: usize) {
        self.rows.resize(slots, Row::default());
        for (slot, start, place) in self.carries.rows.drain(..) {
            let (row, amounts) = (&mut self.rows[slot], &self.carries.amounts[place]);
            row.cover(start..start + amounts.len());
            for (word, &amount) in row.words[start..].iter_mut().zip(amounts) {
                semiring.add_carry(word, amount);
            }
        }
    }

    /// Hands each plane's carries to the next, which is made if it is missing.
    pub fn pass_carries_up(planes: &mut Vec<Self>) {
        if planes
            .last()
            .is_some_and(|top| !top.carries.rows.is_empty())
        {
            planes.push(Self::default());
        }
        for index in (1..planes.len()).rev() {
            let (below, above) = planes.split_at_mut(index);
            std::mem::swap(&mut below[index - 1].carries, &mut above[0].carries);
        }
    }
}

/// Sets `row` to the sum of the terms, and returns how many words they had.
#[inline(always)]
fn sum_terms<S: Packed>(
    simd: impl Simd,
    row: &mut Row<S::Value>,
    terms: &[Summand<S::Value>],
    rows: &[Row<S::Value>],
    semiring: &S,
) -> usize {
    let pieces = || terms.iter().filter_map(|term| Piece::of(term, rows));
    let (mut start, mut end, mut words) = (usize::MAX, 0, 0);
    for piece in pieces() {
        (start, end) = (start.min(piece.start), end.max(piece.end()));
        words += piece.words.len();
    }
    let start = start.min(end);
    row.reset(start..end);

    // Where the first two overlap, one pass does the work of clearing the row and adding each.
    let (mut fused, mut first_two) = (start..start, pieces());
    if let (Some(first), Some(second)) = (first_two.next(), first_two.next())
        && first.factor.or(second.factor).is_none()
        && first.start.max(second.start) < first.end().min(second.end())
    {
        fused = first.start.max(second.start)..first.end().min(second.end());
        // Stores that straddle two cache lines are slow, so the long part starts on one.
        let short = row.words[fused.start..]
            .as_ptr()
            .align_offset(CACHE_LINE_BYTES)
            .min(fused.len());
        for part in [
            fused.start..fused.start + short,
            fused.start + short..fused.end,
        ] {
            let addends = first.at(&part).iter().zip(second.at(&part));
            for (sum, (first, second)) in row.words[part].iter_mut().zip(addends) {
                let mut both = first.clone();
                semiring.add(&mut both, second);
                *sum = both;
            }
        }
    }
    row.clear_outside(fused.clone());
    for (index, piece) in pieces().enumerate() {
        if index < 2 && !fused.is_empty() {
            piece.add_to(simd, row, piece.start..fused.start, semiring);
            piece.add_to(simd, row, fused.end..piece.end(), semiring);
        } else {
            piece.add_to(simd, row, piece.start..piece.end(), semiring);
        }
    }
    words
}

/// Makes a row the sum of two terms of its own, if one of them stays where it is and they overlap. That
/// halves what the cache has to hold. Returns how many words they had.
#[inline(always)]
fn sum_in_place<S: Packed>(
    simd: impl Simd,
    row: &mut Row<S::Value>,
    moved: &mut Vec<S::Value>,
    [first, second]: [&Summand<S::Value>; 2],
    semiring: &S,
) -> Option<usize> {
    let stays = |term: &Summand<S::Value>| term.from == term.to.start;
    let (staying, moving) = if stays(first) {
        (first, second)
    } else {
        (second, first)
    };
    let is_plain =
        first.source == second.source && first.factor.is_none() && second.factor.is_none();
    (is_plain && stays(staying)).then_some(())?;
    let (kept, taken) = (
        row.clip(&staying.to)?,
        row.clip(&(moving.from..moving.from + moving.to.len()))?,
    );
    let landing = moving.to.start + (taken.start - moving.from);
    let both = kept.start.max(landing)..kept.end.min(landing + taken.len());
    (!both.is_empty()).then_some(())?;
    row.reset(kept.start.min(landing)..kept.end.max(landing + taken.len()));

    // Where the moving term lands alone, it is read before the rest changes.
    let distance = taken.start as isize - landing as isize;
    let alone = (landing..both.start).chain(both.end..landing + taken.len());
    let source = |index: usize| row.words[index.wrapping_add_signed(distance)].clone();
    alone.clone().for_each(|index| moved.push(source(index)));
    add_within(simd, &mut row.words, both, distance, semiring);
    for (index, word) in alone.zip(moved.drain(..)) {
        row.words[index] = word;
    }
    Some(kept.len() + taken.len())
}

#[inline(always)]
fn add_ones<S: Packed>(row: &mut Row<S::Value>, ones: &[Range<usize>], semiring: &S) {
    for range in ones {
        row.cover(range.clone());
        for word in &mut row.words[range.clone()] {
            semiring.add(word, &semiring.small(1));
        }
    }
}

#[inline(always)]
fn accumulate<S: Packed>(row: &mut Row<S::Value>, len: usize, stride: i64, semiring: &S) {
    let Range { start, end } = row.occupied;
    if start >= end {
        return;
    }
    row.cover(if stride > 0 { start..len } else { 0..end });
    let words = &mut row.words[row.occupied.clone()];
    let gap = usize::try_from(stride.unsigned_abs()).unwrap_or(usize::MAX);
    let add = |sum: &mut S::Value, word: &mut S::Value| {
        semiring.add(sum, word);
        word.clone_from(sum);
    };
    for first in 0..gap.min(words.len()) {
        let mut sum = S::Value::default();
        match stride > 0 {
            true => {
                (words.iter_mut().skip(first).step_by(gap)).for_each(|word| add(&mut sum, word))
            }
            false => (words.iter_mut().rev().skip(first).step_by(gap))
                .for_each(|word| add(&mut sum, word)),
        }
    }
}
