//! Conditions on a point: comparisons of linear forms.

use std::cmp::Ordering::{self, Equal, Greater, Less};
use std::str::FromStr;
use std::sync::Arc;

use crate::error::{Error, coordinates};
use crate::expr::{Expr, NO_VALUE, Names, Scanner, quoted};
use crate::geometry::{HalfSpace, MAX_DIMENSION, MAX_SIDE, Vector, axis_name};

/// A coefficient times a coordinate fits within this, and so must a constant.
const MAX_CONSTANT: i128 = MAX_SIDE as i128 * MAX_SIDE as i128;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Side {
    /// It has as many coordinates as its condition.
    direction: Vector,
    constant: i128,
    modulus: Option<i128>,
    /// What gives the direction and the constant, until n has a value.
    in_n: Option<Arc<Expr>>,
}

impl Side {
    /// `None` if a number is past its limit, or the expression has no value.
    fn evaluate(&mut self, expression: &Expr, n: i64) -> Option<()> {
        let form = expression.linear(MAX_DIMENSION, &[n])?;
        let (&constant, slopes) = form.split_last()?;
        let is_within = slopes
            .iter()
            .all(|slope| slope.unsigned_abs() <= MAX_SIDE as u128);
        (is_within && constant.unsigned_abs() <= MAX_CONSTANT as u128).then(|| {
            self.direction = Vector::from_fn(self.direction.len(), |axis| slopes[axis] as i64);
            self.constant = constant;
        })
    }

    fn start_at_one(&mut self) {
        self.constant += self.direction.dot(&[1; MAX_DIMENSION]);
    }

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

/// Comparisons (`= != < <= > >=`) of linear forms with whole coefficients. The coordinates are x, y, z
/// and w, or x1 to x10.
///
/// They may be chained, as in `-5<2x-3y<5`, and a comma means "and". A closing `%k` reduces its whole
/// side to 0..k−1. A number may be a term in n such as `n(n-1)/2`, for [`Self::with_n`].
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
    /// One past the last axis that it names.
    dimension: usize,
    is_from_one: bool,
    /// The n that left a side with no value.
    bad_n: Option<i64>,
}

impl Condition {
    /// Puts a value in place of n.
    #[must_use]
    pub fn with_n(mut self, n: i64) -> Self {
        for side in self.comparisons.iter_mut().flat_map(|each| &mut each.sides) {
            let Some(expression) = side.in_n.take() else {
                continue;
            };
            match side.evaluate(&expression, n) {
                Some(()) if self.is_from_one => side.start_at_one(),
                Some(()) => {}
                None => self.bad_n = Some(n),
            }
        }
        self
    }

    /// Reads coordinates as numbers of cells, which start at 1 where a board's points start at 0.
    #[must_use]
    pub fn in_cells(mut self) -> Self {
        if !std::mem::replace(&mut self.is_from_one, true) {
            let sides = self.comparisons.iter_mut().flat_map(|each| &mut each.sides);
            sides.for_each(Side::start_at_one);
        }
        self
    }

    /// Holds within all of some half-spaces, whose normals may have a length as their last coordinate.
    pub(crate) fn within(half_spaces: impl IntoIterator<Item = HalfSpace>) -> Self {
        let side = |direction, constant| Side {
            direction,
            constant,
            modulus: None,
            in_n: None,
        };
        let comparisons = Vec::from_iter(half_spaces.into_iter().map(
            |HalfSpace { normal, constant }| {
                let zero = side(Vector::zero(normal.len()), 0);
                Comparison {
                    sides: [side(normal, constant), zero],
                    allowed: &[Equal, Greater],
                }
            },
        ));
        let dimension = comparisons
            .iter()
            .map(|each| each.sides[0].direction.len())
            .max();
        Self {
            comparisons,
            text: "".into(),
            dimension: dimension.unwrap_or(0),
            is_from_one: false,
            bad_n: None,
        }
    }

    /// Reads a linear form from the byte `start` on, as the condition that it is 0 or more.
    pub(crate) fn read_form(text: &str, start: usize) -> Result<Self, Error> {
        let (mut scanner, mut dimension) = (Scanner::new(text, start), 0);
        let mut form = read_side(&mut scanner, &mut dimension)?;
        if form.modulus.is_some() || scanner.peek().is_some() {
            return Err(Scanner::new(text, start).expected("a linear form such as y or x-2y"));
        }
        form.direction = form.direction[..dimension].into();
        let mut condition = Self::within([HalfSpace {
            normal: Vector::zero(dimension),
            constant: 0,
        }]);
        (condition.comparisons[0].sides[0], condition.text) = (form, text.into());
        Ok(condition)
    }

