//! A number for each path.

use std::str::FromStr;
use std::sync::Arc;

use super::condition::Condition;
use super::pattern::Pattern;
use super::steps::Steps;
use crate::error::Error;
use crate::expr::{Scanner, quoted};
use crate::geometry::{HalfSpace, Vector};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Measure {
    /// The steps at which a match ends, on a point that meets the condition.
    Matches(Arc<Pattern>, Option<Condition>),
    Area,
    /// One value of a [linear form](Condition::read_form) among those at a path's points. It may be negative.
    Fold(Fold, Condition),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fold {
    Max,
    Min,
    End,
}

/// A number for each path, which rules can forbid, bound, weigh, total or count by.
///
/// | Text | Counts |
/// |---|---|
/// | `UD`, `(^\|D)UUD` | The steps at which a match of this regular expression ends. Matches may overlap, and `^` and `$` are the path's ends. |
/// | `UD at y=0` | The same, where that step lands on a point that meets the [`Condition`]. |
/// | `at x=y` | Any step that lands on such a point. |
/// | `turns` | Steps that differ from the one before. The moves of one step are alike. |
/// | `area` | The sum of dx·y over the steps, with y taken before each. It needs the plane, dx ≥ 0 and y ≥ 0. |
/// | `max y`, `min x-y`, `end y` | The greatest, least or last value of a linear form over the path's points, the start included. |
/// | `height`, `length` | `max y`; the number of steps. |
///
/// ```
/// let narayana = latpath::Board::new(4, 4).band(0..).by("DR".parse()?);
/// assert_eq!(narayana.counts()?, [0u8, 1, 6, 6, 1].map(Into::into));
/// # Ok::<(), latpath::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Statistic {
    pub(crate) measure: Measure,
    text: Arc<str>,
}

impl Statistic {
    /// Puts a value in place of n in its condition.
    #[must_use]
    pub fn with_n(self, n: i64) -> Self {
        self.with_condition(|condition| condition.with_n(n))
    }

    /// Reads the coordinates in its condition as [`Condition::in_cells`] does. `area` stays the same.
    #[must_use]
    pub fn in_cells(self) -> Self {
        self.with_condition(Condition::in_cells)
    }

    fn with_condition(mut self, change: impl FnOnce(Condition) -> Condition) -> Self {
        self.measure = match self.measure {
            Measure::Matches(pattern, condition) => {
                Measure::Matches(pattern, condition.map(change))
            }
            Measure::Fold(fold, form) => Measure::Fold(fold, change(form)),
            Measure::Area => Measure::Area,
        };
        self
    }

    /// Whether it is a `max`, a `min` or an `end`, which alone may be negative.
    pub fn is_signed(&self) -> bool {
        self.fold().is_some()
    }

    /// The steps that land where a condition holds.
    pub(crate) fn landings(condition: Condition) -> Self {
        Self {
            measure: Measure::Matches(Pattern::any_step().into(), Some(condition)),
            text: "a waypoint".into(),
        }
    }

    /// The value of its form at a point is that of the half-space.
    pub(crate) fn fold(&self) -> Option<(Fold, HalfSpace)> {
        match &self.measure {
            Measure::Fold(fold, form) => Some((*fold, form.form())),
            _ => None,
        }
    }

    /// The two steps, if it counts where one directly follows the other.
    pub(crate) fn corner(&self, steps: &Steps) -> Option<[Vector; 2]> {
        let (Measure::Matches(pattern, None), [first, second]) = (&self.measure, steps.moves())
        else {
            return None;
        };
        let mut orders = [[first, second], [second, first]].into_iter();
        let order = orders.find(|order| pattern.is_word(order.map(|step| step.symbol), steps))?;
        Some(order.map(|step| step.by.clone()))
    }

    pub(crate) fn is_turns(&self) -> bool {
        &*self.text == "turns"
    }

    pub(crate) fn is_area(&self) -> bool {
        self.measure == Measure::Area
    }

