//! The proof that paths in a strip have a rational generating function, with a bound on its degree.
//!
//! Let the targets move by a vector v for each n, and let the paths keep to a strip along v. Cut the strip
//! across at every multiple of v. Past the last start, wall or boundary that does not repeat, the counts that
//! wait beyond one cut give those beyond the next by a fixed matrix, and each term is a fixed sum of them. By
//! Cayley and Hamilton, the terms then have a constant recurrence as long as the matrix is wide.

use crate::geometry::{Cuboid, HalfSpace, Polyhedron, Span, Vector};
use crate::graph::Automaton;
use crate::model::{Model, Polytope, Question};
use crate::rules::{Board, Fold};

/// The automaton is made for an n so far that it drops no limit as being out of reach.
const FAR: u64 = 1_000_000_000_000;

/// No larger limit on a statistic is trusted to be within reach there, and no larger bound is of use.
const LARGEST: f64 = 1e6;

/// A length L such that, from index L on, each term is a fixed combination of the L before it. Every number
/// in the rules is linear in n, so what is the same for two values is the same for all.
pub fn strip_bound(first: u64, board: &dyn Fn(u64) -> Board) -> Option<usize> {
    let (near, far) = (board(first), board(first + FAR));
    far.check_rules()
        .ok()
        .filter(|()| differ_only_in_ends(&near, &far))?;
    let (targets, period, moving_axes) = translation(&near, &far)?;
    let model = Question::of_checked(&far).ok()?.model.spelled_out().ok()?;
    let Model {
        steps,
        domain,
        starts,
        waypoints,
        statistics,
        goals: _,
    } = &model;
    let dimension = steps.dimension();
    let automaton =
        Automaton::new(statistics, waypoints, steps, &Polytope::new(&model).ok()??).ok()??;

    // An edge that moves along binds only a path's last point, if no step goes back.
    let mut edges = domain.edges.clone();
    for axis in moving_axes {
        (steps.least(&Vector::unit(dimension, axis)) >= 0).then_some(())?;
        edges.set(axis, Span::new(edges[axis].low, i64::MAX));
    }
    let mut sides = Vec::from_iter(edges.sides().chain(domain.half_spaces.iter().cloned()));
    let mut boundaries = [sides.clone(), automaton.boundaries(&period)?].concat();
    let walls = domain.walls.all_points().map(|point| Cuboid::from(&point));
    boundaries.extend(
        walls
            .chain(domain.walls.cuboids.iter().cloned())
            .flat_map(|wall| Vec::from_iter(wall.sides())),
    );
    boundaries.extend(near.no_cross.then(Question::diagonal));

    // A coordinate that nothing reads can be forgotten.
    let is_read = |&axis: &usize| {
        boundaries.iter().any(|side| side.normal.axis(axis) != 0)
            || targets.iter().any(|target| target[axis] != Span::ALL)
            || automaton
                .boundaries(&Vector::unit(dimension, axis))
                .is_none_or(|changes| !changes.is_empty())
    };
    let (read, unread): (Vec<_>, Vec<_>) = (0..dimension).partition(is_read);
    let ignores_unread = |direction: &&Vector| unread.iter().all(|&axis| direction.axis(axis) == 0);
    let units = Vec::from_iter((0..dimension).map(|axis| Vector::unit(dimension, axis)));
    let heading = (units.iter().chain(steps.heading()).filter(ignores_unread))
        .find(|heading| steps.least(heading) > 0 && heading.dot(&period) > 0)?;

    // Where no step goes back, a path stays between its ends.
    for direction in steps.directions().iter().filter(ignores_unread) {
        sides.extend(
            extent(starts, direction)[0].map(|least| HalfSpace::at_least(direction, least)),
        );
        sides
            .extend(extent(&targets, direction)[1].map(|most| HalfSpace::at_most(direction, most)));
    }
    sides.retain(|side| side.normal.dot(&period) == 0);
    let strip_within = |more: &[HalfSpace]| {
        Polyhedron::new(dimension, sides.iter().chain(more).map(HalfSpace::to_big))
    };
    let points = points_in_a_period(&strip_within(&[])?, &period, &read)?;

    // Each boundary that crosses the strip has one side on which the levels end.
    let crossing = boundaries
        .iter()
        .filter(|side| side.normal.dot(&period) != 0);
    let behind = crossing.map(|side| {
        let ahead = if side.normal.dot(&period) > 0 {
            side.clone()
        } else {
            side.opposite()
        };
        HalfSpace::at_most(&ahead.normal, 1 - ahead.constant)
    });
    let mut last_irregular = extent(starts, heading)[1]?;
    for part in behind.filter_map(|side| strip_within(&[side])) {
        last_irregular = last_irregular.max(part.range(heading)[1]?);
    }
    let mut first_end = i128::MAX;
    for part in targets
        .iter()
        .filter_map(|target| strip_within(&Vec::from_iter(target.sides())))
    {
        let [least, most] = part.range(heading);
        first_end = most.and(least)?.min(first_end);
    }

    let (rise, longest) = (
        heading.dot(&period) as f64,
        steps.vectors().map(|step| heading.dot(step)).max()? as f64,
    );
    let width =
        points * (longest / rise).ceil() * automaton.states * if near.no_cross { 3.0 } else { 1.0 };
    let exceptions = ((last_irregular as f64 + longest - first_end as f64) / rise)
        .ceil()
        .max(0.0)
        + 1.0;
    Some(width + exceptions)
        .filter(|&bound| bound <= LARGEST)
        .map(|bound| bound as usize)
}

