//! Plans as users hold them: admitted under the limits, and ready to run.

use std::fmt;

use latpath_arith::{BINARY, DECIMAL, Natural};
use num_bigint::BigUint;

use crate::arithmetic::{Exact, Modular, Numbers, Word};
use crate::planner::Choice;
use crate::region::Region;
use crate::{Board, Error, Modulus, Options};

/// An exact count that is ready to run. It displays its method and its estimate in one line, whose
/// wording may change between releases.
///
/// ```
/// use latpath::{Board, Options};
///
/// let plan = Board::new(8, 6).knight(0, 4).plan(&Options::new())?;
/// eprintln!("{plan}");
/// assert_eq!(plan.count_decimal()?, "1617");
/// # Ok::<(), latpath::Error>(())
/// ```
#[derive(Debug)]
pub struct Plan {
    choice: Choice<'static>,
    options: Options,
}

/// A count under a modulus that is ready to run. It displays as a [`Plan`] does.
#[derive(Debug)]
pub struct ModularPlan<'a> {
    choice: Choice<'a>,
    modulus: &'a Modulus,
    options: Options,
}

fn admitted<'a>(
    board: &Board,
    numbers: Numbers<'a>,
    options: &Options,
) -> Result<Choice<'a>, Error> {
    let choice = Choice::single(Region::new(board)?, board.no_cross, numbers, options);
    options.admit(choice.cost)?;
    Ok(choice)
}

impl Plan {
    pub(crate) fn new(board: &Board, options: &Options) -> Result<Self, Error> {
        Ok(Self {
            choice: admitted(board, Numbers::Exact, options)?,
            options: options.clone(),
        })
    }

    /// Runs the count.
    ///
    /// # Errors
    ///
    /// [`Error::Cancelled`] if the progress callback asks to stop.
    pub fn count(&self) -> Result<BigUint, Error> {
        self.run::<BINARY, _>(BigUint::from, |limbs| BigUint::from(&limbs))
    }

    /// Runs the count in decimal, which is far faster than printing a huge `BigUint`.
    ///
    /// # Errors
    ///
    /// [`Error::Cancelled`] if the progress callback asks to stop.
    pub fn count_decimal(&self) -> Result<String, Error> {
        self.run::<DECIMAL, _>(|word| word.to_string(), |limbs| limbs.to_decimal())
    }

    fn run<const BASE: u32, T>(
        &self,
        from_word: fn(u128) -> T,
        from_limbs: fn(Natural<BASE>) -> T,
    ) -> Result<T, Error> {
        let counted = self
            .options
            .run(self.choice.cost, |work| match self.choice.numbers {
                Numbers::Word => self.choice.count(&Word(work)).map(from_word),
                _ => self.choice.count(&Exact::<BASE>(work)).map(from_limbs),
            });
        counted.map_err(Error::cancelled)
    }
}

impl<'a> ModularPlan<'a> {
    pub(crate) fn new(
        board: &Board,
        modulus: &'a Modulus,
        options: &Options,
    ) -> Result<Self, Error> {
        Ok(Self {
            choice: admitted(board, modulus.numbers(options), options)?,
            modulus,
            options: options.clone(),
        })
    }

    /// Runs the count.
    ///
    /// # Errors
    ///
    /// [`Error::Cancelled`] if the progress callback asks to stop.
    pub fn count(&self) -> Result<u64, Error> {
        let choice = &self.choice;
        let counted = self.options.run(choice.cost, |work| match choice.numbers {
            Numbers::Modular {
                binomials,
                memory_limit,
            } => choice.count(&Modular::new(binomials, choice.demand, memory_limit, work)?),
            _ => Ok(self.modulus.reduce(choice.count(&Word(work))?)),
        });
        counted.map_err(Error::cancelled)
    }
}

impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.choice.fmt(f)
    }
}

impl fmt::Display for ModularPlan<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.choice.fmt(f)
    }
}
