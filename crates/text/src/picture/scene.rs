//! What a picture shows: the number of paths to each open point, and a mark on each closed one.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use latpath::{BigUint, Board, Obstacle, Options, Survey};

use crate::error::Result;
use crate::{Language, say};

pub(super) type Point = (i64, i64);

/// How a kind of closed point is drawn.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Mark {
    Knight,
    Attacked,
    Wall,
    Outside,
    /// The same, on a board with kept lines.
    PastLines,
}

impl Mark {
    pub(super) fn symbol(self) -> &'static str {
        ["K", "*", "#", ".", "."][self as usize]
    }

    pub(super) fn meaning(self, language: Language) -> String {
        match self {
            Self::Knight => say!(language, "knight", "马"),
            Self::Attacked => say!(language, "attacked", "马的控制点"),
            Self::Wall => say!(language, "wall", "障碍"),
            Self::Outside => say!(
                language,
                "outside the band or bounds",
                "在带状区域或上下界之外"
            ),
            Self::PastLines => say!(language, "outside the lines", "在直线之外"),
        }
    }
}

/// What a point is to every path.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Start,
    Target,
    Waypoint,
}

impl Role {
    pub(super) fn symbol(self) -> &'static str {
        ["S", "T", "V"][self as usize]
    }

    pub(super) fn meaning(self, language: Language) -> String {
        match self {
            Self::Start => say!(language, "start", "起点"),
            Self::Target => say!(language, "target", "终点"),
            Self::Waypoint => say!(language, "waypoint", "必经点"),
        }
    }
}

/// What a picture's labels must know of the query.
#[derive(Clone, Copy, Default)]
pub struct View {
    /// What the user calls the coordinate 0.
    pub(crate) origin: i64,
    pub(crate) has_lines: bool,
    pub(crate) has_length: bool,
    pub(crate) language: Language,
}

impl View {
    /// For a board with no kept lines and no length, whose coordinates start at `origin`.
    pub fn starting_at(origin: u64) -> Self {
        Self {
            origin: origin as i64,
            ..Self::default()
        }
    }

    /// The same, with its legend and caption in this language.
    pub fn speaking(self, language: Language) -> Self {
        Self { language, ..self }
    }
}

/// The points that a picture covers: the board, or the part of the plane that paths can use.
#[derive(Clone)]
pub struct Window {
    /// The values of x, and those of y. On a line they are the times and the positions.
    ranges: [RangeInclusive<i64>; 2],
    pub(super) view: View,
    /// Whether x goes across and y up. Otherwise x goes down and y across.
    pub(super) is_upright: bool,
    is_line: bool,
}

impl Window {
    /// It costs next to nothing, whatever the board's size.
    pub fn new(board: &Board, mut view: View) -> Result<Self> {
        let is_line = board.dimension() == 1;
        // Each length has a column of its own.
        view.has_length &= !is_line;
        Ok(Self {
            ranges: board.extent()?,
            view,
            is_upright: board.is_upright(),
            is_line,
        })
    }

    /// Its vertical and its horizontal axis.
    pub(super) fn axes(&self) -> [Axis; 2] {
        let axis = |number: usize| Axis {
            name: if self.is_line { ["t", "x"] } else { ["x", "y"] }[number],
            values: self.ranges[number].clone(),
            origin: if self.is_line && number == 0 {
                0
            } else {
                self.view.origin
            },
        };
        self.turned([0, 1]).map(axis)
    }

    /// From x and y to the vertical and the horizontal coordinate, or back.
    pub(super) fn turned<T>(&self, mut pair: [T; 2]) -> [T; 2] {
        if self.is_upright {
            pair.reverse();
        }
        pair
    }

    /// Its height and width, in steps.
    pub fn size(&self) -> (u64, u64) {
        (self
            .axes()
            .map(|axis| axis.values.end().abs_diff(*axis.values.start())))
        .into()
    }

    /// The vertical coordinates, from the top.
    pub(super) fn rows(&self) -> impl Iterator<Item = i64> {
        let [Axis { values, .. }, _] = self.axes();
        let (first, last) = (*values.start(), *values.end());
        values.map(move |row| {
            if self.is_upright {
                first + (last - row)
            } else {
                row
            }
        })
    }

    pub(super) fn points(&self) -> impl Iterator<Item = Point> {
        let [xs, ys] = &self.ranges;
        (xs.clone()).flat_map(|x| ys.clone().map(move |y| (x, y)))
    }