/// Whether only the sides, the targets and the length change with n, and no rule lies outside the proof.
fn differ_only_in_ends(near: &Board, far: &Board) -> bool {
    // Every rule is named here, so that a new one has to be judged.
    let Board {
        sides: _,
        targets: _,
        length: _,
        contradicted: _,
        presets: _,
        dimension,
        steps,
        diagonal_steps,
        barriers,
        no_cross,
        starts,
        waypoints,
        limits,
        weights,
        total,
        stops,
        odds,
        pairing,
        mean,
        by,
        values: _,
        is_complement,
    } = near;
    let is_fixed = (dimension, steps, diagonal_steps, barriers, no_cross)
        == (
            &far.dimension,
            &far.steps,
            &far.diagonal_steps,
            &far.barriers,
            &far.no_cross,
        )
        && (starts, waypoints, limits, weights, total)
            == (
                &far.starts,
                &far.waypoints,
                &far.limits,
                &far.weights,
                &far.total,
            );
    let is_small = |span: &Span| {
        span.ends()
            .iter()
            .flatten()
            .all(|end| end.unsigned_abs() as f64 <= LARGEST)
    };
    is_fixed
        && stops.is_empty()
        && by.is_empty()
        && odds.is_none()
        && pairing.is_none()
        && mean.is_none()
        && !is_complement
        && barriers.grid.is_none()
        && barriers.bounds.is_empty()
        && starts
            .iter()
            .flat_map(|start| start.iter())
            .all(|span| is_small(span) && !span.ends().contains(&None))
        && limits.iter().all(|(statistic, values)| {
            is_small(values) && !matches!(statistic.fold(), Some((Fold::End, _)))
        })
        && weights
            .iter()
            .map(|(statistic, _)| statistic)
            .chain(total)
            .all(|statistic| !statistic.is_signed())
}

/// The first targets, the vector by which all move for each n, and the axes whose edges move with them.
fn translation(near: &Board, far: &Board) -> Option<(Vec<Cuboid>, Vector, Vec<usize>)> {
    let targets = |board: &Board| {
        let mut targets = match (&board.targets[..], &board.sides) {
            ([], Some(_)) => vec![Cuboid::from(&board.edges().highest())],
            (given, _) => given.to_vec(),
        };
        targets.iter_mut().for_each(|target| {
            board
                .length
                .into_iter()
                .for_each(|length| target.push(length))
        });
        targets
    };
    let (edges, targets) = ([near, far].map(Board::edges), [near, far].map(targets));
    let (mut period, mut moving_axes) = (Vec::new(), Vec::new());
    for axis in 0..targets[0]
        .first()
        .filter(|_| targets[0].len() == targets[1].len())?
        .len()
    {
        let ends = |targets: &[Cuboid]| {
            Vec::from_iter(targets.iter().flat_map(|target| target[axis].ends()))
        };
        let mut pairs = Vec::from_iter(ends(&targets[0]).into_iter().zip(ends(&targets[1])));
        if edges[0].axis(axis) != edges[1].axis(axis) {
            pairs.push((edges[0][axis].ends()[1], edges[1][axis].ends()[1]));
            moving_axes.push(axis);
        }
        let shifts = pairs
            .into_iter()
            .filter(|pair| *pair != (None, None))
            .map(|(near, far)| far?.checked_sub(near?));
        let mut shifts: Vec<_> = shifts.collect::<Option<_>>()?;
        shifts.dedup();
        period.push(match shifts[..] {
            [] => 0,
            [shift] if shift % FAR as i64 == 0 => shift / FAR as i64,
            _ => return None,
        });
    }
    // A moving edge cuts the targets, and so do fixed ones that the strip runs along.
    let cut = |target: &Cuboid| {
        let mut target = target.clone();
        moving_axes
            .iter()
            .for_each(|&axis| target.set(axis, target[axis].up_to(edges[0][axis].high.into())));
        target
    };
    Some((
        targets[0].iter().map(cut).collect(),
        period[..].into(),
        moving_axes,
    ))
}

/// The least and the greatest value of a form on some cuboids, where there is one.
fn extent(cuboids: &[Cuboid], direction: &Vector) -> [Option<i128>; 2] {
    let ends = |end: usize| {
        cuboids
            .iter()
            .map(|cuboid| cuboid.range(direction)[end])
            .collect::<Option<Vec<_>>>()
    };
    [
        ends(0).and_then(|all| all.into_iter().min()),
        ends(1).and_then(|all| all.into_iter().max()),
    ]
}

/// A bound on the points of a strip that differ by no multiple of its period, in these coordinates.
fn points_in_a_period(strip: &Polyhedron, period: &Vector, axes: &[usize]) -> Option<f64> {
    let along = (0..period.len())
        .filter(|&axis| period[axis] != 0)
        .min_by_key(|&axis| period[axis].abs())?;
    let mut points = period[along].abs() as f64;
    for &axis in axes.iter().filter(|&&axis| axis != along) {
        let across = Vector::unit(period.len(), axis);
        let across = Vector::zero(period.len())
            .moved(&across, period[along])
            .moved(&Vector::unit(period.len(), along), -period[axis]);
        let [least, most] = strip.range(&across);
        points *=
            (most?.saturating_sub(least?) / i128::from(period[along].abs())).max(0) as f64 + 1.0;
    }
    Some(points)
}
