//! Rules that make no sense, alone or together.

use super::Statistic;
use super::board::{Barriers, Board};
use crate::error::{Error, coordinates};
use crate::geometry::{Cuboid, MAX_DIMENSION, MAX_SIDE, Span, axis_name};

impl Board {
    /// The checks that do not depend on where the board ends.
    pub(crate) fn check_rules(&self) -> Result<(), Error> {
        if let Some(rule) = self.contradicted {
            return Err(Error::invalid(format!(
                "{rule} is given twice, with different values, but a board takes only one"
            )));
        }
        self.check_dimension()?;
        if let Some(sides) = &self.sides {
            check_side(sides.iter().fold(0, |most, &side| most.max(side.into())))?;
        } else if self.targets.is_empty() && self.stops.is_empty() && self.odds.is_none() {
            let space = if self.dimension == 2 {
                "plane"
            } else {
                "space"
            };
            return Err(Error::lacking(
                format!("the {space} has no target"),
                &["target"],
            ));
        } else if self.barriers.grid.is_some() || !self.barriers.bounds.is_empty() {
            return Err(Error::lacking("bounds need a board with rows", &["size"]));
        }
        if self
            .barriers
            .grid
            .as_ref()
            .is_some_and(|grid| grid.rows() == 0)
        {
            return Err(Error::invalid("the grid has no rows"));
        }
        if let Some((low, high)) = self.barriers.bands.iter().find(|(low, high)| low > high) {
            return Err(Error::invalid(format!(
                "the band from {low} to {high} is empty: its low end is above its high end"
            )));
        }
        self.check_steps()?;
        self.check_chance()?;
        self.check_statistics()?;
        self.check_reach()
    }

    fn check_dimension(&self) -> Result<(), Error> {
        let dimension = self.dimension;
        if !(1..=MAX_DIMENSION).contains(&dimension) {
            let message = format!("a point has 1 to {MAX_DIMENSION} coordinates, not {dimension}");
            return Err(Error::invalid(message));
        }
        // Every field is named here, so that a new one has to be judged.
        let Barriers {
            knights,
            blocks,
            more_blocks,
            areas,
            grid,
            bands,
            kept,
            bounds,
        } = &self.barriers;
        let planar = [
            (!knights.is_empty(), "a knight is"),
            (blocks.len() + more_blocks.len() > 0, "a block (x, y) is"),
            (grid.is_some(), "a grid is"),
            (!bands.is_empty(), "a band is"),
            (!bounds.is_empty(), "bounds are"),
            (self.no_cross, "keeping to one side of the diagonal is"),
            (self.pairing.is_some(), "disjoint paths are"),
        ];
        if let Some((_, rule)) = planar
            .iter()
            .find(|(is_given, _)| *is_given && dimension != 2)
        {
            return Err(Error::not_planar(rule, dimension));
        }
        let mut others = (self
            .steps
            .iter()
            .map(|steps| ("each step", steps.dimension())))
        .chain(self.ends().map(|(name, end)| (name, end.len())))
        .chain(areas.iter().map(|area| ("a block", area.len())));
        if let Some((name, own)) = others.find(|&(_, own)| own != dimension) {
            let own = coordinates(own);
            return Err(Error::invalid(format!(
                "{name} has {own}, but this board's points have {dimension}"
            )));
        }
        kept.iter()
            .chain(&self.stops)
            .try_for_each(|condition| condition.check(dimension))
    }

    fn check_steps(&self) -> Result<(), Error> {
        if self.steps.is_some() && self.diagonal_steps {
            return Err(Error::invalid(
                "diagonal steps go with the unit steps alone; list them among your own instead",
            ));
        }
        match (self.length, &self.steps) {
            (Some(length), _) if length.ends()[1].is_none() => {
                Err(Error::invalid("a range of lengths needs an upper end"))
            }
            (Some(length), _) => check_side(length.high.max(0) as u128),
            (None, Some(steps)) if self.odds.is_some() || steps.heading().is_some() => Ok(()),
            (None, Some(steps)) if !steps.cone().is_exact => Err(Error::past_limit(
                "the steps have too many extreme directions to tell whether a path can come back to a point; give a length",
            )),
            (None, Some(steps)) => Err(Error::lacking(
                format!(
                    "the steps {} lie in no open half-{}, so a path could come back to a point and never end",
                    steps.name(),
                    if self.dimension == 2 {
                        "plane"
                    } else {
                        "space"
                    }
                ),
                &["length"],
            )),
            (None, None) => Ok(()),
        }
    }

    fn check_chance(&self) -> Result<(), Error> {
        if self.odds.is_none() {
            return Ok(());
        }
        let is_other = |start: &Cuboid| start.point().is_none() || *start != self.starts[0];
        let fault = match self.length {
            None if self.stops.is_empty() => {
                return Err(Error::lacking(
                    "nothing halts this walk",
                    &["stop", "length"],
                ));
            }
            Some(length) if length.len() > 1.0 => {
                "a walker halts after one length, not after a range of them"
            }
            _ if self.starts.iter().any(is_other) => "a walker leaves one start, not several",
            _ if !self.weights.is_empty() => "a chance takes odds, not weights",
            _ if self.total.is_some() => "a chance has a mean, not a total",
            _ if self.pairing.is_some() => "a chance is that of one walker, not of disjoint paths",
            _ => return Ok(()),
        };
        Err(Error::invalid(fault))
    }

