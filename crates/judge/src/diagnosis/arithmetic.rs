//! Models of the faults of arithmetic, which a solution to any problem may have.

use std::collections::BTreeSet;
use std::rc::Rc;

use latpath::{BigInt, BigUint, Board, Modulus};
use num_integer::Integer;
use num_traits::{CheckedSub, ToPrimitive, Zero};

use crate::case::Case;
use crate::lessons::fault::Fault;
use crate::lessons::model::{Model, Width, exact, residue, wrapped};
use crate::problem::suite::Suite;
use crate::trial::Trial;

/// The moduli that come by habit, and by a 0 too few or too many. One wrong count shows these.
const USUAL_MODULI: [u64; 5] = [
    1_000_000_007,
    1_000_000_009,
    998_244_353,
    100_000_007,
    10_000_000_007,
];

/// Any other modulus is read from at least so many different errors, and at most so many.
const FEWEST_ERRORS: usize = 3;
const MOST_ERRORS: usize = 16;

/// Those errors may share a factor of up to this by chance.
const LARGEST_STRAY_FACTOR: u64 = 1000;

/// For a program that has printed these wrong and right counts, which the judge may reduce.
pub fn models<'a>(
    suite: &'a Suite,
    is_reduced: bool,
    wrong: &[Rc<Trial>],
    right: &[Rc<Trial>],
) -> Vec<Model<'a>> {
    let mut models = vec![Model::count_by_count(
        Fault::Rounding,
        |_, _, [expected, found]| expected == found || is_rounded(expected, found),
    )];
    let (fault, widths) = match is_reduced {
        true => (Fault::ModulusForgotten, &[64, 32][..]),
        false => (Fault::Overflow32, &[32][..]),
    };
    if is_reduced {
        models.push(Model::count_by_count(fault, move |case, _, counts| {
            counts[0] == counts[1] || is_unreduced(suite.modulus_of(case), counts) == Some(true)
        }));
    }
    for width in widths
        .iter()
        .flat_map(|&bits| [(bits, true), (bits, false)])
    {
        models
            .extend([false, true].map(|reduces_last| wrapping(suite, fault, width, reduces_last)));
    }
    let moduli = USUAL_MODULI
        .into_iter()
        .chain(apparent_modulus(suite, wrong, right));
    models.extend(moduli.flat_map(Modulus::new).map(|modulus| {
        Model::printing(Fault::OtherModulus(modulus.get()), move |case| {
            let answer = |board: &Board| Some(residue(board, &modulus)?.to_string());
            suite.problem.boards(case).iter().map(answer).collect()
        })
    }));
    models
}

/// A modulus divides each difference from the exact count, and is above all that was printed.
fn apparent_modulus(suite: &Suite, wrong: &[Rc<Trial>], right: &[Rc<Trial>]) -> Option<u64> {
    let printed = |trial: &Rc<Trial>| {
        let [_, found] = trial.counts();
        found
            .into_iter()
            .map(|count| count.parse::<u64>().ok())
            .collect::<Option<Vec<_>>>()
    };
    let largest = wrong.iter().chain(right).try_fold(0, |largest, trial| {
        Some(printed(trial)?.into_iter().fold(largest, u64::max))
    })?;
    let answers = wrong.iter().flat_map(|trial| {
        suite
            .problem
            .boards(&trial.case)
            .into_iter()
            .zip(printed(trial).unwrap_or_default())
    });
    let (mut errors, mut shared) = (BTreeSet::new(), BigUint::ZERO);
    for (count, found) in answers.map_while(|(board, found)| Some((exact(&board)?, found))) {
        let error = count.checked_sub(&found.into())?;
        if !error.is_zero() {
            shared = Some(shared.gcd(&error)).filter(|shared| *shared > largest.into())?;
            // Zeros fit many faults.
            errors.extend((found > 0).then_some(error));
        }
        if errors.len() == MOST_ERRORS {
            break;
        }
    }
    let shared = shared.to_u64().filter(|_| errors.len() >= FEWEST_ERRORS)?;
    let is_known = |modulus: &u64| shared.is_multiple_of(*modulus);
    let mut factors = 1..=(shared / (largest + 1)).min(LARGEST_STRAY_FACTOR);
    let modulus = shared / factors.rfind(is_known)?;
    (!USUAL_MODULI
        .iter()
        .chain(&[1 << 32])
        .any(|known| is_known(known) && *known > largest))
    .then_some(modulus)
}

fn is_unreduced(modulus: Option<u64>, [expected, found]: [&str; 2]) -> Option<bool> {
    let difference = found.parse::<BigInt>().ok()? - expected.parse::<BigInt>().ok()?;
    Some((&difference % modulus?).is_zero() && !difference.is_zero())
}

/// A program that adds in a fixed width, and takes the modulus only at the end or not at all.
fn wrapping(suite: &Suite, fault: Fault, width: Width, reduces_last: bool) -> Model<'_> {
    Model::printing(fault, move |case: &Case| {
        let modulus = suite.modulus_of(case).filter(|_| reduces_last);
        let answer = |board: &Board| {
            let word = wrapped(
                exact(board)?.iter_u64_digits().next().unwrap_or(0).into(),
                width,
            );
            Some(
                modulus
                    .map_or(word, |modulus| word % i128::from(modulus))
                    .to_string(),
            )
        };
        suite.problem.boards(case).iter().map(answer).collect()
    })
}

/// Whether `found` is a floating-point number that is close to `expected`.
fn is_rounded(expected: &str, found: &str) -> bool {
    let (Ok(true_value), Ok(value)) = (expected.parse::<f64>(), found.parse::<f64>()) else {
        return false;
    };
    let error = (value - true_value).abs() / true_value.max(1.0);
    match found.parse::<BigUint>() {
        Ok(whole) => {
            let significant_bits = whole.bits() - whole.trailing_zeros().unwrap_or(0);
            let is_double = significant_bits <= 53 && error < 1e-12;
            let is_single =
                significant_bits <= 24 && error < 1e-5 && whole.to_f32() > Some(16_777_216.0);
            error > 0.0 && is_single || is_double && whole.to_string() != expected
        }
        // Such as 1617.000000 or 1.37847e+11.
        Err(_) => found.contains(['.', 'e', 'E']) && error < 1e-5,
    }
}
