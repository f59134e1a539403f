//! The boards that a command is asked about: the values of n, and the sizes that go with them.

use std::ops::RangeInclusive;

use latpath::{Board, Targets};

use super::term::{Term, split_range};
use crate::error::{Error, Result};
use crate::export::Layout;
use crate::message::Message;
use crate::number::Quantity;
use crate::setting::Setting;
use crate::wording::{printable, quoted};

/// A row of boards for each n. Only a range of M puts more than one in a row.
pub struct Sizes {
    numbers: RangeInclusive<u64>,
    /// Whether rules may use n.
    pub binds_n: bool,
    /// The first board of a row, in steps. A grid and the plane have none.
    sides: Option<[Term; 2]>,
    columns: u64,
    pub layout: Layout,
}

/// One of the boards.
#[derive(Clone, Copy)]
pub struct Case {
    pub n: u64,
    /// In steps.
    pub size: Option<(u64, u64)>,
}

impl Sizes {
    /// One board, with no n.
    pub fn single(size: Option<(u64, u64)>) -> Self {
        Self {
            numbers: 0..=0,
            binds_n: false,
            sides: size.map(|(n, m)| [n, m].map(|side| Term::constant(side.into()))),
            columns: 1,
            layout: Layout::Single,
        }
    }

    /// N and M where n stands for N. `origin` is 1 if sizes count cells.
    pub fn parse(n: &str, m: &str, origin: u64) -> Result<Self> {
        let (numbers, has_rows) = parse_range(n, Quantity::size("n", origin))?;
        let (quantity, is_term) = (Quantity::size("m", origin), Term::is_in(m));
        let (first_column, columns) = if is_term {
            let term = Term::parse(m, quantity)?;
            (checked_side(term, "m", m, &numbers, origin)?, None)
        } else {
            let (sides, has_columns) = parse_range(m, quantity)?;
            let first = Term::constant((sides.start() - origin).into());
            (first, has_columns.then(|| sides.end() - sides.start() + 1))
        };
        Ok(Self {
            numbers,
            binds_n: has_rows || is_term,
            sides: Some([Term::N.minus(origin), first_column]),
            columns: columns.unwrap_or(1),
            layout: match (has_rows, columns) {
                (false, None) => Layout::Single,
                (true, None) => Layout::ByN,
                (false, Some(_)) => Layout::ByM,
                (true, Some(columns)) => Layout::Table { columns },
            },
        })
    }

    /// The values of n, and N and M as terms in it.
    pub fn parse_for(range: &str, size: Option<&(String, String)>, origin: u64) -> Result<Self> {
        let (numbers, is_range) = parse_range(range, Quantity::side("n"))
            .map_err(|error| error.in_value_of(Setting::For))?;
        let side = |name, text: &str| {
            if split_range(text).is_some() {
                let found = format!("but {name} is the range {}", quoted(text));
                let message = Message::naming("{} gives the only range, ", &[Setting::For]);
                return Err(Error::invalid(message.then(found))
                    .hint("write a number or a term such as 2n")
                    .caused_by(Setting::Size));
            }
            let term = Term::parse(text, Quantity::size(name, origin))?;
            checked_side(term, name, text, &numbers, origin)
        };
        let sides = match size {
            Some((n, m)) => Some([side("N", n)?, side("M", m)?]),
            None => None,
        };
        Ok(Self {
            numbers,
            binds_n: true,
            sides,
            columns: 1,
            layout: if is_range {
                Layout::ByN
            } else {
                Layout::Single
            },
        })
    }

    /// The first and the last n. What is linear in n has its extremes there.
    pub fn ends(&self) -> [u64; 2] {
        [*self.numbers.start(), *self.numbers.end()]
    }

    fn case(&self, n: u64, column: u64) -> Case {
        let size = (self.sides).map(|[x, y]| (x.at(n) as u64, y.at(n) as u64 + column));
        Case { n, size }
    }

    /// The boards, row by row.
    pub fn cases(&self) -> impl Iterator<Item = Case> {
        let row = move |n| (0..self.columns).map(move |column| self.case(n, column));
        self.numbers.clone().flat_map(row)
    }

    pub fn nth(&self, index: u64) -> Case {
        self.case(
            self.numbers.start() + index / self.columns,
            index % self.columns,
        )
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

    /// The smallest size that holds every board.
    pub fn largest(&self) -> Option<(u64, u64)> {
        let [first, last] = self.ends().map(|n| self.case(n, self.columns - 1).size);
        let (first, last) = first.zip(last)?;
        Some((first.0.max(last.0), first.1.max(last.1)))
    }

    /// The far corners, if they lie row after row as a series needs them.
    pub fn targets(&self) -> Option<Targets> {
        let [x, y] = self.sides.filter(|[x, _]| x.slope == 1)?;
        let [first, last] = self.ends();
        let (rows, left) = (x.at(first) as u64..=x.at(last) as u64, y.at(first));
        if self.columns > 1 {
            return Targets::table(rows, left as u64..=left as u64 + self.columns - 1).ok();
        }
        let offset = left - i128::from(y.slope) * x.at(first);
        Targets::line(rows, y.slope.try_into().ok()?, offset.try_into().ok()?).ok()
    }
}

/// For something that uses n where it has no value.
pub fn lacks_n(user: impl Into<Message>) -> Error {
    Error::invalid(user.into().then(" uses n, which has no value"))
        .hint(Message::naming("add {}", &[Setting::For]))
}

/// The side in steps, if it is valid for every n.
fn checked_side(
    term: Term,
    name: &str,
    text: &str,
    numbers: &RangeInclusive<u64>,
    origin: u64,
) -> Result<Term> {
    let (text, ends) = (printable(text), [*numbers.start(), *numbers.end()]);
    if let Some(n) = ends.into_iter().find(|&n| term.at(n) < origin.into()) {
        let value = match i64::try_from(term.at(n)) {
            Ok(value) => value.to_string(),
            Err(_) => "negative".to_owned(),
        };
        return Err(Error::invalid(format!(
            "{name} = {text} is {value} at n = {n}, but must be {origin} or more"
        )));
    }
    let most = i128::from(Board::MAX_SIDE + origin);
    match ends.into_iter().rfind(|&n| term.at(n) > most) {
        Some(n) => Err(Error::too_large(format!(
            "{name} = {text} is past the limit of 1e18 at n = {n}"
        ))),
        None => Ok(term.minus(origin)),
    }
}

/// The values, and whether they were written as a range.
fn parse_range(text: &str, quantity: Quantity) -> Result<(RangeInclusive<u64>, bool)> {
    let range = split_range(text);
    let (start, end) = range.unwrap_or((text, text));
    let bad_range = |why| Error::invalid(format!("the range {} {why}", quoted(text)));
    if range.is_some() && (start.is_empty() || end.is_empty()) {
        return Err(bad_range("needs both ends"));
    }
    let (start, end) = (
        quantity.parse_unsigned(start)?,
        quantity.parse_unsigned(end)?,
    );
    if start > end {
        return Err(bad_range("is empty: its start is above its end"));
    }
    Ok((start..=end, range.is_some()))
}
