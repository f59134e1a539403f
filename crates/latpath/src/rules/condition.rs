//! Conditions on a point: comparisons of linear forms.

use std::cmp::Ordering::{self, Equal, Greater, Less};
use std::str::FromStr;
use std::sync::Arc;

use crate::error::Error;
use crate::expr::{Scanner, quoted};
use crate::geometry::{HalfSpace, MAX_SIDE, Vector};

/// A coefficient times a coordinate fits within this, and so must a constant.
const MAX_CONSTANT: i128 = MAX_SIDE as i128 * MAX_SIDE as i128;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Side {
    direction: Vector,
    n: i64,
    constant: i128,
    modulus: Option<i128>,
}

impl Side {
    fn value(&self, point: &[i64]) -> i128 {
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
    fn boundary(&self) -> Option<HalfSpace> {
        let [left, right] = &self.sides;
        let direction = &left.direction - &right.direction;
        (left.modulus.or(right.modulus).is_none())
            .then(|| HalfSpace::at_least(&direction, right.constant - left.constant))
    }

    /// The half-spaces in which it holds, or else fails, unless that is no convex set.
    fn half_spaces(&self, holds: bool) -> Option<Vec<HalfSpace>> {
        let allows = |order| self.allowed.contains(&order) == holds;
        let HalfSpace { normal, constant } = self.boundary()?;
        let gap = i128::from(!allows(Equal));
        let above = (!allows(Less)).then(|| HalfSpace::at_least(&normal, gap - constant));
        let below = (!allows(Greater)).then(|| HalfSpace::at_most(&normal, -gap - constant));
        Some(Vec::from_iter(above.into_iter().chain(below))).filter(|sides| !sides.is_empty())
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
                side.constant += side.direction.dot(&[1, 1]);
            }
        }
        self
    }

    fn sides_mut(&mut self) -> impl Iterator<Item = &mut Side> {
        self.comparisons.iter_mut().flat_map(|each| &mut each.sides)
    }

    /// Holds at one point alone.
    pub(crate) fn at(point: &Vector) -> Self {
        let text = format!("x={},y={}", point[0], point[1]);
        text.parse().expect("a waypoint is within the limits")
    }

    pub(crate) fn check_has_no_n(&self) -> Result<(), Error> {
        let mut sides = self.comparisons.iter().flat_map(|each| &each.sides);
        if sides.any(|side| side.n != 0) {
            let message = format!("{} uses n, which has no value", quoted(&self.text));
            return Err(Error::lacking(message, &["for"]));
        }
        Ok(())
    }

    pub(crate) fn holds(&self, point: &[i64]) -> bool {
        self.comparisons
            .iter()
            .all(|Comparison { sides, allowed }| {
                allowed.contains(&sides[0].value(point).cmp(&sides[1].value(point)))
            })
    }

    /// The directions in which a point must move to change it.
    pub(crate) fn directions(&self) -> impl Iterator<Item = Vector> {
        self.comparisons
            .iter()
            .flat_map(|each| match each.boundary() {
                Some(boundary) => vec![boundary.normal],
                None => Vec::from_iter(each.sides.iter().map(|side| side.direction.clone())),
            })
    }

    /// The boundaries at which it can change for a point that moves `along`, unless it can anywhere.
    pub(crate) fn boundaries(&self, along: &Vector) -> Option<Vec<HalfSpace>> {
        let is_steady = |side: &Side| {
            let change = side.direction.dot(along);
            side.modulus.map_or(change, |modulus| change % modulus) == 0
        };
        let changing = (self.comparisons.iter()).filter(|each| !each.sides.iter().all(is_steady));
        changing.map(Comparison::boundary).collect()
    }

    /// The half-spaces whose intersection it is, unless it has `!=` or `%`.
    pub(crate) fn half_spaces(&self) -> Option<Vec<HalfSpace>> {
        let each = self.comparisons.iter().map(|each| each.half_spaces(true));
        Some(each.collect::<Option<Vec<_>>>()?.concat())
    }

    /// The same for the points at which it fails.
    pub(crate) fn outside(&self) -> Option<Vec<HalfSpace>> {
        match &self.comparisons[..] {
            [only] => only.half_spaces(false),
            _ => None,
        }
    }

    /// Its half-spaces, for a rule that takes nothing else.
    pub(crate) fn inequalities(&self) -> Result<Vec<HalfSpace>, Error> {
        self.check_has_no_n()?;
        self.half_spaces().ok_or_else(|| {
            let message = format!(
                "{} is no linear inequality, as it has != or %; a statistic such as \"at x%2=1\" can name the points to avoid",
                quoted(&self.text)
            );
            Error::lacking(message, &["avoid"])
        })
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
    while let Some(allowed) = scanner.take_relation() {
        let right = read_side(scanner)?;
        let sides = [std::mem::replace(&mut left, right.clone()), right];
        comparisons.push(Comparison { sides, allowed });
    }
    if comparisons.len() == before {
        return Err(scanner.expected("a comparison such as <= or ="));
    }
    Ok(())
}

fn read_side(scanner: &mut Scanner) -> Result<Side, Error> {
    let (start, mut form) = (*scanner, scanner.linear_form("xyn")?);
    let constant = form
        .pop()
        .filter(|constant| constant.unsigned_abs() <= MAX_CONSTANT as u128);
    let coefficients = form.iter().map(|&value| i64::try_from(value).ok());
    let coefficients: Option<Vector> = coefficients
        .map(|value| value.filter(|value| value.unsigned_abs() <= MAX_SIDE as u64))
        .collect();
    let (Some(constant), Some([direction @ .., n])) = (constant, coefficients.as_deref()) else {
        return Err(start.past_limit());
    };
    let mut modulus = None;
    if scanner.take("%") {
        let start = *scanner;
        modulus = Some(scanner.power()?).filter(|&modulus| modulus > 0);
        if modulus.is_none() {
            return Err(start.expected("a modulus above 0"));
        }
    }
    Ok(Side {
        direction: direction.into(),
        n: *n,
        constant,
        modulus,
    })
}
