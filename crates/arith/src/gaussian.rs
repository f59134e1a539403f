//! The coefficients of a Gaussian binomial, exactly and in one flat array of words.

use num_bigint::BigUint;

use crate::{Counted, Work, log2_lattice};

/// To add or subtract one word with its carry.
pub const GAUSSIAN_WORD_NANOS: f64 = 0.5;

/// Those of ∏ (1 − q^(long + i)) / (1 − qⁱ) for i from 1 to `short`, up to the power `highest`, which is at
/// most half the degree.
pub fn gaussian(long: u64, short: u64, highest: usize, work: &Work) -> Counted<Vec<BigUint>> {
    // Dividing first keeps every coefficient from going below 0, and none passes the sum of all.
    let words = |factors: u64| (log2_lattice(long, factors) as usize + 2).div_ceil(64);
    // Later factors are 1 up to the highest power.
    let factors = short.min(highest as u64);
    let (mut coefficients, mut width, mut len) = (vec![1u64], 1, 1);
    for factor in 1..=factors {
        // Each product is symmetric, so only its lower half is made.
        let (before, degree) = (long.saturating_mul(factor - 1), long.saturating_mul(factor));
        let (wider, longer) = (
            words(factor).max(width),
            (degree / 2).min(highest as u64) as usize + 1,
        );
        coefficients.resize(longer * wider, 0);
        for power in (0..if wider > width { len } else { 0 }).rev() {
            coefficients.copy_within(power * width..(power + 1) * width, power * wider);
            coefficients[power * wider + width..(power + 1) * wider].fill(0);
        }
        for power in len..longer.min(before.saturating_add(1).try_into().unwrap_or(usize::MAX)) {
            let mirror = before as usize - power;
            coefficients.copy_within(mirror * wider..(mirror + 1) * wider, power * wider);
        }
        (width, len) = (wider, longer);
        let stride = |powers: u64| powers.min(len as u64) as usize * width;
        add_earlier(&mut coefficients, stride(factor));
        subtract_earlier(&mut coefficients, stride(long.saturating_add(factor)));
        work.advance(2.0 * coefficients.len() as f64 * GAUSSIAN_WORD_NANOS)?;
    }
    let number = |words: &[u64]| {
        BigUint::new(
            words
                .iter()
                .flat_map(|&word| [word as u32, (word >> 32) as u32])
                .collect(),
        )
    };
    Ok(coefficients.chunks(width).map(number).collect())
}

/// No coefficient carries into the next, so the array adds up as one long number.
fn add_earlier(words: &mut [u64], stride: usize) {
    for start in (stride..words.len()).step_by(stride) {
        let (earlier, later) = words.split_at_mut(start);
        ripple(later, &earlier[start - stride..], u64::overflowing_add);
    }
}

fn subtract_earlier(words: &mut [u64], stride: usize) {
    for start in (stride..words.len()).step_by(stride).rev() {
        let (earlier, later) = words.split_at_mut(start);
        ripple(later, &earlier[start - stride..], u64::overflowing_sub);
    }
}

#[inline]
fn ripple(words: &mut [u64], terms: &[u64], operation: impl Fn(u64, u64) -> (u64, bool)) {
    let mut carry = false;
    let mut apply = |words: &mut [u64], terms: &[u64]| {
        for (word, &term) in words.iter_mut().zip(terms) {
            let (result, first) = operation(*word, term);
            let (result, second) = operation(result, carry.into());
            (*word, carry) = (result, first | second);
        }
    };
    // Within a run of fixed length the carry stays in the processor's flag.
    let len = words.len().min(terms.len());
    let ((runs, rest), (term_runs, term_rest)) = (
        words[..len].as_chunks_mut::<8>(),
        terms[..len].as_chunks::<8>(),
    );
    runs.iter_mut()
        .zip(term_runs)
        .for_each(|(run, terms)| apply(run, terms));
    apply(rest, term_rest);
}
