//! How likely each step is.

use std::str::FromStr;

use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::Pow;

use super::step_syntax::{LETTERS, Symbol};
use super::steps::Steps;
use crate::error::Error;
use crate::expr::Scanner;

/// A number has at most this many digits, and an exponent of at most this size.
const MOST_DIGITS: usize = 1000;

/// The chances of some steps, as decimals or fractions: `U=0.49`, `W=3/5 T=1e-3`. They are exact. Steps that it
/// does not name share the rest equally, and a step's moves share its chance equally.
///
/// ```
/// let series = latpath::Board::plane().steps("W=1,0 L=0,1".parse()?).chance("W=0.6".parse()?);
/// let won = series.stop("x=4".parse()?).stop("y=4".parse()?).target(4, ..);
/// assert_eq!(won.ratios(&latpath::Options::new())?.decimals()?, ["0.710208"]);
/// # Ok::<(), latpath::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Odds(Vec<(Symbol, [BigUint; 2])>);

/// The chance of each move, over one denominator.
#[derive(Debug, PartialEq, Eq)]
pub struct Shares {
    /// For one move of each symbol, in order.
    numerators: Vec<(Symbol, BigUint)>,
    pub denominator: BigUint,
}

impl Shares {
    pub fn of(&self, symbol: Symbol) -> &BigUint {
        &self.numerators[self.numerators.partition_point(|(own, _)| *own < symbol)].1
    }
}

impl Odds {
    pub(crate) fn shares(&self, steps: &Steps) -> Result<Shares, Error> {
        let fault = |what: String| Err(Error::invalid(what));
        if steps.has_rays() {
            return fault("a step with an open range or a * has endlessly many moves, which cannot share its odds".into());
        }
        if let Some((unknown, _)) = self
            .0
            .iter()
            .find(|(named, _)| steps.symbols().all(|own| own != *named))
        {
            let letter = String::from_iter(unknown.letter());
            return fault(format!(
                "the odds name {letter}, which is not among the steps {}",
                steps.name()
            ));
        }
        let whole = self
            .0
            .iter()
            .fold(BigUint::ONE, |whole, (_, [_, below])| whole.lcm(below));
        let named: BigUint = self
            .0
            .iter()
            .map(|(_, [above, below])| above * &whole / below)
            .sum();
        let others = steps.symbols().count() - self.0.len();
        if named > whole || others == 0 && named < whole {
            let (divisor, side) = (
                named.gcd(&whole),
                if named > whole { "more" } else { "less" },
            );
            return fault(format!(
                "the odds add up to {}/{}, which is {side} than 1",
                &named / &divisor,
                whole / &divisor
            ));
        }
        let rest = [&whole - named, whole * others];
        let each = Vec::from_iter(steps.moves().chunk_by(|a, b| a.symbol == b.symbol).map(
            |moves| {
                let named = self.0.iter().find(|(named, _)| *named == moves[0].symbol);
                let [above, below] = named.map_or(&rest, |(_, odds)| odds);
                let (below, divisor) = (below * moves.len(), above.gcd(&(below * moves.len())));
                (moves[0].symbol, above / &divisor, below / divisor)
            },
        ));
        let denominator = each
            .iter()
            .fold(BigUint::ONE, |whole, (.., below)| whole.lcm(below));
        let scaled = |(symbol, above, below)| (symbol, above * &denominator / below);
        Ok(Shares {
            numerators: each.into_iter().map(scaled).collect(),
            denominator,
        })
    }
}

impl FromStr for Odds {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (mut scanner, mut odds) = (Scanner::new(text, 0), Vec::new());
        while scanner.peek().is_some() {
            let start = scanner;
            let symbol = scanner.take_any(LETTERS).and_then(Symbol::of);
            let symbol = symbol
                .ok_or_else(|| start.expected("a step's capital and its odds, as in U=0.49"))?;
            if odds.iter().any(|(known, _)| *known == symbol) {
                return Err(start.fault("this step already has odds"));
            }
            scanner.expect("=")?;
            let [mut above, mut below] = read_decimal(&mut scanner)?;
            if scanner.take("/") {
                let [divisor, scale] = read_decimal(&mut scanner)?;
                (above, below) = (above * scale, below * divisor);
            }
            if below == BigUint::ZERO {
                return Err(start.fault("these odds divide by 0"));
            }
            odds.push((symbol, [above, below]));
            scanner.take_any(",;");
        }
        Ok(Self(odds))
    }
}

/// Its numerator and its denominator.
fn read_decimal(scanner: &mut Scanner) -> Result<[BigUint; 2], Error> {
    scanner.peek();
    let (start, number) = (
        *scanner,
        scanner.take_while(|next| next.is_ascii_digit() || next == '.'),
    );
    let (whole, decimals) = number.split_once('.').unwrap_or((number, ""));
    let mut exponent = Some(0);
    // A capital that names the next step has its = next.
    if matches!(
        scanner.rest().as_bytes(),
        [b'e' | b'E', b'0'..=b'9' | b'+' | b'-', ..]
    ) {
        scanner.take_any("eE");
        let sign = scanner.take_sign().unwrap_or(1) as i64;
        exponent = scanner
            .take_while(|next| next.is_ascii_digit())
            .parse::<i64>()
            .ok()
            .map(|size| sign * size);
    }
    let exponent = exponent
        .filter(|exponent| number.len().max(exponent.unsigned_abs() as usize) <= MOST_DIGITS);
    let digits = exponent.and_then(|_| format!("{whole}{decimals}").parse::<BigUint>().ok());
    let (Some(digits), Some(exponent)) = (digits, exponent) else {
        return Err(start.expected("odds such as 0.49, 1e-3 or 1/6, with up to 1000 digits"));
    };
    let (shift, power) = (exponent - decimals.len() as i64, |size: i64| {
        Pow::pow(BigUint::from(10u8), size.max(0) as u64)
    });
    Ok([digits * power(shift), power(-shift)])
}
