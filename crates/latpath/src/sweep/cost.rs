//! What a sweep would take.

use latpath_arith::recurrence::{Semiring, TERM_NANOS};
use latpath_arith::{Cost, log2_lattice};

use super::frame::Frame;
use super::setup::Setup;
use crate::geometry::Span;

/// To find a row's cells, and to turn one step from one state into a term. Both are checked on
/// Motzkin paths in a strip of four lines.
pub const ROW_NANOS: f64 = 250.0;
pub const TRANSITION_NANOS: f64 = 60.0;

/// To take one step from one state into one run of cells, checked on `--avoid 'at x%3=1,y%3=1'`.
pub const PLACE_NANOS: f64 = 30.0;

/// To follow one step from one node, checked on `--by` a statistic with `--values 0..1`.
pub const EDGE_NANOS: f64 = 150.0;

/// To hold a cell against the bounds, or to sort a block or a wall onto its row.
const CLOSURE_NANOS: f64 = 3.0;

/// To cut one row with one rectangle takes as long as this many of those.
const AREA_CLOSURES: f64 = 8.0;

/// To deliver one count, whatever its size, and the memory that it takes until then.
const OUTPUT: Cost = Cost {
    nanos: 200.0,
    bytes: 100.0,
};

/// What a pending node or a row in one state holds besides its words, and again for each plane.
pub const NODE_BYTES: f64 = 300.0;
const ROW_HEADER_BYTES: f64 = 60.0;

/// Rows are measured at up to this many lengths, and for each at this many places.
const SAMPLES: i64 = 24;

/// How large a sweep is.
pub struct Census {
    rows: f64,
    cells: f64,
    /// The rows that are held at once, and the cells in the longest.
    window: f64,
    width: f64,
    /// Whether every cell of a row is a place of its own.
    has_single_places: bool,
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

impl Census {
    pub fn new(setup: &Setup) -> Self {
        Self::with_frame(setup, Frame::new(setup).as_ref())
    }

    pub(super) fn with_frame(setup: &Setup, frame: Option<&Frame>) -> Self {
        let starts = setup.start_points();
        let mut census = Self {
            rows: f64::INFINITY,
            cells: f64::INFINITY,
            window: f64::INFINITY,
            width: 1.0,
            has_single_places: false,
            nodes: 0.0,
            bits: path_bits(setup) + setup.ledger.extra_bits + starts.max(1.0).log2(),
        };
        if let Some(frame) = frame {
            census.measure(frame);
            census.has_single_places = setup.ledger.boundaries(frame.along).is_none();
        }
        // A point is a start plus so many of each step, which is a tight bound for long steps.
        let uses = setup
            .course
            .steps
            .vectors()
            .map(|step| setup.outline.most_uses(step));
        let kinds = setup.course.steps.moves().len() as u64;
        let bags = log2_lattice(setup.outline.most_steps as u64, kinds).exp2();
        let sums = uses
            .map(|uses| uses as f64 + 1.0)
            .product::<f64>()
            .min(bags);
        census.nodes = (starts * sums).min(census.cells + starts) * setup.ledger.states;
        census
    }

    fn measure(&mut self, frame: &Frame) {
        let (mut tallest, deepest) = (0f64, frame.steps.iter().map(|&(dt, _)| dt).max());
        (self.rows, self.cells) = (frame.lengths.len(), 0.0);
        for (length, lengths) in samples(frame.lengths) {
            let rows = frame.rows(length);
            (self.rows, tallest) = (self.rows + lengths * rows.len(), tallest.max(rows.len()));
            for (t, alike) in samples(rows) {
                // A row that holds no cell here may stand for others that hold one.
                let width = frame.span(length, t).len().max(1.0);
                (self.cells, self.width) =
                    (self.cells + lengths * alike * width, self.width.max(width));
            }
        }
        let depth = deepest.unwrap_or(0) as f64 + 1.0;
        self.window = match frame.lengths.high {
            0 => depth.min(tallest),
            _ => tallest + depth.min(tallest),
        };
    }

    /// About how many nodes can wait beyond one level.
    pub(super) fn frontier(&self, setup: &Setup) -> f64 {
        (self.window - 1.0).max(1.0) * self.width * setup.ledger.states
    }

    pub(super) fn number_size<S: Semiring>(&self, semiring: &S) -> NumberSize {
        let planes = match semiring.limb_bits() {
            0 => 1.0,
            bits => self.bits / f64::from(bits) + 1.0,
        };
        NumberSize {
            planes,
            addition_nanos: semiring.addition_nanos() * (planes + 1.0) / 2.0,
            bytes: semiring.word_bytes() * planes,
        }
    }

