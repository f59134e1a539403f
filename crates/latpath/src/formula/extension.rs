//! Further terms, by a formula's recurrence.

use std::ops::{Range, RangeInclusive};

use latpath_arith::holonomic::{Cursor, Halt, Recurrence, ResidueCursor, residue};
use latpath_arith::modular::Ring;
use latpath_arith::{BINARY, Cost, DECIMAL, Integer, Integers};
use num_bigint::{BigInt, BigUint, Sign};

use super::{Continuation, Formula};
use crate::error::Error;
use crate::rules::check_side;
use crate::run::{Answer, Modulus, Options};

/// The size of the last known terms is that of the largest of so many, since some may be 0.
const LAST_TERMS: usize = 24;

impl Formula {
    /// Calls `visit` with each n of a range and its term, which is a guess unless the formula is proved.
    ///
    /// A far term is reached by binary splitting. Under a modulus that shares a factor with the leading
    /// coefficient on the way, the terms are made exactly, and then reduced.
    ///
    /// ```
    /// use latpath::{Board, Error, Guesser, Modulus, Options};
    ///
    /// let (options, seven) = (Options::new(), Modulus::new(7)?);
    /// let catalan = Guesser::new(&options).boards(0, |n| Board::new(n, n).band(0..))?;
    /// catalan.extend(2400..=2400, Some(&seven), &options, |n, residue| {
    ///     assert_eq!(*residue, seven.catalan(n)?.into());
    ///     Ok::<(), Error>(())
    /// })?;
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The first error of `visit`. [`Error::Invalid`] if there is no recurrence, if the range is empty or
    /// starts before the first term, if a division is not exact, or if the leading coefficient is 0 past
    /// the known terms. [`Error::TooLarge`] past the limits, and [`Error::Cancelled`].
    pub fn extend<E: From<Error>>(
        &self,
        range: RangeInclusive<u64>,
        modulus: Option<&Modulus>,
        options: &Options,
        mut visit: impl FnMut(u64, &BigInt) -> Result<(), E>,
    ) -> Result<(), E> {
        Extension::new(self, options)?.run::<BINARY, BigUint, E>(
            range,
            modulus,
            |n, is_negative, size| {
                visit(
                    n,
                    &BigInt::from_biguint(if is_negative { Sign::Minus } else { Sign::Plus }, size),
                )
            },
        )
    }

    /// The same in decimal.
    ///
    /// # Errors
    ///
    /// Those of [`Self::extend`].
    pub fn extend_decimal<E: From<Error>>(
        &self,
        range: RangeInclusive<u64>,
        modulus: Option<&Modulus>,
        options: &Options,
        mut visit: impl FnMut(u64, &str) -> Result<(), E>,
    ) -> Result<(), E> {
        Extension::new(self, options)?.run::<DECIMAL, String, E>(
            range,
            modulus,
            |n, is_negative, digits| {
                visit(
                    n,
                    &if is_negative {
                        format!("-{digits}")
                    } else {
                        digits
                    },
                )
            },
        )
    }
}

struct Extension<'a> {
    formula: &'a Formula,
    recurrence: &'a Recurrence,
    known: &'a [BigInt],
    halt: Option<Halt>,
    options: &'a Options,
}

impl<'a> Extension<'a> {
    fn new(formula: &'a Formula, options: &'a Options) -> Result<Self, Error> {
        let Some(Continuation {
            shown,
            constant,
            known,
            halt,
            ..
        }) = &formula.continuation
        else {
            return Err(Error::invalid(
                "no recurrence was found, so the terms cannot be extended",
            ));
        };
        Ok(Self {
            recurrence: constant.as_ref().unwrap_or(shown),
            halt: *halt,
            formula,
            known,
            options,
        })
    }

    fn n(&self, index: u64) -> i128 {
        i128::from(self.formula.offset) + i128::from(index)
    }

    fn error(&self, halt: Halt) -> Error {
        match halt {
            Halt::Singular(index) => Error::invalid(format!(
                "the recurrence says nothing of the term at n = {}, where its leading coefficient is 0",
                self.n(index)
            )),
            Halt::Fractional(index) => Error::invalid(format!(
                "a division in the recurrence is not exact by n = {}, so it gives no whole term there",
                self.n(index)
            )),
            Halt::Cancelled => Error::Cancelled,
        }
    }

    fn indices(&self, range: RangeInclusive<u64>) -> Result<Range<u64>, Error> {
        let offset = self.formula.offset;
        check_side((*range.end()).into())?;
        if range.is_empty() {
            return Err(Error::invalid(format!("the range {range:?} is empty")));
        }
        let [Some(first), Some(last)] =
            [range.start(), range.end()].map(|n| n.checked_add_signed(-offset))
        else {
            return Err(Error::invalid(format!(
                "the range starts at n = {}, but the terms start at n = {offset}",
                range.start()
            )));
        };
        match self.halt {
            Some(halt @ (Halt::Singular(index) | Halt::Fractional(index))) if index <= last => {
                Err(self.error(halt))
            }
            _ => Ok(first..last + 1),
        }
    }