    pub(crate) fn condition(&self) -> Option<&Condition> {
        match &self.measure {
            Measure::Matches(_, condition) => condition.as_ref(),
            Measure::Area | Measure::Fold(..) => None,
        }
    }

    /// Whether each step is a match, if nothing that comes before or after it matters.
    pub(crate) fn matching_steps(&self, steps: &Steps) -> Option<Vec<bool>> {
        match &self.measure {
            Measure::Matches(pattern, _) => pattern.matching_steps(steps),
            Measure::Area | Measure::Fold(..) => None,
        }
    }

    pub(crate) fn name(&self) -> String {
        quoted(&self.text)
    }

    pub(crate) fn check(&self, steps: &Steps) -> Result<(), Error> {
        let (pattern, condition) = match &self.measure {
            Measure::Matches(pattern, condition) => (pattern, condition),
            Measure::Area => return check_area(steps),
            Measure::Fold(_, form) => return form.check(steps.dimension()),
        };
        let is_unknown = |&&letter: &&u8| {
            steps
                .symbols()
                .all(|known| known.letter() != Some(letter.into()))
        };
        if let Some(&letter) = pattern.letters.iter().find(is_unknown) {
            let at = self.text.find(char::from(letter)).unwrap_or(0);
            let what = format!(
                "{} is not among the steps {}",
                char::from(letter),
                steps.name()
            );
            return Err(Scanner::new(&self.text, at).fault(&what));
        }
        // A single step makes no turn, which is an answer and no slip.
        if !self.text.starts_with("turns") && !pattern.can_match(steps) {
            let name = self.name();
            return Err(Error::invalid(format!(
                "the pattern {name} can match no word of the steps {}",
                steps.name()
            )));
        }
        condition
            .as_ref()
            .map_or(Ok(()), |condition| condition.check(steps.dimension()))
    }
}

fn check_area(steps: &Steps) -> Result<(), Error> {
    if steps.dimension() != 2 {
        return Err(Error::not_planar("area is", steps.dimension()));
    }
    match steps.written().iter().find(|step| step.ranges[0].low < 0) {
        Some(step) => Err(Error::invalid(format!(
            "area needs dx ≥ 0 in every step, unlike {step}"
        ))),
        None => Ok(()),
    }
}

/// Builds the pattern's automaton, and gives [`Error::TooLarge`] if that passes 4 MiB.
impl FromStr for Statistic {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let text = text.trim();
        let folds = [("max", Fold::Max), ("min", Fold::Min), ("end", Fold::End)];
        let measure = match folds.into_iter().find(|(name, _)| text.starts_with(name)) {
            _ if text == "height" => Some(Measure::Fold(Fold::Max, Condition::read_form("y", 0)?)),
            _ if text == "length" => Some(Measure::Matches(Pattern::any_step().into(), None)),
            Some((name, fold)) => {
                Some(Measure::Fold(fold, Condition::read_form(text, name.len())?))
            }
            None => None,
        };
        if let Some(measure) = measure {
            return Ok(Self {
                measure,
                text: text.into(),
            });
        }
        let at = text.find("at");
        let end = at.unwrap_or(text.len());
        let pattern = match (text[..end].trim(), at) {
            ("", None) => return Err(Scanner::new(text, 0).expected("a statistic such as UD")),
            ("area", Some(at)) => return Err(Scanner::new(text, at).fault("area takes no \"at\"")),
            ("area", None) => None,
            ("", Some(_)) => Some(Pattern::any_step()),
            ("turns", _) => Some(Pattern::turns()),
            _ => Some(Pattern::compile(text, end)?),
        };
        let condition = at.map(|at| Condition::read(text, at + "at".len()));
        Ok(Self {
            measure: match pattern {
                Some(pattern) => Measure::Matches(pattern.into(), condition.transpose()?),
                None => Measure::Area,
            },
            text: text.into(),
        })
    }
}