    fn check_statistics(&self) -> Result<(), Error> {
        let steps = self.all_steps();
        let limited = self.limits.iter().map(|(statistic, _)| statistic);
        let weighed = self.weights.iter().map(|(statistic, _)| statistic);
        let mut patterns = Vec::new();
        for statistic in limited
            .chain(weighed)
            .chain(&self.total)
            .chain(&self.mean)
            .chain(&self.by)
        {
            statistic.check(&steps)?;
            if !statistic.is_area()
                && !statistic.is_signed()
                && !patterns.contains(&&statistic.measure)
            {
                patterns.push(&statistic.measure);
            }
            if patterns.len() > Self::MAX_PATTERNS {
                return Err(Error::past_limit(format!(
                    "the statistics are past the limit of {} patterns; join those to avoid with |, as in DDD|RRR",
                    Self::MAX_PATTERNS
                )));
            }
        }
        let asked = [
            !self.by.is_empty(),
            self.total.is_some(),
            self.mean.is_some(),
        ];
        let asked = asked.into_iter().filter(|&is_asked| is_asked).count();
        let conflict = match (&self.by[..], self.values) {
            _ if asked > 1 => "a count is either by a statistic, or its total, or its mean",
            _ if asked > 0 && self.is_complement => {
                "the complement is a plain count, so it has no total or mean and is by no statistic"
            }
            ([], Some(_)) => {
                return Err(Error::lacking("values are those of a statistic", &["by"]));
            }
            ([_, _, _, _, ..], _) => "a count is by at most three statistics",
            ([_, _, ..], Some(_)) => {
                "values are those of one statistic; with several, a limit on each narrows them"
            }
            ([only], Some(values))
                if !only.is_signed() && values.ends()[0].is_some_and(|low| low < 0) =>
            {
                "this statistic has no values below 0"
            }
            _ => return Ok(()),
        };
        Err(Error::invalid(conflict))
    }

    /// In a whole space, no edge keeps the ends within the limit.
    fn check_reach(&self) -> Result<(), Error> {
        if self.sides.is_some() {
            return Ok(());
        }
        for (name, area) in self.ends() {
            // Each span must hold a near value, and must not end anywhere else than near or nowhere.
            let is_far = |span: Span| {
                let ends = span.ends().into_iter().flatten();
                span.low > MAX_SIDE
                    || span.high < -MAX_SIDE
                    || ends.into_iter().any(|end| end.abs() > MAX_SIDE)
            };
            if area.iter().copied().any(is_far) {
                let message = format!("{name} has a coordinate past the limit of 1e18");
                return Err(Error::past_limit(message));
            }
        }
        Ok(())
    }

    fn ends(&self) -> impl Iterator<Item = (&'static str, Cuboid)> {
        let starts = self.starts.iter().map(|area| ("a start", area.clone()));
        let targets = self.targets.iter().map(|area| ("a target", area.clone()));
        let waypoints = self.waypoints.iter().map(|via| ("a waypoint", via.into()));
        starts.chain(targets).chain(waypoints)
    }

    /// Checks that what the rules name is on the board, and that no range is empty. Within a sequence,
    /// only the largest board has to pass.
    pub(crate) fn check_fits(&self) -> Result<(), Error> {
        let blocked = self
            .barriers
            .areas
            .iter()
            .map(|area| ("a block", area.clone()));
        let edges = self.edges();
        for (name, area) in self.ends().chain(blocked) {
            if area.is_empty() {
                return Err(Error::invalid(format!("{name} has an empty range")));
            }
            let inside = area.within(&edges);
            if let Some(axis) = inside.iter().position(|span| span.is_empty()) {
                let (side, axis) = (edges[axis].high, axis_name(axis, self.dimension));
                let message = format!("{name} is off the board: {axis} must be 0 to {side}");
                return Err(Error::invalid(message));
            }
        }
        let limits = (self.limits.iter())
            .map(|(statistic, values)| ("a statistic's limits", *values, statistic.is_signed()));
        let length = self.length.map(|length| ("the lengths", length, false));
        let values = (self.values).map(|values| {
            (
                "the values",
                values,
                self.by.iter().any(Statistic::is_signed),
            )
        });
        for (name, span, is_signed) in limits.chain(length).chain(values) {
            if span.is_empty() || span.high < 0 && !is_signed {
                let which = if is_signed { "" } else { " that is 0 or more" };
                return Err(Error::invalid(format!("{name} hold no number{which}")));
            }
        }
        let Some(&[n, m]) = self.sides() else {
            return Ok(());
        };
        for block in self
            .barriers
            .blocks
            .iter()
            .chain(&self.barriers.more_blocks)
        {
            check_on_board(block.pair(), (n, m))?;
        }
        if let Some(grid) = &self.barriers.grid {
            let last = [grid.rows(), grid.columns()].map(|points| points as u64 - 1);
            check_on_board((n, m), last.into())?;
        }
        match self
            .barriers
            .bounds
            .iter()
            .find(|rows| rows.len() as u64 != n + 1)
        {
            Some(rows) => Err(Error::invalid(format!(
                "the board has {} rows, but there are bounds for {}",
                n + 1,
                rows.len()
            ))),
            None => Ok(()),
        }
    }
}

pub fn check_on_board((x, y): (u64, u64), (n, m): (u64, u64)) -> Result<(), Error> {
    if x > n || y > m {
        let (axis, side) = if x > n { ('x', n) } else { ('y', m) };
        return Err(Error::invalid(format!(
            "point ({x}, {y}) is off the board: {axis} must be 0 to {side}"
        )));
    }
    Ok(())
}

pub fn check_side(side: u128) -> Result<(), Error> {
    if side > Board::MAX_SIDE.into() {
        return Err(Error::past_limit(format!(
            "a side of {side} is past the limit of 1e18"
        )));
    }
    Ok(())
}