    pub(super) fn layers_cost(&self, setup: &Setup, size: NumberSize) -> Cost {
        let (ledger, terrain) = (&setup.ledger, &setup.course.terrain);
        let runs = if self.has_single_places {
            self.cells
        } else {
            self.rows
        };
        let term = PLACE_NANOS + TERM_NANOS * (size.planes + 1.0) / 2.0;
        let transition =
            self.rows * TRANSITION_NANOS + runs * term + self.cells * size.addition_nanos;
        let listed = (terrain.blocks.len() + terrain.spots.len()) as f64;
        let scanned = match (terrain.bounds.is_empty(), &terrain.grid) {
            (true, None) => 0.0,
            (true, Some(_)) => self.cells / 8.0,
            (false, _) => self.cells,
        };
        let areas = (terrain.rectangles.len() + setup.course.starts.len()) as f64;
        let closures =
            listed * listed.max(2.0).log2() + scanned + self.rows * areas * AREA_CLOSURES;
        let row_bytes = self.width * size.bytes + size.planes * ROW_HEADER_BYTES + NODE_BYTES;
        let term_bytes = if self.has_single_places {
            self.width * NODE_BYTES
        } else {
            0.0
        };
        let sweep = Cost {
            nanos: self.rows * ROW_NANOS
                + closures * CLOSURE_NANOS
                + ledger.transitions * transition,
            bytes: ledger.states * (self.window * row_bytes + term_bytes)
                + listed * size_of::<[i64; 2]>() as f64,
        };
        sweep + outputs_cost(setup, size)
    }

    pub(super) fn nodes_cost(&self, setup: &Setup, size: NumberSize) -> Cost {
        let ledger = &setup.ledger;
        // A polynomial grows along the way, and its ends have few planes.
        let coefficients = setup.degree() as f64 / 4.0 + 1.0;
        let edge = EDGE_NANOS
            + TERM_NANOS * (size.planes + 1.0) / 2.0
            + coefficients * size.addition_nanos;
        let starts = setup.start_points();
        let held = self
            .nodes
            .min(self.window * self.width * ledger.states + starts);
        let sweep = Cost {
            nanos: self.nodes * (ledger.transitions / ledger.states).max(1.0) * edge,
            bytes: held
                * (NODE_BYTES + size.planes * ROW_HEADER_BYTES + 2.0 * coefficients * size.bytes),
        };
        sweep + outputs_cost(setup, size)
    }
}

fn outputs_cost(setup: &Setup, size: NumberSize) -> Cost {
    let outputs = setup.outputs() as f64;
    Cost {
        // A count is put together plane by plane, and then changes its base.
        nanos: outputs * (OUTPUT.nanos * (size.planes + 1.0) / 2.0 + size.planes.powi(2)),
        bytes: outputs * (OUTPUT.bytes + size.bytes),
    }
}

/// Values spread over a span, each with how many it stands for.
fn samples(span: Span) -> impl Iterator<Item = (i64, f64)> {
    let count = span.len().min(SAMPLES as f64);
    let share = span.len() / count;
    let value = move |index: i64| (span.low + ((index as f64 + 0.5) * share) as i64).min(span.high);
    (0..count as i64).map(move |index| (value(index), share))
}

/// A bound on the bits in the number of paths from one start.
fn path_bits(setup: &Setup) -> f64 {
    let (steps, outline) = (&setup.course.steps, &setup.outline);
    let longest = outline.most_steps;
    let mut bits = longest as f64 * (steps.moves().len().max(1) as f64).log2();

    // A path is fixed by its length and the places of all steps but the commonest.
    let mut uses: Vec<i64> = steps
        .vectors()
        .map(|step| outline.most_uses(step))
        .collect();
    uses.sort_unstable();
    uses.pop();
    let places = |uses: i64| {
        log2_lattice(
            (longest - uses.min(longest / 2)) as u64,
            uses.min(longest / 2) as u64,
        )
    };
    bits = bits.min(uses.into_iter().map(places).sum());

    // Paths that rise by h number at most zʰ, where the steps' z^−rise add up to 1.
    if let Some(heading) = steps.heading() {
        let share = |rate: f64| -> f64 {
            (steps.vectors())
                .map(|step| (-rate * heading.dot(step) as f64).exp2())
                .sum()
        };
        let (mut low, mut high) = (0.0, 5.0 / steps.least(heading).max(1) as f64);
        for _ in 0..12 {
            let middle = (low + high) / 2.0;
            (low, high) = if share(middle) > 1.0 {
                (middle, high)
            } else {
                (low, middle)
            };
        }
        bits = bits.min(high * outline.breadth(heading) as f64);
    }
    bits + (longest as f64 + 1.0).log2()
}
