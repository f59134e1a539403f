//! Lowest terms. `Fraction` would find them with the GIL held and deaf to Ctrl-C, for seconds once the
//! counts have a million bits.

use latpath::BigUint;
use latpath_text::{Error, Message, Result, Setting};
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{ToPrimitive, Zero};

use crate::running::go_on;

/// The leading bits that Euclid's steps are taken on. With a cofactor added, they fit in an `i128`.
const LEADING_BITS: u64 = 124;

/// The time is quadratic, and two terms of this length take about the ten minutes that a count may.
const MOST_BITS: u64 = 20_000_000;

/// The denominator is not 0.
pub fn lowest_terms(
    numerator: &BigUint,
    denominator: &BigUint,
    is_forced: bool,
) -> Result<[BigUint; 2]> {
    let bits = numerator.bits().min(denominator.bits());
    if bits > MOST_BITS && !is_forced {
        let message = format!("a fraction of {bits} bits would take over 10 min to reduce");
        let hint = "try a smaller board, or {} to run it anyway";
        return Err(Error::too_large(message).hint(Message::naming(hint, &[Setting::Force])));
    }
    let divisor = gcd(numerator.max(denominator), numerator.min(denominator))?;
    Ok([numerator / &divisor, denominator / &divisor])
}

/// Lehmer's method. The binary one of `num-bigint` takes a pass for each bit, and cannot be stopped.
fn gcd(larger: &BigUint, smaller: &BigUint) -> Result<BigUint> {
    let [mut larger, mut smaller] = [larger, smaller].map(|value| BigInt::from(value.clone()));
    while !smaller.is_zero() {
        go_on()?;
        let shift = larger.bits().saturating_sub(LEADING_BITS);
        let leading = [&larger, &smaller].map(|value| (value >> shift).to_i128().unwrap_or(0));
        [larger, smaller] = match certain_steps(leading) {
            [[_, 0], _] => [smaller.clone(), larger.mod_floor(&smaller)],
            rows => rows.map(|[first, second]| &larger * first + &smaller * second),
        };
    }
    Ok(larger.into_parts().1)
}

/// The product of those of Euclid's steps whose quotients the lower bits cannot change. It is Algorithm L
/// of Knuth's section 4.5.2.
fn certain_steps([mut larger, mut smaller]: [i128; 2]) -> [[i128; 2]; 2] {
    let (mut upper, mut lower) = ([1, 0], [0, 1]);
    loop {
        let quotients = [0, 1].map(|end| (larger + upper[end]).checked_div(smaller + lower[end]));
        let quotient = match quotients {
            [Some(first), Some(second)] if first == second => first,
            _ => return [upper, lower],
        };
        (upper, lower) = (lower, [0, 1].map(|end| upper[end] - quotient * lower[end]));
        (larger, smaller) = (smaller, larger - quotient * smaller);
    }
}
