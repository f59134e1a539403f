//! Adds one stretch of words to another, a vector at a time.

use std::ops::Range;

use fearless_simd::Simd;

use super::Packed;
use crate::simd::LANES;

pub const CACHE_LINE_BYTES: usize = 64;

/// The last vector may overlap the one before, which spares a loop over single words.
#[inline(always)]
pub fn add_words<V: Simd, S: Packed>(
    simd: V,
    sums: &mut [S::Value],
    words: &[S::Value],
    semiring: &S,
) {
    let (Some(last), Some(last_words)) = (sums.last_chunk::<LANES>(), words.last_chunk()) else {
        for (sum, word) in sums.iter_mut().zip(words) {
            semiring.add(sum, word);
        }
        return;
    };
    let mut last = last.clone();
    semiring.add_lanes(simd, &mut last, last_words);
    for (sums, words) in sums.as_chunks_mut().0.iter_mut().zip(words.as_chunks().0) {
        semiring.add_lanes(simd, sums, words);
    }
    let start = sums.len() - LANES;
    sums[start..].clone_from_slice(&last);
}

/// Adds to each word among `sums` the one that lay `distance` places on, before any changed.
#[inline(always)]
pub fn add_within<V: Simd, S: Packed>(
    simd: V,
    words: &mut [S::Value],
    sums: Range<usize>,
    distance: isize,
    semiring: &S,
) {
    // Whole vectors start on a cache line.
    let skipped = words[sums.start..]
        .as_ptr()
        .align_offset(CACHE_LINE_BYTES)
        .min(sums.len());
    let start = sums.start + skipped;
    let long_end = sums.end - (sums.end - start) % (4 * LANES);
    let end = sums.end - (sums.end - start) % LANES;
    let mut parts = [
        (sums.start..start, 1),
        (start..long_end, 4 * LANES),
        (long_end..end, LANES),
        (end..sums.end, 1),
    ];
    if distance < 0 {
        parts.reverse();
    }
    for (part, width) in parts {
        match width {
            1 => add_chunks::<_, _, 1>(simd, words, part, distance, semiring),
            LANES => add_chunks::<_, _, LANES>(simd, words, part, distance, semiring),
            _ => add_chunks::<_, _, { 4 * LANES }>(simd, words, part, distance, semiring),
        }
    }
}

/// So many words at a time, in the order in which each is read before it changes.
#[inline(always)]
fn add_chunks<V: Simd, S: Packed, const WIDTH: usize>(
    simd: V,
    words: &mut [S::Value],
    sums: Range<usize>,
    distance: isize,
    semiring: &S,
) {
    for done in (0..sums.len()).step_by(WIDTH) {
        let index = if distance < 0 {
            sums.end - WIDTH - done
        } else {
            sums.start + done
        };
        let addends = words[index.wrapping_add_signed(distance)..].first_chunk::<WIDTH>();
        let addends = addends.expect("they are in the row").clone();
        let sums = &mut words[index..][..WIDTH];
        for (sums, words) in sums.as_chunks_mut().0.iter_mut().zip(addends.as_chunks().0) {
            semiring.add_lanes(simd, sums, words);
        }
        if WIDTH == 1 {
            semiring.add(&mut sums[0], &addends[0]);
        }
    }
}