    /// That of [`Self::read_form`].
    pub(crate) fn form(&self) -> HalfSpace {
        self.comparisons[0]
            .boundary()
            .expect("a form has no modulus")
    }

    /// One past the last axis that it names.
    pub(crate) fn dimension(&self) -> usize {
        self.dimension
    }

    /// Holds at one point alone.
    pub(crate) fn at(point: &Vector) -> Self {
        let equation = |axis| format!("{}={}", axis_name(axis, point.len()), point[axis]);
        let text = Vec::from_iter((0..point.len()).map(equation)).join(",");
        text.parse().expect("a waypoint is within the limits")
    }

    /// Checks that it has a meaning for points with so many coordinates.
    pub(crate) fn check(&self, dimension: usize) -> Result<(), Error> {
        let mut sides = self.comparisons.iter().flat_map(|each| &each.sides);
        let name = || quoted(&self.text);
        if sides.any(|side| side.in_n.is_some()) {
            let message = format!("{} uses n, which has no value", name());
            return Err(Error::lacking(message, &["for"]));
        }
        if let Some(n) = self.bad_n {
            return Err(Error::invalid(format!("at n = {n}, {} {NO_VALUE}", name())));
        }
        if self.dimension > dimension {
            let axis = axis_name(self.dimension - 1, dimension);
            let (name, own) = (name(), coordinates(dimension));
            return Err(Error::invalid(format!(
                "{name} uses {axis}, but this board's points have {own}"
            )));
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

    /// Its coefficients, constants and moduli.
    pub(crate) fn numbers(&self) -> impl Iterator<Item = i128> {
        let sides = self.comparisons.iter().flat_map(|each| &each.sides);
        sides.flat_map(|side| {
            (side.direction.iter().map(|&slope| slope.into()))
                .chain([side.constant])
                .chain(side.modulus)
        })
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
        let mut dimension = 0;
        loop {
            read_chain(&mut scanner, &mut comparisons, &mut dimension)?;
            if scanner.peek().is_none() {
                for side in comparisons.iter_mut().flat_map(|each| &mut each.sides) {
                    side.direction = side.direction[..dimension].into();
                }
                return Ok(Self {
                    comparisons,
                    text: text[start..].trim().into(),
                    dimension,
                    is_from_one: false,
                    bad_n: None,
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

fn read_chain(
    scanner: &mut Scanner,
    comparisons: &mut Vec<Comparison>,
    dimension: &mut usize,
) -> Result<(), Error> {
    let (mut left, before) = (read_side(scanner, dimension)?, comparisons.len());
    while let Some(allowed) = scanner.take_relation() {
        let right = read_side(scanner, dimension)?;
        let sides = [std::mem::replace(&mut left, right.clone()), right];
        comparisons.push(Comparison { sides, allowed });
    }
    if comparisons.len() == before {
        return Err(scanner.expected("a comparison such as <= or ="));
    }
    Ok(())
}

/// Raises `dimension` to hold every axis that the side names.
fn read_side(scanner: &mut Scanner, dimension: &mut usize) -> Result<Side, Error> {
    let (start, expression) = (*scanner, scanner.parse(Names::Coordinates)?);
    expression.check_is_linear(MAX_DIMENSION, start)?;
    let mut side = Side {
        direction: Vector::zero(MAX_DIMENSION),
        constant: 0,
        modulus: None,
        in_n: None,
    };
    let names = expression.names();
    let axes = names.iter().filter(|&&name| name < MAX_DIMENSION);
    *dimension = axes.fold(*dimension, |most, axis| most.max(axis + 1));
    if names.contains(&MAX_DIMENSION) {
        side.in_n = Some(expression.into());
    } else if side.evaluate(&expression, 0).is_none() {
        return Err(start.past_limit());
    }
    if scanner.take("%") {
        let start = *scanner;
        side.modulus = Some(scanner.power()?).filter(|&modulus| modulus > 0);
        if side.modulus.is_none() {
            return Err(start.expected("a modulus above 0"));
        }
    }
    Ok(side)
}
