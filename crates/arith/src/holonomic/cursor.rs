//! Runs a recurrence exactly, term by term.

use num_bigint::BigInt;
use num_traits::Zero;

use super::Recurrence;
use super::scalars::Whole;
use crate::Cancelled;

/// Why a recurrence gives no further term.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// At this index, the leading coefficient has no inverse.
    Singular(u64),
    /// The term at this index, or one shortly before it, is no integer.
    Fractional(u64),
    /// The watcher asked to stop.
    Cancelled,
}

impl From<Cancelled> for Halt {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

/// A place in a sequence, from which its recurrence goes on.
pub struct Cursor<'a, S: Whole> {
    pub(super) recurrence: &'a Recurrence,
    pub(super) scalars: &'a S,
    /// As many terms as the order, which come just before the next.
    pub(super) window: Vec<S::Value>,
    /// The index of the term that comes next.
    pub next: u64,
}

impl<'a, S: Whole> Cursor<'a, S> {
    /// Just past the known terms, of which there are at least as many as the order.
    pub fn new(recurrence: &'a Recurrence, known: &[BigInt], scalars: &'a S) -> Self {
        Self {
            window: known[known.len() - recurrence.order()..]
                .iter()
                .map(|term| scalars.of(term))
                .collect(),
            next: known.len() as u64,
            recurrence,
            scalars,
        }
    }

    /// The next term.
    pub fn step(&mut self) -> Result<S::Value, Halt> {
        let (index, scalars) = (self.next, self.scalars);
        let leading = self.recurrence.leading.at(index.into());
        if leading.is_zero() {
            return Err(Halt::Singular(index));
        }
        let mut term = S::Value::default();
        for (coefficient, earlier) in self.recurrence.earlier.iter().zip(self.window.iter().rev()) {
            scalars.add_product(
                &mut term,
                &scalars.of(&coefficient.at(index.into())),
                earlier,
            )?;
        }
        if leading != BigInt::ONE && !scalars.divide(&mut term, &scalars.of(&leading))? {
            return Err(Halt::Fractional(index));
        }
        self.window.push(term.clone());
        self.window.remove(0);
        self.next += 1;
        Ok(term)
    }
}