    /// `visit` gets each n, whether its term is negative, and the term's size.
    fn run<const BASE: u32, T: Answer<BASE>, E: From<Error>>(
        &self,
        range: RangeInclusive<u64>,
        modulus: Option<&Modulus>,
        mut visit: impl FnMut(u64, bool, T) -> Result<(), E>,
    ) -> Result<(), E> {
        let indices = self.indices(range)?;
        let Some(ring) = modulus.map(|modulus| Ring::new(modulus.get())) else {
            return self.exactly::<BASE, E>(indices, |index, term| {
                visit(
                    self.n(index) as u64,
                    term.is_negative,
                    T::from_limbs(&term.size),
                )
            });
        };
        let mut deliver =
            |index, residue: u64| visit(self.n(index) as u64, false, T::from_word(residue.into()));
        let rest = self.by_residues(indices, &ring, &mut deliver)?;
        self.exactly::<BINARY, E>(rest, |index, term| {
            let size = ring.reduce_big(&(&term.size).into());
            deliver(
                index,
                if term.is_negative {
                    ring.sub(0, size)
                } else {
                    size
                },
            )
        })
    }

    /// The indices whose terms are known, and the others.
    fn split(&self, indices: Range<u64>) -> [Range<u64>; 2] {
        let middle = (self.known.len() as u64).clamp(indices.start, indices.end);
        [indices.start..middle, middle..indices.end]
    }

    /// Returns the indices that are left, since the leading coefficient has no inverse on the way to them.
    fn by_residues<E: From<Error>>(
        &self,
        indices: Range<u64>,
        ring: &Ring,
        mut deliver: impl FnMut(u64, u64) -> Result<(), E>,
    ) -> Result<Range<u64>, E> {
        let ([known, further], start) = (self.split(indices.clone()), self.known.len() as u64);
        if self
            .recurrence
            .first_non_unit(start, ring)
            .is_some_and(|index| index < indices.end)
        {
            return Ok(indices);
        }
        let cost = self.recurrence.residues_cost(
            further.start.saturating_sub(start) as f64,
            (further.end - further.start) as f64,
            ring,
        );
        self.options.admit(cost)?;
        known
            .into_iter()
            .try_for_each(|index| deliver(index, residue(&self.known[index as usize], ring)))?;
        self.options.run(cost, |work| {
            let (mut cursor, mut left) = (
                ResidueCursor::new(self.recurrence, self.known, ring, work),
                further,
            );
            while !left.is_empty() {
                match cursor
                    .leap_to(left.start)
                    .and_then(|()| cursor.batch(left.end))
                {
                    Ok(batch) => batch
                        .into_iter()
                        .zip(&mut left)
                        .try_for_each(|(residue, index)| deliver(index, residue))?,
                    Err(Halt::Singular(_)) => break,
                    Err(halt) => return Err(self.error(halt).into()),
                }
            }
            Ok(left)
        })
    }

    /// An estimate, from the growth or else from the known terms.
    fn bits(&self, index: f64) -> f64 {
        let last = self
            .known
            .iter()
            .rev()
            .take(LAST_TERMS)
            .map(BigInt::bits)
            .max()
            .unwrap_or(0) as f64;
        let (len, ratio) = (
            self.known.len() as f64,
            (index / self.known.len() as f64).max(1.0),
        );
        match self.formula.growth().and_then(|growth| {
            Some((
                growth.base().parse::<f64>().ok()?,
                growth.0.exponent.0.max(0),
            ))
        }) {
            Some((base, exponent)) => {
                last + (ratio - 1.0) * len * base.log2().max(0.0) + exponent as f64 * ratio.log2()
            }
            None => {
                ratio
                    * (last
                        + len
                            * ratio.log2()
                            * (self.recurrence.degree() + 1 - self.recurrence.leading.len()) as f64)
            }
        }
    }

    fn exactly<const BASE: u32, E: From<Error>>(
        &self,
        indices: Range<u64>,
        mut deliver: impl FnMut(u64, &Integer<BASE>) -> Result<(), E>,
    ) -> Result<(), E> {
        let ([known, further], start) = (self.split(indices), self.known.len() as f64);
        let (first, end) = ((further.start as f64).max(start), further.end as f64);
        let stepping = |from: f64, to: f64| {
            self.recurrence
                .steps_cost((to - from).max(0.0), to, self.bits((from + to) / 2.0))
        };
        let (by_steps, by_leap) = (
            stepping(start, first),
            self.recurrence
                .leap_cost(first - start, first, self.bits(first)),
        );
        let leaps = by_leap.nanos < by_steps.nanos;
        let given = stepping(end - (further.end - further.start) as f64, end);
        let cost = if further.is_empty() {
            Cost::default()
        } else {
            if leaps { by_leap } else { by_steps }.then(given)
        };
        self.options.admit(cost)?;
        known
            .into_iter()
            .try_for_each(|index| deliver(index, &(&self.known[index as usize]).into()))?;
        self.options.run(cost, |work| {
            let integers = Integers::new(work);
            let mut cursor = Cursor::new(self.recurrence, self.known, &integers);
            if leaps && !further.is_empty() {
                cursor
                    .leap_to(further.start)
                    .map_err(|halt| self.error(halt))?;
            }
            for index in (cursor.next..further.end).take_while(|_| !further.is_empty()) {
                let term = cursor.step().map_err(|halt| self.error(halt))?;
                if further.contains(&index) {
                    deliver(index, &term)?;
                }
            }
            Ok(())
        })
    }
}
