//! A model, and the rules on whole sets of paths that make a count a sum or a determinant of models.

use super::{Factor, Goal, Model, Normal, Polytope};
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
        let mut model = Model::of(board)?;
        model.domain.straighten();
        if board.pairing.is_none() {
            model.close_what_is_avoided();
        }
        let open_ended = (model.goals[0].values.first().copied())
            .filter(|values| values.ends()[1].is_none())
            .zip(board.by.as_ref());
        if let Some((asked, statistic)) = open_ended {
            let values = Polytope::new(&model)?.map(|polytope| polytope.values(statistic, asked));
            let most = values.transpose()?.map_or(0, |values| values.high);
            (model.goals[0].values).set(0, Span::new(asked.low, most.max(asked.low)));
        }
        let free = board.is_complement.then(|| Self::of_checked(&board.free()));
        Ok(Self {
            model,
            no_cross: board.no_cross,
            pairing: board.pairing,
            complement_in: free.transpose()?.map(Box::new),
            trims_zeros: open_ended.is_some(),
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

/// Without the zeros at the end, but for a first count.
pub fn trimmed<T: Default + PartialEq>(counts: &[T], trims_zeros: bool) -> &[T] {
    let is_kept = |count: &T| !trims_zeros || *count != T::default();
    &counts[..counts
        .iter()
        .rposition(is_kept)
        .map_or(counts.len().min(1), |last| last + 1)]
}
