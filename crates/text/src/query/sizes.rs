//! The boards that a command is asked about: the values of n, and the sizes that go with them.

use std::ops::RangeInclusive;

use latpath::expr::NO_VALUE;
use latpath::{Board, Targets};

use super::term::Term;
use crate::error::{Error, Result};
use crate::export::Layout;
use crate::message::Message;
use crate::number::{Quantity, parse_range, split_range, suggest_range};
use crate::setting::Setting;
use crate::wording::{printable, quoted};

/// A term that is not linear is checked at each n, which takes about a second for this many.
const MOST_CHECKED: u64 = 10_000_000;

/// A row of boards for each n. Only a range of M puts more than one in a row.
pub struct Sizes {
    numbers: RangeInclusive<u64>,
    /// Whether rules may use n.
    pub binds_n: bool,
    /// Whether a board goes by its N and M, and not by its n.
    pub is_by_size: bool,
    /// The first board of a row, and the smallest that holds all, in steps. A grid and a whole space
    /// have no sides.
    sides: Vec<Term>,
    largest: Vec<u64>,
    columns: u64,
    pub layout: Layout,
}

/// One of the boards.
#[derive(Clone, Copy)]
pub struct Case {
    pub n: u64,
    column: u64,
}

impl Sizes {
    /// One board, with no n.
    pub fn single(sides: &[u64]) -> Self {
        Self {
            numbers: 0..=0,
            binds_n: false,
            is_by_size: sides.len() == 2,
            sides: sides
                .iter()
                .map(|&side| Term::constant(side.into()))
                .collect(),
            largest: sides.to_vec(),
            columns: 1,
            layout: Layout::Single,
        }
    }

    /// With no sides yet.
    fn over((numbers, is_range): (RangeInclusive<u64>, bool)) -> Self {
        Self {
            numbers,
            binds_n: true,
            layout: if is_range {
                Layout::ByN
            } else {
                Layout::Single
            },
            ..Self::single(&[])
        }
    }

    /// Sides that give n its values: those of the first, or outside the plane those of the one range.
    /// `origin` is 1 if sizes count cells.
    pub fn parse(texts: &[impl AsRef<str>], origin: u64) -> Result<Self> {
        let (texts, is_planar) = (
            Vec::from_iter(texts.iter().map(AsRef::as_ref)),
            texts.len() == 2,
        );
        let is_range = |text: &&str| split_range(text).is_some();
        let leader = texts
            .iter()
            .position(is_range)
            .filter(|_| !is_planar)
            .unwrap_or(0);
        let numbers = parse_range(texts[leader], Quantity::size("n", origin))?;
        let mut sizes = Self {
            binds_n: numbers.1 || texts.iter().any(|text| Term::is_in(text)),
            is_by_size: is_planar,
            ..Self::over(numbers)
        };
        for (axis, text) in texts.iter().enumerate() {
            let name = if is_planar { "m" } else { "a side" };
            match text {
                _ if axis == leader => sizes.add_side(Term::N, "n", text, origin)?,
                _ if is_planar && is_range(text) && !Term::is_in(text) => {
                    sizes.add_columns(text, origin)?
                }
                _ if is_range(text) && !is_planar => {
                    let error = Error::invalid(format!(
                        "{} is a second range, but tables are only for the plane",
                        quoted(text)
                    ));
                    return Err(error.hint("write a number or a term such as 2n"));
                }
                _ => sizes.add_side(
                    Term::parse(text, Quantity::size(name, origin))
                        .map_err(|error| suggest_range(error, text))?,
                    name,
                    text,
                    origin,
                )?,
            }
        }
        Ok(sizes)
    }

    /// The values of n that a setting gives, and any sides as terms in it.
    pub fn parse_for(range: &str, setting: Setting, texts: &[String], origin: u64) -> Result<Self> {
        let numbers = parse_range(range, Quantity::side("n")).map_err(|error| match setting {
            Setting::Size => error.caused_by(setting),
            _ => error.in_value_of(setting),
        });
        let mut sizes = Self::over(numbers?);
        for (axis, text) in texts.iter().enumerate() {
            let name = if texts.len() == 2 {
                ["N", "M"][axis]
            } else {
                "a side"
            };
            if split_range(text).is_some() {
                let found = format!("but {name} is the range {}", quoted(text));
                let message = Message::naming("{} gives the only range, ", &[Setting::For]);
                return Err(Error::invalid(message.then(found))
                    .hint("write a number or a term such as 2n")
                    .caused_by(Setting::Size));
            }
            sizes.add_side(
                Term::parse(text, Quantity::size(name, origin))?,
                name,
                text,
                origin,
            )?;
        }
        Ok(sizes)
    }

