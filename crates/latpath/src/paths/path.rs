//! One path, as a list of steps.

use std::fmt;
use std::str::FromStr;

use super::alphabet::Letter;
use crate::error::Error;
use crate::geometry::Point;

/// One step of a path. Steps sort as their letters do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Step {
    /// `D`, to (x + 1, y).
    Down,
    /// `R`, to (x, y + 1).
    Right,
    /// `X`, to (x + 1, y + 1).
    Diagonal,
}

impl Step {
    const ALL: [Self; 3] = [Self::Down, Self::Right, Self::Diagonal];

    fn letter(self) -> char {
        ['D', 'R', 'X'][self as usize]
    }

    fn size(self) -> Point {
        Point {
            x: u64::from(self != Self::Right),
            y: u64::from(self != Self::Down),
        }
    }
}

/// Steps from (0, 0). It displays and parses as letters, such as `DRRX`, and sorts as they do.
///
/// ```
/// let path: latpath::Path = "dx".parse()?;
/// assert_eq!(Vec::from_iter(path.points()), [(0, 0), (1, 0), (2, 1)]);
/// # Ok::<(), latpath::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Path(Vec<Step>);

impl Path {
    pub(super) fn from_letters(letters: &[Letter]) -> Self {
        letters
            .iter()
            .map(|&letter| Step::ALL[usize::from(letter)])
            .collect()
    }

    /// The steps, in order.
    pub fn steps(&self) -> &[Step] {
        &self.0
    }

    /// The points (x, y) that it visits, (0, 0) first.
    pub fn points(&self) -> impl Iterator<Item = (u64, u64)> {
        let after_each_step = self.0.iter().scan(Point::START, |point, step| {
            *point = *point + step.size();
            Some(point.pair())
        });
        std::iter::once((0, 0)).chain(after_each_step)
    }
}

impl FromIterator<Step> for Path {
    fn from_iter<I: IntoIterator<Item = Step>>(steps: I) -> Self {
        Self(steps.into_iter().collect())
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.iter().map(|step| step.letter()).collect::<String>())
    }
}

/// Takes the letters in either case.
impl FromStr for Path {
    type Err = Error;

    fn from_str(letters: &str) -> Result<Self, Error> {
        let step = |(index, letter): (usize, char)| {
            let step = Step::ALL
                .into_iter()
                .find(|step| step.letter().eq_ignore_ascii_case(&letter));
            step.ok_or_else(|| {
                Error::invalid(format!(
                    "step {} is {letter:?}, but must be D, R or X",
                    index + 1
                ))
            })
        };
        letters.chars().enumerate().map(step).collect()
    }
}
