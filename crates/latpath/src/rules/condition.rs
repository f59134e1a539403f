//! Conditions on a point: comparisons of linear forms.

use std::cmp::Ordering::{self, Equal, Greater, Less};
use std::str::FromStr;
use std::sync::Arc;

use super::scanner::{Scanner, quoted};
use crate::error::Error;
use crate::geometry::{Line, MAX_SIDE, Vector};

/// A coefficient times a coordinate fits within this, and so must a constant.
const MAX_CONSTANT: i128 = MAX_SIDE as i128 * MAX_SIDE as i128;

/// Brackets nest at most this deep, which bounds the parser's stack.
const MAX_DEPTH: usize = 32;

/// Each sign, with the orders of its two sides that it allows. Longer signs come first.
const RELATIONS: [(&str, &[Ordering]); 10] = [
    ("<=", &[Less, Equal]),
    (">=", &[Equal, Greater]),
    ("!=", &[Less, Greater]),
    ("==", &[Equal]),
    ("≤", &[Less, Equal]),
    ("≥", &[Equal, Greater]),
    ("≠", &[Less, Greater]),
    ("=", &[Equal]),
    ("<", &[Less]),
    (">", &[Greater]),
];

/// The coefficients of x, y and n, and a constant.
type Sum = [i128; 4];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Side {
    direction: Vector,
    n: i64,
    constant: i128,
    modulus: Option<i128>,
}

impl Side {
    fn value(&self, point: Vector) -> i128 {
        let value = self.direction.dot(point) + self.constant;
        self.modulus
            .map_or(value, |modulus| value.rem_euclid(modulus))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Comparison {
    sides: [Side; 2],
    allowed: &'static [Ordering],
}

impl Comparison {
    /// Where the left side is at least the right, unless one is reduced.
    fn boundary(&self) -> Option<Line> {
        let [left, right] = self.sides;
        let direction = left.direction - right.direction;
        (left.modulus.or(right.modulus).is_none())
            .then(|| Line::at_least(direction, right.constant - left.constant))
    }
}

/// Comparisons (`= != < <= > >=`) of linear forms in x and y, with whole coefficients.
///
/// They may be chained, as in `-5<2x-3y<5`, and a comma means "and". A closing `%k` reduces its whole
/// side to 0..k−1. A constant may be a term in n, for [`Self::with_n`].
///
/// ```
/// use latpath::{Board, Condition};
///
/// let slope: Condition = "y <= 2x".parse()?;
/// assert_eq!(Board::new(4, 8).keep(slope).count_decimal()?, "55");
/// # Ok::<(), latpath::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Condition {
    comparisons: Vec<Comparison>,
    text: Arc<str>,
    is_from_one: bool,
}

impl Condition {
    /// Puts a value in place of n.
    #[must_use]
    pub fn with_n(mut self, n: i64) -> Self {
        for side in self.sides_mut() {
            side.constant += i128::from(std::mem::take(&mut side.n)) * i128::from(n);
        }
        self
    }

    /// Reads x and y as numbers of cells, which start at 1 where a board's points start at 0.
    #[must_use]
    pub fn in_cells(mut self) -> Self {
        if !std::mem::replace(&mut self.is_from_one, true) {
            for side in self.sides_mut() {
                side.constant += side.direction.dot(Vector::new(1, 1));
            }
        }
        self
    }

    fn sides_mut(&mut self) -> impl Iterator<Item = &mut Side> {
        self.comparisons.iter_mut().flat_map(|each| &mut each.sides)
    }

    /// Holds at one point alone.
    pub(crate) fn at(point: Vector) -> Self {
        let text = format!("x={},y={}", point.x, point.y);
        text.parse().expect("a waypoint is within the limits")
    }

    pub(crate) fn check_has_no_n(&self) -> Result<(), Error> {
        let mut sides = self.comparisons.iter().flat_map(|each| each.sides);
        if sides.any(|side| side.n != 0) {
            let message = format!("{} uses n, which has no value", quoted(&self.text));
            return Err(Error::lacking(message, &["for"]));
        }
        Ok(())
    }

    pub(crate) fn holds(&self, point: Vector) -> bool {
        self.comparisons
            .iter()
            .all(|Comparison { sides, allowed }| {
                allowed.contains(&sides[0].value(point).cmp(&sides[1].value(point)))
            })
    }

    /// For each comparison, the line on which it can change, or `None` if it can anywhere.
    pub(crate) fn boundaries(&self) -> impl Iterator<Item = Option<Line>> {
        self.comparisons.iter().map(Comparison::boundary)
    }

