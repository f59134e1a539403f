//! What a slab's points are to the rules, gathered row by row: closed, a start, a target, or a site.

use std::ops::Range;

use latpath_arith::recurrence::Closed;

use super::Graph;
use super::cells::Cells;
use super::closed_cells::ClosedCells;
use super::frame::Frame;
use super::index::{CuboidIndex, Finish};
use super::legs::Legs;
use super::state::Site;
use super::window::Slab;
use crate::geometry::{Cuboid, HalfSpace, Span};

/// Its ranges are cells of the slab.
pub struct Outline<'a> {
    graph: &'a Graph,
    frame: &'a Frame,
    /// The polytope's own sides, if the frame has more room.
    sides: Vec<HalfSpace>,
    legs: Legs,
    all_starts: CuboidIndex<'a, ()>,
    all_targets: CuboidIndex<'a, Finish>,
    closed_cells: Option<ClosedCells<'a>>,
    boundaries: Option<Vec<HalfSpace>>,
    cuts: Vec<usize>,
    layer: Layer<'a>,

    pub closed: Closed,
    pub starts: Vec<Range<usize>>,
    pub targets: Vec<(Range<usize>, Finish)>,
    /// All its cells, in runs with the same site.
    pub runs: Vec<(Range<usize>, Site)>,
}

/// What is the same for all rows of a layer.
#[derive(Default)]
struct Layer<'a> {
    /// Its first coordinate in the frame.
    number: Option<i64>,
    level: i128,
    has_starts: bool,
    has_target_points: bool,
    target_cuboids: Vec<(&'a Cuboid, Finish)>,
    /// The site of all its cells, if no rule needs their points.
    only_site: Option<Site>,
}

impl<'a> Outline<'a> {
    pub fn new(graph: &'a Graph, frame: &'a Frame) -> Self {
        let (model, along, direction) = (&graph.model, frame.along(), &frame.direction);
        let sides = graph
            .polytope
            .all_half_spaces()
            .filter(|_| model.steps.has_rays());
        Self {
            graph,
            frame,
            sides: sides.collect(),
            legs: Legs::new(graph, direction),
            all_starts: CuboidIndex::new(
                model.starts.iter().map(|start| (start, ())),
                along,
                direction,
            ),
            all_targets: CuboidIndex::of_targets(model, along, direction),
            closed_cells: (!model.domain.walls.is_empty()).then(|| ClosedCells::new(graph, frame)),
            boundaries: graph.automaton.boundaries(along),
            cuts: Vec::new(),
            layer: Layer::default(),
            closed: Closed::default(),
            starts: Vec::new(),
            targets: Vec::new(),
            runs: Vec::new(),
        }
    }

    /// Gets ready for the next slab.
    pub fn clear(&mut self) {
        self.closed.entries.clear();
        self.closed.ranges.clear();
        self.starts.clear();
        self.targets.clear();
        self.runs.clear();
    }

    /// A step to this slab from a lower level would jump over a waypoint.
    pub fn lowest_source(&self) -> Option<i128> {
        self.legs.leg(self.layer.level).lowest_source
    }

    /// Adds the next row of the frame to a slab.
    #[inline]
    pub fn add_row(&mut self, slab: &mut Slab, key: &[i64], span: Span) {
        if span.is_empty() {
            return slab.push(0, 0);
        }
        if self.layer.number != Some(key[0]) {
            self.enter_layer(key, span);
        }
        let (offset, len) = (slab.len(), (span.high - span.low) as usize + 1);
        slab.level = self.layer.level;
        match self.layer.only_site {
            Some(site) => {
                slab.push(span.low, len);
                self.add_run(offset..offset + len, site);
            }
            None => {
                let cells = Cells {
                    first: self.frame.point(key, span.low),
                    along: self.frame.along(),
                    len,
                };
                self.add_cells(slab, cells, span.low);
            }
        }
    }

