//! The distribution of a sample's rank sum over all splits of pooled data with ties.
//!
//! The groups of equal values are dealt out in order. A state is how many values the sample has so
//! far and their sum. Only sums that may still end at the observed one are kept apart.

use std::ops::RangeInclusive;

use latpath::{BigUint, Board};
use latpath_text::{Error, Message, Result, Setting, memory};
use num_integer::Integer;
use num_traits::{One, Zero};

use crate::running::go_on;

/// Products of words that take about the ten minutes that a count may.
const MOST_PRODUCTS: f64 = 4e11;
const MOST_WORDS: f64 = (1u64 << 28) as f64;

/// What it costs to visit a state, in products.
const STATE_PRODUCTS: f64 = 100.0;

/// How many splits give a rank sum below the observed one, how many that one, and how many there are.
pub struct Tails {
    pub below: BigUint,
    pub equal: BigUint,
    pub all: BigUint,
}

struct Pool {
    /// Each group's size and score. Scores are midranks, shifted and scaled to be small.
    groups: Vec<(usize, i64)>,
    /// The sum of the lowest so many scores.
    lowest: Vec<i64>,
    sample: usize,
    observed: i64,
    /// The length of a count.
    words: usize,
}

/// The ways to have taken some number of values.
#[derive(Default)]
struct Row {
    /// Those that end below the observed sum, however they go on.
    below: BigUint,
    /// The others by their sum, end to end, so that a row is added as one long number.
    open: Vec<u64>,
}

/// `groups` are in rising order, each as its values in the sample and its values in all.
pub fn tails(groups: &[(usize, usize)], is_forced: bool) -> Result<Tails> {
    let mut pool = Pool::new(groups);
    let all = Board::new(pool.sample as u64, (pool.size() - pool.sample) as u64).count()?;
    pool.words = all.iter_u64_digits().len();
    if !is_forced {
        pool.check_cost()?;
    }
    let mut rows = vec![pool.empty_row(0, 0)?];
    rows[0].open[0] = 1;
    let mut dealt = 0;
    for &(size, score) in &pool.groups {
        rows = pool.deal(&rows, dealt, size, score)?;
        dealt += size;
    }
    let Row { below, open } = rows.swap_remove(0);
    let equal = number(&open);
    Ok(Tails { below, equal, all })
}

impl Pool {
    fn new(groups: &[(usize, usize)]) -> Self {
        let gaps = groups.windows(2).map(|pair| (pair[0].1 + pair[1].1) as i64);
        let unit = gaps.clone().fold(0, |unit, gap| gap.gcd(&unit));
        let scores = gaps.scan(0, |score, gap| {
            *score += gap / unit;
            Some(*score)
        });
        let mut pool = Self {
            groups: Vec::new(),
            lowest: vec![0],
            sample: 0,
            observed: 0,
            words: 0,
        };
        for (&(taken, size), score) in groups.iter().zip([0].into_iter().chain(scores)) {
            let before = pool.lowest[pool.size()];
            (pool.lowest).extend((1..=size as i64).map(|count| before + count * score));
            pool.groups.push((size, score));
            pool.sample += taken;
            pool.observed += taken as i64 * score;
        }
        pool
    }

    fn size(&self) -> usize {
        self.lowest.len() - 1
    }

    /// How many of the first values the sample may have.
    fn takings(&self, dealt: usize) -> RangeInclusive<usize> {
        self.sample.saturating_sub(self.size() - dealt)..=self.sample.min(dealt)
    }

    /// The least open sum, and how many there are. Any lower sum ends below the observed one.
    fn open_sums(&self, dealt: usize, taken: usize) -> (i64, usize) {
        let sum = |from: usize, count: usize| self.lowest[from + count] - self.lowest[from];
        let left = self.sample - taken;
        let least = sum(0, taken).max(self.observed - sum(self.size() - left, left));
        let most = sum(dealt - taken, taken).min(self.observed - sum(dealt, left));
        (least, (most + 1 - least).max(0) as usize)
    }

    fn empty_row(&self, dealt: usize, taken: usize) -> Result<Row> {
        let (mut row, len) = (Row::default(), self.open_sums(dealt, taken).1 * self.words);
        memory::reserve(&mut row.open, len)?;
        row.open.resize(len, 0);
        Ok(row)
    }

    /// The rows after one more group.
    fn deal(&self, rows: &[Row], dealt: usize, size: usize, score: i64) -> Result<Vec<Row>> {
        let (takings, words) = (self.takings(dealt + size), self.words);
        let next = takings
            .clone()
            .map(|taken| self.empty_row(dealt + size, taken));
        let mut next: Vec<Row> = next.collect::<Result<_>>()?;
        let mut ways = BigUint::one();
        for more in 0..=size.min(self.sample) {
            let digits = ways.to_u64_digits();
            for (taken, row) in self.takings(dealt).zip(rows) {
                if !takings.contains(&(taken + more)) {
                    continue;
                }
                go_on()?;
                let target = &mut next[taken + more - takings.start()];
                let least = self.open_sums(dealt, taken).0 + more as i64 * score;
                let offset = (least - self.open_sums(dealt + size, taken + more).0) * words as i64;
                let (closed, open) = row
                    .open
                    .split_at(row.open.len().min(-offset.min(0) as usize));
                target.below += (&row.below + sum_of(closed, words)) * &ways;
                if let Some(sums) = target.open.get_mut(offset.max(0) as usize..) {
                    let len = open.len().min(sums.len());
                    add_product(&mut sums[..len], &open[..len], &digits);
                }
            }
            ways = ways * (size - more) / (more + 1);
        }
        Ok(next)
    }

    fn check_cost(&self) -> Result {
        let (mut dealt, mut products) = (0, 0.0);
        for &(size, _) in &self.groups {
            let (next, mut held) = (self.takings(dealt + size), 0.0);
            for taken in self.takings(dealt) {
                let row = ((self.open_sums(dealt, taken).1 + 1) * self.words) as f64;
                let choices = (taken + size).min(*next.end()) + 1 - taken.max(*next.start());
                products += choices as f64 * (STATE_PRODUCTS + row * (size / 64 + 1) as f64);
                held += row;
            }
            let limit = match 2.0 * held > MOST_WORDS {
                true => "2 GiB",
                false if products > MOST_PRODUCTS => "10 min",
                false => {
                    dealt += size;
                    continue;
                }
            };
            let message = format!("with ties, these samples are past the limit of {limit}");
            let hint = "use a normal approximation, or {} to run it anyway";
            return Err(Error::too_large(message).hint(Message::naming(hint, &[Setting::Force])));
        }
        Ok(())
    }
}

/// No count carries into the next, since none exceeds the number of all splits.
fn add_product(sums: &mut [u64], counts: &[u64], factor: &[u64]) {
    for (shift, &digit) in factor.iter().enumerate() {
        let mut carry = 0;
        for (sum, &count) in sums.iter_mut().skip(shift).zip(counts) {
            let wide = u128::from(count) * u128::from(digit) + u128::from(*sum) + carry;
            (*sum, carry) = (wide as u64, wide >> 64);
        }
    }
}

fn sum_of(counts: &[u64], words: usize) -> BigUint {
    if counts.is_empty() {
        return BigUint::zero();
    }
    let mut sum = vec![0; words];
    (counts.chunks(words)).for_each(|count| add_product(&mut sum, count, &[1]));
    number(&sum)
}

fn number(words: &[u64]) -> BigUint {
    BigUint::from_bytes_le(&Vec::from_iter(
        words.iter().flat_map(|word| word.to_le_bytes()),
    ))
}
