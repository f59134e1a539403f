//! The points of a region from which a path goes on to the target. Listing needs no more.

use std::ops::Range;

use latpath_arith::{Cost, Work};

use crate::arithmetic::Counted;
use crate::geometry::{Point, Span};
use crate::planar::Region;

/// For each row and each closed point, checked on `paths 1e6 1e6 --block 5,5 --limit 1`.
const RUN: Cost = Cost {
    nanos: 40.0,
    bytes: 32.0,
};

/// At most this share of a grid's points end a run.
const WALL_SHARE: f64 = 0.25;

#[derive(Debug)]
pub struct Reach {
    /// Runs of such columns, from left to right in each row, and from the last row to the first.
    runs: Vec<Range<u64>>,
    /// Where each of those rows starts among the runs, and then their end.
    starts: Vec<usize>,
}

impl Reach {
    pub fn cost(region: &Region) -> Cost {
        let walls = if region.grid.is_some() {
            region.area() * WALL_SHARE
        } else {
            0.0
        };
        let rows = (region.target.x as f64 + 1.0) * (region.rectangles.len() + 1) as f64;
        let runs = rows + region.blocks.len() as f64 + walls;
        RUN.times(runs) + Cost::memory(RUN.bytes * runs)
    }

    pub fn new(region: &Region, work: &Work) -> Counted<Self> {
        let (mut runs, mut starts, mut closed) = (Vec::new(), vec![0], Vec::new());
        let (mut blocks, target) = (&region.blocks[..], region.target);
        // The columns from which a step leaves the row for a point that leads on.
        let mut exits: Vec<Range<u64>> = std::iter::once(target.y..target.y + 1).collect();
        for x in (0..=target.x).rev() {
            let (span, own);
            (blocks, own) = blocks.split_at(blocks.partition_point(|block| block.x < x));
            span = region.span(x);
            closed.clear();
            closed.extend(own.iter().map(|block| (block.y, block.y + 1)));
            closed.extend(region.closed_runs(x).map(|run| (run.start, run.end)));
            if let Some(grid) = &region.grid {
                let columns = Span::from(span.start as i64..span.end as i64);
                closed.extend(
                    grid.walls_in(x, columns)
                        .flatten()
                        .map(|y| (y as u64, y as u64 + 1)),
                );
            }
            closed.sort();
            let (first_run, mut start) = (runs.len(), span.start);
            for &(end, next_start) in closed.iter().chain([&(span.end, span.end)]) {
                let end = end.min(span.end);
                // An open stretch leads on up to its last exit.
                let last = exits[..exits.partition_point(|exit| exit.start < end)].last();
                let run = last.map(|exit| start..exit.end.min(end));
                runs.extend(run.filter(|run| !run.is_empty()));
                start = start.max(next_start);
            }
            let widened =
                |run: &Range<u64>| run.start.saturating_sub(region.diagonal_steps.into())..run.end;
            exits.clear();
            exits.extend(runs[first_run..].iter().map(widened));
            starts.push(runs.len());
            work.advance((closed.len() + 1) as f64 * RUN.nanos)?;
        }
        Ok(Self { runs, starts })
    }

    /// For a point of the region.
    pub fn contains(&self, point: Point) -> bool {
        let row = self.starts.len() - 2 - point.x as usize;
        let runs = &self.runs[self.starts[row]..self.starts[row + 1]];
        let run = runs.get(runs.partition_point(|run| run.end <= point.y));
        run.is_some_and(|run| run.start <= point.y)
    }
}
