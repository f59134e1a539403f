//! What a sweep would take.

use latpath_arith::recurrence::{Packed, TERM_NANOS};
use latpath_arith::{Cost, log2_lattice};

use super::Graph;
use super::frame::Frame;
use super::path_bits::{odds_bits, path_bits};
use super::window::Row;
use crate::geometry::{Cuboid, Span};

/// A slab takes no further row once it has this many cells, which stay in the cache.
pub const SLAB_CELLS: usize = 4096;
/// To make a slab, and to find the sources of one step from one state. Both are checked on Motzkin paths
/// in a strip of four lines.
pub const SLAB_NANOS: f64 = 200.0;
pub const TRANSITION_NANOS: f64 = 60.0;
/// To find a row's cells, and to make one term of them. Both are checked on walks in the octant.
pub const ROW_NANOS: f64 = 50.0;
const LANDING_NANOS: f64 = 8.0;

/// To take one step from one state into one run of cells, checked on `--avoid 'at x%3=1,y%3=1'`.
pub const RUN_NANOS: f64 = 30.0;

/// To make one row of running sums in one state, checked on a rook in three dimensions.
pub const RUNNING_SUM_NANOS: f64 = 250.0;
/// A running sum along a row takes as long as this many additions of rows, as it has no SIMD.
const ACCUMULATION_ADDITIONS: f64 = 10.0;
/// To follow one step from one node, checked on `--by` a statistic with `--values 0..1`.
pub const EDGE_NANOS: f64 = 150.0;

/// To hold a cell against the bounds, or to sort a block or a wall onto its row.
const CLOSURE_NANOS: f64 = 3.0;

/// To cut one row with one cuboid takes as long as this many of those.
const CUBOID_CLOSURES: f64 = 8.0;

/// To deliver one count, whatever its size, and the memory that it takes until then.
const OUTPUT: Cost = Cost {
    nanos: 200.0,
    bytes: 100.0,
};

/// What a pending node or a row in one state holds besides its words, and again for each plane.
pub const NODE_BYTES: f64 = 300.0;
const ROW_HEADER_BYTES: f64 = 60.0;

/// Each coordinate of the rows is measured at up to this many places, and all together at this many.
const SAMPLES: f64 = 24.0;
const SAMPLED_ROWS: f64 = 30_000.0;

/// The most rows in a slab. Running sums go row by row, and take over the memory of spent slabs.
pub fn slab_rows(graph: &Graph) -> usize {
    if graph.model.steps.has_rays() { 1 } else { 128 }
}

/// How large a sweep is.
pub struct Size {
    slabs: f64,
    rows: f64,
    pub cells: f64,
    /// The rows in the largest layer, those that are held at once, and the cells in the longest.
    layer: f64,
    window: f64,
    width: f64,
    /// Whether every cell of a row is a site of its own.
    has_single_sites: bool,
    /// How many cuboids of ends or of walls are tested for a row or a node.
    cuboids: f64,
    /// Bounds on the nodes that paths reach, and on the bits of a count.
    pub nodes: f64,
    pub bits: f64,
}

/// What one number takes.
#[derive(Clone, Copy)]
pub struct NumberSize {
    /// At the end of the sweep. On average a number has half as many.
    planes: f64,
    addition_nanos: f64,
    bytes: f64,
}

impl Size {
    pub fn new(graph: &Graph) -> Self {
        let (starts, model) = (graph.start_points(), &graph.model);
        let mut size = Self {
            slabs: f64::INFINITY,
            rows: f64::INFINITY,
            cells: f64::INFINITY,
            layer: f64::INFINITY,
            window: f64::INFINITY,
            width: 1.0,
            has_single_sites: false,
            cuboids: cuboids_on_a_level(graph),
            nodes: 0.0,
            bits: path_bits(graph).max(odds_bits(graph))
                + graph.automaton.extra_bits
                + starts.max(1.0).log2(),
        };
        if let Some(frame) = &graph.frame {
            size.measure(frame, slab_rows(graph));
            size.has_single_sites = graph.automaton.boundaries(frame.along()).is_none();
        }
        // A point is a start plus so many of each step, which is a tight bound for long steps.
        let uses = model
            .steps
            .moves()
            .iter()
            .map(|step| graph.polytope.most_uses(step));
        let kinds = model.steps.moves().len() as u64;
        let bags = log2_lattice(graph.polytope.most_steps as u64, kinds).exp2();
        let sums = uses
            .map(|uses| uses as f64 + 1.0)
            .product::<f64>()
            .min(bags);
        let sums = if model.steps.has_rays() {
            f64::INFINITY
        } else {
            sums
        };
        let points = graph.polytope.bounds.volume().min(size.cells + starts);
        size.nodes = (starts * sums).min(points) * graph.automaton.states;
        size
    }

