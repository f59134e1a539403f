//! Ranks paths by counting the ways to finish each prefix. A path is the letters of its steps.

use latpath_arith::Work;
use num_bigint::BigUint;

use super::alphabet::Letter;
use super::cursor::Cursor;
use crate::arithmetic::Counted;

/// About how many times faster leaps are than single steps, checked on a board of 10⁵×10⁵.
pub const LEAP_GAIN: f64 = 10.0;

/// After a leap fails, this many steps are taken singly.
const STEPS_BETWEEN_TRIES: usize = 64;

/// The path whose rank, which is below the count, is `rank`.
pub fn nth(mut prefix: Cursor, mut rank: BigUint, work: &Work) -> Counted<Vec<Letter>> {
    let (mut word, mut next_try) = (Vec::new(), 0);
    'longer: loop {
        if word.len() >= next_try {
            if let Some(leap) = prefix.leap(&rank) {
                work.advance(leap.letters.len() as f64 * prefix.step_nanos() / LEAP_GAIN)?;
                word.extend(leap.letters);
                (prefix, rank) = (leap.end, leap.rank);
                continue;
            }
            next_try = word.len() + STEPS_BETWEEN_TRIES;
        }
        // A path comes before those that go on from it.
        if prefix.is_path() {
            if rank == BigUint::ZERO {
                return Ok(word);
            }
            rank -= 1u8;
        }
        work.advance(prefix.step_nanos())?;
        for &letter in prefix.letters {
            let next = prefix.after(letter);
            let ways = next.ways();
            if rank < ways {
                word.push(letter);
                prefix = next;
                continue 'longer;
            }
            rank -= ways;
        }
        unreachable!("the ways after each step add up to the prefix's");
    }
}

/// The rank of a valid path.
pub fn rank(mut prefix: Cursor, word: &[Letter], work: &Work) -> Counted<BigUint> {
    let mut rank = BigUint::ZERO;
    for &letter in word {
        rank += u8::from(prefix.is_path());
        for &earlier in prefix
            .letters
            .iter()
            .take_while(|&&earlier| earlier < letter)
        {
            rank += prefix.after(earlier).ways();
        }
        prefix = prefix.after(letter);
        work.advance(prefix.step_nanos())?;
    }
    Ok(rank)
}