    fn enter_layer(&mut self, key: &[i64], span: Span) {
        let (point, layer) = (self.frame.point(key, span.low), &mut self.layer);
        let level = self.frame.direction.dot(&point);
        let (leg, may_end) = (self.legs.leg(level), self.legs.is_done(level));
        (layer.number, layer.level) = (Some(key[0]), level);
        layer.has_starts = leg.lowest_source.is_none()
            && (self.all_starts.has_points_on(level)
                || self.all_starts.spanning(level).next().is_some());
        layer.has_target_points = may_end && self.all_targets.has_points_on(level);
        layer.target_cuboids.clear();
        (layer.target_cuboids).extend(self.all_targets.spanning(level).filter(|_| may_end));
        let is_plain = !layer.has_starts
            && !layer.has_target_points
            && layer.target_cuboids.is_empty()
            && self.closed_cells.is_none()
            && self.sides.len() + leg.half_spaces.len() == 0;
        layer.only_site = self.graph.automaton.only_site().filter(|_| is_plain);
    }

    fn add_cells(&mut self, slab: &mut Slab, mut cells: Cells, mut first: i64) {
        let (level, offset) = (self.layer.level, slab.len());
        for sides in [&self.sides, &self.legs.leg(level).half_spaces] {
            if !sides.is_empty() {
                let kept = cells.within(sides);
                (cells.first, cells.len) = (cells.point(kept.start), kept.len());
                first += kept.start as i64;
            }
        }
        slab.push(first, cells.len);
        if cells.len == 0 {
            return;
        }
        let inside = |cuboid| {
            let Range { start, end } = cells.inside(cuboid);
            offset + start..offset + end
        };
        if self.layer.has_starts {
            self.starts.extend(
                self.all_starts
                    .near(&cells.first, level)
                    .map(|&(start, ())| inside(start)),
            );
        }
        let mut add_target = |&(target, finish): &(&'a Cuboid, Finish)| match (
            inside(target),
            self.targets.last_mut(),
        ) {
            (cells, _) if cells.is_empty() => {}
            (cells, Some((last, own))) if last.end == cells.start && own.goal == finish.goal => {
                last.end = cells.end
            }
            (cells, _) => self.targets.push((cells, finish)),
        };
        self.layer.target_cuboids.iter().for_each(&mut add_target);
        if self.layer.has_target_points {
            self.all_targets
                .points_near(&cells.first)
                .for_each(add_target);
        }
        if let Some(closed_cells) = &mut self.closed_cells {
            closed_cells.find(&cells, level, offset, &mut self.closed);
        }
        match self.graph.automaton.only_site() {
            Some(site) => self.add_run(offset..offset + cells.len, site),
            None => self.find_runs(&cells, offset),
        }
    }

    #[inline]
    fn add_run(&mut self, cells: Range<usize>, site: Site) {
        match self.runs.last_mut() {
            Some((run, last)) if *last == site => run.end = cells.end,
            _ => self.runs.push((cells, site)),
        }
    }

    fn find_runs(&mut self, cells: &Cells, offset: usize) {
        let mut cuts = std::mem::take(&mut self.cuts);
        cuts.clear();
        cuts.push(0);
        match &self.boundaries {
            None => cuts.extend(1..cells.len),
            // A comparison changes only where its two sides become equal or cease to be.
            Some(boundaries) => {
                for side in boundaries {
                    let beyond = HalfSpace::at_least(&side.normal, 1 - side.constant);
                    let [first, second] =
                        [side, &beyond].map(|side| cells.within(std::slice::from_ref(side)));
                    cuts.extend([first.start, first.end, second.start, second.end]);
                }
            }
        }
        cuts.push(cells.len);
        cuts.sort_unstable();
        cuts.dedup();
        for pair in cuts.windows(2) {
            let site = self.graph.automaton.site(&cells.point(pair[0]));
            self.add_run(offset + pair[0]..offset + pair[1], site);
        }
        self.cuts = cuts;
    }

    /// The parts of the runs among some cells.
    #[inline]
    pub fn runs_in(&self, cells: Range<usize>) -> impl Iterator<Item = (Range<usize>, Site)> {
        let first = self.runs.partition_point(|(run, _)| run.end <= cells.start);
        let clip = move |(run, site): &(Range<usize>, Site)| {
            (run.start.max(cells.start)..run.end.min(cells.end), *site)
        };
        self.runs[first..]
            .iter()
            .map(clip)
            .take_while(|(run, _)| !run.is_empty())
    }
}