    fn measure(&mut self, frame: &Frame, slab_rows: usize) {
        (self.slabs, self.rows, self.cells) = (0.0, 1.0, 0.0);
        let (levels, mut tallest) = (frame.loops.span(&[]), 0f64);
        for (level, alike) in samples(levels, frame) {
            let before = self.rows;
            self.measure_from(frame, &mut vec![level], alike);
            tallest = tallest.max((self.rows - before) / alike);
        }
        let deepest = frame.steps.iter().map(|step| step[0]).max().unwrap_or(0);
        let planes = if frame.loops.depth() == 2 {
            self.rows
        } else {
            self.slabs
        };
        let full = (self.rows / slab_rows as f64).max(self.cells / SLAB_CELLS as f64);
        (self.slabs, self.layer) = ((planes + full).min(self.rows), tallest);
        self.window = tallest * (deepest as f64).min(levels.len()) + 1.0;
    }

    /// Adds the rows whose coordinates start with these, which stand for so many others.
    fn measure_from(&mut self, frame: &Frame, key: &mut Vec<i64>, weight: f64) {
        let span = frame.loops.span(key);
        if key.len() + 1 == frame.loops.depth() {
            self.rows += weight;
            // A row that holds no cell here may stand for others that hold one.
            let width = span.len().max(1.0);
            (self.cells, self.width) = (self.cells + weight * width, self.width.max(width));
            return;
        }
        self.slabs += weight;
        for (value, alike) in samples(span, frame) {
            key.push(value);
            self.measure_from(frame, key, weight * alike);
            key.pop();
        }
    }

    /// About how many nodes can wait beyond one level.
    pub(super) fn frontier(&self, graph: &Graph) -> f64 {
        (self.window - 1.0).max(1.0) * self.width * graph.automaton.states
    }

    pub(super) fn number_size<S: Packed>(&self, semiring: &S) -> NumberSize {
        let planes = match semiring.limb_bits() {
            0 => 1.0,
            bits => self.bits / f64::from(bits) + 1.0,
        };
        NumberSize {
            planes,
            addition_nanos: semiring.word_nanos() * (planes + 1.0) / 2.0,
            bytes: semiring.word_bytes() * planes,
        }
    }