    fn contains(&self, (x, y): Point) -> bool {
        self.ranges[0].contains(&x) && self.ranges[1].contains(&y)
    }

    /// A point as the user writes it.
    fn name(&self, point: Point) -> String {
        let [x, y] = <[i64; 2]>::from(point).map(|value| value.saturating_add(self.view.origin));
        if self.is_line {
            y.to_string()
        } else {
            format!("({x},{y})")
        }
    }
}

/// One direction of a picture.
pub(super) struct Axis {
    pub name: &'static str,
    pub values: RangeInclusive<i64>,
    origin: i64,
}

impl Axis {
    /// A coordinate as the user writes it.
    pub fn label(&self, coordinate: i64) -> i64 {
        coordinate.saturating_add(self.origin)
    }

    /// The characters in its longest label.
    pub fn label_width(&self) -> usize {
        let width = |coordinate: &i64| self.label(*coordinate).to_string().len();
        width(self.values.start()).max(width(self.values.end()))
    }
}

/// A board, surveyed for drawing.
pub struct Picture {
    /// The counts, which display as their explanation.
    pub survey: Survey,
    pub(super) window: Window,
    pub(super) roles: BTreeSet<(Point, Role)>,
    /// The points of the path to overlay, until it leaves the window.
    pub(super) trail: Vec<Point>,
    visited: BTreeSet<Point>,
}

impl Picture {
    /// `trail` holds the points of a path to overlay, if any.
    pub fn new(board: &Board, window: &Window, trail: &[Point], options: &Options) -> Result<Self> {
        let survey = board.survey(options)?;
        let trail = Vec::from_iter(
            trail
                .iter()
                .copied()
                .take_while(|&point| window.contains(point)),
        );
        let mut roles = BTreeSet::from([(survey.start(), Role::Start)]);
        roles.extend(survey.ends().into_iter().map(|end| (end, Role::Target)));
        for point in survey.waypoints() {
            roles.insert((point, Role::Waypoint));
        }
        Ok(Self {
            survey,
            window: window.clone(),
            roles,
            visited: trail.iter().copied().collect(),
            trail,
        })
    }

    /// The number of paths to the target.
    pub fn total(&self) -> &BigUint {
        self.survey.total()
    }

    /// Whether some ways to the target are no paths, since a rule on their end rejects them.
    pub fn has_final_rules(&self) -> bool {
        let arrivals = self
            .survey
            .ends()
            .into_iter()
            .map(|(x, y)| self.survey.arrivals(x, y));
        arrivals.sum::<BigUint>() > *self.survey.total()
    }

    pub(super) fn mark(&self, (x, y): Point) -> Option<Mark> {
        Some(match self.survey.obstacle_at(x, y)? {
            Obstacle::Knight => Mark::Knight,
            Obstacle::Attacked => Mark::Attacked,
            Obstacle::Outside if self.window.view.has_lines => Mark::PastLines,
            Obstacle::Outside => Mark::Outside,
            _ => Mark::Wall,
        })
    }

    /// The marks that the legend has to explain.
    pub(super) fn marks(&self) -> BTreeSet<Mark> {
        let points = self.window.points();
        points.filter_map(|point| self.mark(point)).collect()
    }

    /// Whether paths go from (0,0) at the top left to the bottom right.
    pub(super) fn is_corner_to_corner(&self) -> bool {
        let [xs, ys] = &self.window.ranges;
        let corners = [(*xs.start(), *ys.start()), (*xs.end(), *ys.end())];
        [corners[0], self.survey.start()] == [(0, 0); 2]
            && self.survey.ends() == corners[1..]
            && !self.window.is_upright
    }

    pub(super) fn language(&self) -> Language {
        self.window.view.language
    }

    pub(super) fn is_on_trail(&self, point: Point) -> bool {
        self.visited.contains(&point)
    }

    /// Such as "1617 paths from (0,0) to (8,6)".
    pub(super) fn caption(&self, total: &str) -> String {
        let [start, target] =
            [self.survey.start(), self.survey.target()].map(|end| self.window.name(end));
        let paths = crate::wording::counted(total, "path");
        match self.survey.ends().is_empty() {
            false => say!(
                self.language(),
                "{paths} from {start} to {target}",
                "从 {start} 到 {target} 共有 {total} 条路径"
            ),
            true => say!(
                self.language(),
                "{paths} from {start}",
                "从 {start} 出发共有 {total} 条路径"
            ),
        }
    }
}