    /// Adds the half-planes whose intersection this is.
    pub(crate) fn push_lines(&self, lines: &mut Vec<Line>) -> Result<(), Error> {
        self.check_has_no_n()?;
        for comparison in &self.comparisons {
            let allows = |order| comparison.allowed.contains(&order);
            let Some(Line { normal, constant }) =
                (comparison.boundary()).filter(|_| !(allows(Less) && allows(Greater)))
            else {
                let message = format!(
                    "{} is no linear inequality, as it has != or %; a statistic such as \"at x%2=1\" can name the points to avoid",
                    quoted(&self.text)
                );
                return Err(Error::lacking(message, &["avoid"]));
            };
            let gap = i128::from(!allows(Equal));
            if !allows(Less) {
                lines.push(Line::at_least(normal, gap - constant));
            }
            if !allows(Greater) {
                lines.push(Line::at_most(normal, -gap - constant));
            }
        }
        Ok(())
    }

    /// Reads the rest of `text` from the byte `start`.
    pub(crate) fn read(text: &str, start: usize) -> Result<Self, Error> {
        let (mut scanner, mut comparisons) = (Scanner::new(text, start), Vec::new());
        loop {
            read_chain(&mut scanner, &mut comparisons)?;
            if scanner.peek().is_none() {
                return Ok(Self {
                    comparisons,
                    text: text[start..].trim().into(),
                    is_from_one: false,
                });
            }
            if !scanner.take(",") {
                return Err(scanner.expected("a comparison, a comma or the end"));
            }
        }
    }
}

impl FromStr for Condition {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::read(text, 0)
    }
}

fn read_chain(scanner: &mut Scanner, comparisons: &mut Vec<Comparison>) -> Result<(), Error> {
    let (mut left, before) = (read_side(scanner)?, comparisons.len());
    while let Some(&(_, allowed)) = RELATIONS.iter().find(|(sign, _)| scanner.take(sign)) {
        let right = read_side(scanner)?;
        let sides = [std::mem::replace(&mut left, right), right];
        comparisons.push(Comparison { sides, allowed });
    }
    if comparisons.len() == before {
        return Err(scanner.expected("a comparison such as <= or ="));
    }
    Ok(())
}

fn read_side(scanner: &mut Scanner) -> Result<Side, Error> {
    let [x, y, n, constant] = read_sum(scanner, 0)?;
    let mut modulus = None;
    if scanner.take("%") {
        let start = *scanner;
        modulus = Some(scanner.number()?).filter(|&modulus| modulus > 0);
        if modulus.is_none() {
            return Err(start.expected("a modulus above 0"));
        }
    }
    Ok(Side {
        direction: Vector::new(x as i64, y as i64),
        n: n as i64,
        constant,
        modulus,
    })
}

fn read_sum(scanner: &mut Scanner, depth: usize) -> Result<Sum, Error> {
    let (mut sum, mut sign) = ([0; 4], scanner.take_sign().or(Some(1)));
    while let Some(factor) = sign {
        let (start, term) = (*scanner, read_product(scanner, depth)?);
        let added = std::array::from_fn(|index| sum[index] + factor * term[index]);
        sum = within_limits(added, start)?;
        sign = scanner.take_sign();
    }
    Ok(sum)
}

fn read_product(scanner: &mut Scanner, depth: usize) -> Result<Sum, Error> {
    let start = *scanner;
    let mut product = read_factor(scanner, depth)?;
    loop {
        if let Some('^' | '²' | '/') = scanner.peek() {
            return Err(start.fault("this term is not linear with a whole coefficient"));
        }
        if !scanner.take("*") && !scanner.peek().is_some_and(|next| "xynXYN(".contains(next)) {
            return Ok(product);
        }
        let scaled = match (product, read_factor(scanner, depth)?) {
            ([0, 0, 0, number], sum) | (sum, [0, 0, 0, number]) => {
                sum.map(|part| part.saturating_mul(number))
            }
            _ => return Err(start.fault("this term is not linear, as it multiplies variables")),
        };
        product = within_limits(scaled, start)?;
    }
}

fn read_factor(scanner: &mut Scanner, depth: usize) -> Result<Sum, Error> {
    let start = *scanner;
    match scanner
        .take_any("xynXYN(")
        .map(|taken| taken.to_ascii_lowercase())
    {
        Some('x') => Ok([1, 0, 0, 0]),
        Some('y') => Ok([0, 1, 0, 0]),
        Some('n') => Ok([0, 0, 1, 0]),
        Some(_) if depth == MAX_DEPTH => Err(start.fault("the brackets nest too deeply")),
        Some(_) => {
            let sum = read_sum(scanner, depth + 1)?;
            scanner.expect(")").map(|()| sum)
        }
        None if scanner.peek().is_some_and(|next| next.is_ascii_digit()) => {
            within_limits([0, 0, 0, scanner.number()?], start)
        }
        None => Err(start.expected("x, y or a number")),
    }
}

fn within_limits(sum: Sum, start: Scanner) -> Result<Sum, Error> {
    let [x, y, n, constant] = sum.map(i128::saturating_abs);
    match x.max(y).max(n) <= MAX_SIDE.into() && constant <= MAX_CONSTANT {
        true => Ok(sum),
        false => Err(start.past_limit()),
    }
}
