//! A model, and the rules on whole sets of paths that make a count a sum or a determinant of models.

use super::{Factor, Goal, Model, Normal, Polytope, Tally};
use crate::error::Error;
use crate::geometry::{HalfSpace, Span, Vector};
use crate::rules::{Board, Pairing};

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    /// Its rules on points are already in their normal form, which no goal bears on.
    pub model: Model,
    pub no_cross: bool,
    pub pairing: Option<Pairing>,
    /// The question whose paths these are taken away from.
    pub complement_in: Option<Box<Question>>,
    /// Whether zeros at the end of the counts are left out.
    pub trims_zeros: bool,
}

impl Question {
    pub fn of(board: &Board) -> Result<Self, Error> {
        board.check_rules()?;
        board.check_fits()?;
        Self::of_checked(board)
    }

    /// For a board whose rules are checked.
    pub fn of_checked(board: &Board) -> Result<Self, Error> {
        if board.odds.is_some() || board.mean.is_some() {
            return Err(Error::invalid(
                "a chance or a mean is no count; Board::ratios gives it",
            ));
        }
        let question = Self::of_any(board)?;
        question.model.check_signs(false).map(|()| question)
    }

    /// The same, with any odds and any sign of its total. A walker's complement is left to the caller.
    pub fn of_any(board: &Board) -> Result<Self, Error> {
        let mut model = Model::of(board)?;
        model.domain.straighten();
        if board.pairing.is_none() {
            model.close_what_is_avoided();
        }
        model.keep_before_stops();
        let trims_zeros =
            matches!(&model.goals[0].values[..], [values] if values.ends()[1].is_none());
        model.close_values()?;
        let free =
            (board.is_complement && board.odds.is_none()).then(|| Self::of_checked(&board.free()));
        Ok(Self {
            model,
            no_cross: board.no_cross,
            pairing: board.pairing,
            complement_in: free.transpose()?.map(Box::new),
            trims_zeros,
        })
    }

    /// Its one goal.
    pub fn goal(&self) -> &Goal {
        &self.model.goals[0]
    }

    /// Whether it counts the model's single paths, perhaps on either side of the diagonal.
    pub fn counts_single_paths(&self) -> bool {
        self.pairing.is_none() && self.complement_in.is_none()
    }

    /// The normal form of its model, if it counts just those paths, each once.
    pub fn normal_form(&self) -> Option<Normal> {
        let mut factor = Factor::default();
        let model = self.counts_single_paths().then(|| self.model.clone())?;
        model.normalised(&mut factor).filter(|_| factor.is_one())
    }

    /// Changes its model, and that of its free paths.
    pub fn change_models(&mut self, change: &impl Fn(&mut Model)) {
        change(&mut self.model);
        if let Some(free) = &mut self.complement_in {
            free.change_models(change);
        }
    }

    pub fn diagonal() -> HalfSpace {
        HalfSpace::at_least(&Vector::from([1, -1]), 0)
    }

    /// The models whose weighted counts add up to its own. Paths that do not cross the diagonal
    /// number (x ≥ y) + (x ≤ y) − (x = y).
    pub fn sides(&self) -> Vec<(i64, Model)> {
        if !self.no_cross {
            return vec![(1, self.model.clone())];
        }
        let below = Self::diagonal();
        let above = HalfSpace::at_most(&below.normal, 0);
        let side = |half_spaces: &[&HalfSpace]| {
            let mut side = self.model.clone();
            side.domain.keep(half_spaces.iter().copied().cloned());
            side
        };
        vec![
            (1, side(&[&below])),
            (1, side(&[&above])),
            (-1, side(&[&below, &above])),
        ]
    }
}

impl Model {
    /// Gives both ends to the values of each tally. One alone makes a row, which starts at 0 unless it is told.
    fn close_values(&mut self) -> Result<(), Error> {
        let asked = self.goals[0].values.clone();
        if asked.iter().all(|values| !values.ends().contains(&None)) {
            return Ok(());
        }
        let polytope = Polytope::new(self)?;
        for (index, Tally { statistic, .. }) in self.statistics.tallies.iter().enumerate() {
            let possible = polytope
                .as_ref()
                .map_or(0.into(), |polytope| polytope.possible(statistic, self));
            let (name, [low, high]) = (statistic.name(), asked[index].ends());
            let low = match low {
                None if asked.len() > 1 => possible.low,
                None if possible.low < 0 => {
                    let message = format!(
                        "{name} could be as low as {}, but a row starts at 0 unless its values have a lower end",
                        possible.low
                    );
                    return Err(Error::lacking(message, &["values"]));
                }
                low => low.unwrap_or(0),
            };
            if high.is_none() && !statistic.is_signed() && self.steps.heading().is_none() {
                let message = format!(
                    "{name} may have infinitely many values, as the walk can go on for ever"
                );
                return Err(Error::lacking(message, &["values", "length"]));
            }
            let values = Span::new(low, high.unwrap_or(possible.high.max(low)));
            if values.ends().contains(&None) {
                return Err(Error::past_limit(format!(
                    "the values of {name} could pass the limit of 2^63"
                )));
            }
            self.goals[0].values.set(index, values);
        }
        Ok(())
    }

    /// Checks that no statistic that must be 0 or more could be less.
    pub fn check_signs(&self, has_signed_total: bool) -> Result<(), Error> {
        let weighed = self
            .statistics
            .weights
            .iter()
            .map(|(statistic, _)| (statistic, "a weight to that power is no whole number"));
        let total = self.statistics.total.iter().filter(|_| !has_signed_total);
        let total = total.map(|total| (total, "a count is not"));
        for (statistic, reason) in weighed
            .chain(total)
            .filter(|(statistic, _)| statistic.is_signed())
        {
            if Polytope::new(self)?
                .is_some_and(|polytope| polytope.possible(statistic, self).low < 0)
            {
                return Err(Error::invalid(format!(
                    "{} could be negative, and {reason}",
                    statistic.name()
                )));
            }
        }
        Ok(())
    }
}

/// Without the zeros at the end, but for a first count.
pub fn trimmed<T: Default + PartialEq>(counts: &[T], trims_zeros: bool) -> &[T] {
    let is_kept = |count: &T| !trims_zeros || *count != T::default();
    &counts[..counts
        .iter()
        .rposition(is_kept)
        .map_or(counts.len().min(1), |last| last + 1)]
}