    fn add_columns(&mut self, text: &str, origin: u64) -> Result {
        let (sides, _) = parse_range(text, Quantity::size("m", origin))?;
        self.sides
            .push(Term::constant((sides.start() - origin).into()));
        self.largest.push(sides.end() - origin);
        self.columns = sides.end() - sides.start() + 1;
        self.layout = match self.layout {
            Layout::Single => Layout::ByM,
            _ => Layout::Table {
                columns: self.columns,
            },
        };
        Ok(())
    }

    /// The side must be valid for every n.
    fn add_side(&mut self, term: Term, name: &str, text: &str, origin: u64) -> Result {
        let (mut largest, subject) = ((0, 0), || format!("{name} = {}", printable(text)));
        for n in self.probes([&term])? {
            let value = term.at(n);
            let fault = match i64::try_from(value) {
                _ if !term.has_value(n) => format!("{NO_VALUE} at n = {n}"),
                _ if value >= origin.into() => {
                    largest = largest.max((value, n));
                    continue;
                }
                Ok(value) => format!("is {value} at n = {n}, but must be {origin} or more"),
                Err(_) => format!("is negative at n = {n}, but must be {origin} or more"),
            };
            return Err(Error::invalid(format!("{} {fault}", subject())));
        }
        let (largest, n) = largest;
        if largest > i128::from(Board::MAX_SIDE + origin) {
            return Err(Error::too_large(format!(
                "{} is past the limit of 1e18 at n = {n}",
                subject()
            )));
        }
        self.sides.push(term.minus(origin));
        self.largest.push(largest as u64 - origin);
        Ok(())
    }

    pub fn is_linear(&self) -> bool {
        self.sides.iter().all(|side| side.slope().is_some())
    }

    /// The first and the last n.
    pub fn ends(&self) -> [u64; 2] {
        [*self.numbers.start(), *self.numbers.end()]
    }

    /// The values of n among which some terms, and their differences, have their extremes.
    pub fn probes<'a>(&self, terms: impl IntoIterator<Item = &'a Term>) -> Result<Probes> {
        let [first, last] = self.ends();
        let is_linear = terms.into_iter().all(|term| term.slope().is_some());
        if !is_linear && last - first > MOST_CHECKED {
            let message =
                "a sequence with a term that is not linear in n is past the limit of 1e7 terms";
            return Err(Error::too_large(message).hint("try a shorter range"));
        }
        Ok((first..=if is_linear { first } else { last }).chain(is_linear.then_some(last)))
    }

    /// In steps. There are none for a grid or a whole space.
    pub fn sides(&self, Case { n, column }: Case) -> impl ExactSizeIterator<Item = u64> {
        let side = move |(axis, term): (usize, &Term)| {
            term.at(n) as u64 + if axis == 1 { column } else { 0 }
        };
        self.sides.iter().enumerate().map(side)
    }

    /// The boards, row by row.
    pub fn cases(&self) -> impl Iterator<Item = Case> {
        let row = move |n| (0..self.columns).map(move |column| Case { n, column });
        self.numbers.clone().flat_map(row)
    }

    pub fn nth(&self, index: u64) -> Case {
        Case {
            n: self.numbers.start() + index / self.columns,
            column: index % self.columns,
        }
    }

    pub fn indices(&self) -> Result<RangeInclusive<u64>> {
        let rows = self.numbers.end() - self.numbers.start() + 1;
        match rows.checked_mul(self.columns) {
            Some(len) => Ok(0..=len - 1),
            None => {
                Err(Error::too_large("the table has over 2^64 entries").hint("try a shorter range"))
            }
        }
    }

    /// The sides of the smallest board that holds all.
    pub fn largest(&self) -> &[u64] {
        &self.largest
    }

    /// The far corners, if they lie in the plane row after row, as a series needs them.
    pub fn targets(&self) -> Option<Targets> {
        let [x, y] = &self.sides[..] else {
            return None;
        };
        let ([first, last], slope) = (self.ends(), y.slope().filter(|_| x.slope() == Some(1))?);
        let (rows, left) = (x.at(first) as u64..=x.at(last) as u64, y.at(first));
        if self.columns > 1 {
            return Targets::table(rows, left as u64..=left as u64 + self.columns - 1).ok();
        }
        let offset = left - i128::from(slope) * x.at(first);
        Targets::line(rows, slope.try_into().ok()?, offset.try_into().ok()?).ok()
    }
}

pub type Probes = std::iter::Chain<RangeInclusive<u64>, std::option::IntoIter<u64>>;

/// For something that uses n where it has no value.
pub fn lacks_n(user: impl Into<Message>) -> Error {
    Error::invalid(user.into().then(" uses n, which has no value"))
        .hint(Message::naming("add {}", &[Setting::For]))
}