    pub(super) fn layers_cost(&self, graph: &Graph, size: NumberSize) -> Cost {
        let (automaton, walls) = (&graph.automaton, &graph.model.domain.walls);
        let runs = match automaton.only_site() {
            _ if self.has_single_sites => self.cells,
            None => self.rows,
            Some(_) => self.slabs,
        };
        let term = LANDING_NANOS + TERM_NANOS * (size.planes + 1.0) / 2.0;
        let transition = self.slabs * TRANSITION_NANOS
            + runs * RUN_NANOS
            + runs.max(self.rows) * term
            + self.cells * size.addition_nanos;
        let listed = walls.point_count() as f64;
        let scanned = match (walls.bounds.is_empty(), &walls.grid) {
            (true, None) => 0.0,
            (true, Some(_)) => self.cells / 8.0,
            (false, _) => self.cells,
        };
        let closures =
            listed * listed.max(2.0).log2() + scanned + self.rows * self.cuboids * CUBOID_CLOSURES;
        let slab_bytes = size.planes * ROW_HEADER_BYTES + NODE_BYTES;
        let row_bytes = self.width * size.bytes
            + slab_bytes * self.slabs / self.rows.max(1.0)
            + size_of::<Row>() as f64;
        let term_bytes = if self.has_single_sites {
            (self.width + self.cells.min(SLAB_CELLS as f64)) * NODE_BYTES
        } else {
            0.0
        };
        let mut sweep = Cost {
            nanos: self.slabs * SLAB_NANOS
                + self.rows * ROW_NANOS
                + closures * CLOSURE_NANOS
                + automaton.transitions * transition,
            bytes: automaton.states * (self.window * row_bytes + term_bytes)
                + listed * size_of::<[i64; 2]>() as f64,
        };
        for ray in graph
            .frame
            .iter()
            .flat_map(|frame| frame.rays.iter().flatten())
        {
            let is_along = ray[..ray.len() - 1].iter().all(|&value| value == 0);
            let additions = if is_along {
                ACCUMULATION_ADDITIONS
            } else {
                2.0
            };
            let each = Cost {
                nanos: self.rows * (RUNNING_SUM_NANOS + 2.0 * term)
                    + self.cells * additions * size.addition_nanos,
                bytes: (self.layer * (ray[0] as f64 + 1.0)).min(self.rows)
                    * (row_bytes + slab_bytes),
            };
            sweep =
                sweep + each.times(automaton.states) + Cost::memory(each.bytes * automaton.states);
        }
        sweep + outputs_cost(graph, size)
    }

    pub(super) fn nodes_cost(&self, graph: &Graph, size: NumberSize) -> Cost {
        let automaton = &graph.automaton;
        // A polynomial grows along the way, and its ends have few planes.
        let coefficients = graph.degree() as f64 / 4.0 + 1.0;
        let edge = EDGE_NANOS
            + TERM_NANOS * (size.planes + 1.0) / 2.0
            + coefficients * size.addition_nanos;
        let starts = graph.start_points();
        let held = self
            .nodes
            .min(self.window * self.width * automaton.states + starts);
        let sweep = Cost {
            nanos: self.nodes * (automaton.transitions / automaton.states).max(1.0) * edge
                + self.nodes
                    * (self.cuboids
                        + graph.model.steps.moves().len() as f64
                            * graph.model.domain.walls.cuboids.len() as f64)
                    * CLOSURE_NANOS,
            bytes: held
                * (NODE_BYTES + size.planes * ROW_HEADER_BYTES + 2.0 * coefficients * size.bytes),
        };
        sweep + outputs_cost(graph, size)
    }
}

fn outputs_cost(graph: &Graph, size: NumberSize) -> Cost {
    let outputs = graph.model.outputs() as f64;
    Cost {
        // A count is put together plane by plane, and then changes its base.
        nanos: outputs * (OUTPUT.nanos * (size.planes + 1.0) / 2.0 + size.planes.powi(2)),
        bytes: outputs * (OUTPUT.bytes + size.bytes),
    }
}

/// How many of the cuboids that are more than a point an average level meets.
fn cuboids_on_a_level(graph: &Graph) -> f64 {
    let (model, levels) = (
        &graph.model,
        graph.polytope.breadth(&graph.heading) as f64 + 1.0,
    );
    let share = |cuboid: &Cuboid| match cuboid.range(&graph.heading) {
        [Some(low), Some(high)] => ((high - low) as f64 + 1.0).min(levels) / levels,
        _ => 1.0,
    };
    let all = model
        .starts
        .iter()
        .chain(model.targets())
        .chain(&model.domain.walls.cuboids);
    all.filter(|cuboid| cuboid.volume() > 1.0).map(share).sum()
}

/// Values spread over a span, each with how many it stands for.
fn samples(span: Span, frame: &Frame) -> impl Iterator<Item = (i64, f64)> + use<> {
    let each = SAMPLED_ROWS
        .powf(1.0 / (frame.basis.len() - 1) as f64)
        .round();
    let count = span.len().min(SAMPLES).min(each);
    let share = span.len() / count;
    let value = move |index: i64| (span.low + ((index as f64 + 0.5) * share) as i64).min(span.high);
    (0..count as i64).map(move |index| (value(index), share))
}
