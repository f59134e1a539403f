//! From which cells every path through a run of levels keeps to plain cells of one kind.

use super::{Corridor, Run, marks_on, overlap, take_marks};

/// The least and the greatest slope of the moves, as cells over levels.
#[derive(Clone, Copy)]
pub struct Cone([(i64, i64); 2]);

impl Cone {
    pub fn of(corridor: &Corridor) -> Self {
        let slopes = corridor.moves().map(|step| (step.aside, step.ahead as i64));
        let order = |a: &(i64, i64), b: &(i64, i64)| (a.0 * b.1).cmp(&(b.0 * a.1));
        Self(
            [slopes.clone().min_by(order), slopes.max_by(order)]
                .map(|slope| slope.unwrap_or((0, 1))),
        )
    }

    /// Bounds on how far aside a path gets over so many levels.
    pub fn reach(self, levels: usize) -> [i64; 2] {
        let ([least, greatest], levels) = (self.0, levels as i64);
        [
            (least.0 * levels).div_euclid(least.1),
            -(-greatest.0 * levels).div_euclid(greatest.1),
        ]
    }
}

/// For each height, the clear cells of each whole run of `leaf_levels`·2^height levels. They lie on the
/// level just before it.
pub fn clearances(corridor: &Corridor, leaf_levels: usize, heights: usize) -> Vec<Vec<Vec<Run>>> {
    let cone = Cone::of(corridor);
    let reaches = Vec::from_iter((1..=leaf_levels).map(|levels| cone.reach(levels)));
    let everywhere = |kind| Run {
        cells: i64::MIN..i64::MAX,
        kind,
    };
    let leaf = |leaf: usize| {
        let levels = leaf * leaf_levels..(leaf + 1) * leaf_levels;
        let mut targets = marks_on(&corridor.targets, levels.clone());
        let mut clear = Vec::from_iter((0..corridor.kinds.len()).map(everywhere));
        let mut spare = Vec::new();
        for (level, &reach) in levels.zip(&reaches) {
            narrow(&mut clear, corridor.runs(level), reach, &mut spare);
            for targets in take_marks(&mut targets, level) {
                if !corridor.takes_all(targets) {
                    let sides = [-(1 << 62)..targets.cells.start, targets.cells.end..1 << 62];
                    let kinds = 0..corridor.kinds.len();
                    let others =
                        kinds.flat_map(|kind| sides.clone().map(|cells| Run { cells, kind }));
                    narrow(&mut clear, &Vec::from_iter(others), reach, &mut spare);
                }
            }
        }
        clear
    };
    let mut all: Vec<Vec<Vec<Run>>> = Vec::new();
    for height in 0..heights {
        let both = |[first, second]: &[Vec<Run>; 2]| {
            let (mut clear, reach) = (first.clone(), cone.reach(leaf_levels << (height - 1)));
            narrow(&mut clear, second, reach, &mut Vec::new());
            clear
        };
        all.push(match all.last() {
            None => (0..corridor.levels.len() / leaf_levels).map(leaf).collect(),
            Some(halves) => halves.as_chunks().0.iter().map(both).collect(),
        });
    }
    all
}

/// Keeps the cells whose whole reach lies in one of the `later` runs of their kind.
fn narrow(clear: &mut Vec<Run>, later: &[Run], [least, most]: [i64; 2], spare: &mut Vec<Run>) {
    std::mem::swap(clear, spare);
    clear.clear();
    for &Run { ref cells, kind } in &*spare {
        for run in later.iter().filter(|run| run.kind == kind) {
            let cells = overlap(cells, &(run.cells.start - least..run.cells.end - most));
            clear.extend((!cells.is_empty()).then_some(Run { cells, kind }));
        }
    }
}
