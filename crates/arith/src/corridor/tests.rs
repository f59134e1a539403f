use std::collections::BTreeMap;

use super::*;
use crate::testing::{MODULI, seeded};

/// Cell by cell.
fn swept(corridor: &Corridor, outputs: usize, ring: Ring) -> Vec<u64> {
    let (mut counts, mut sums) = (BTreeMap::<_, u64>::new(), vec![0; outputs]);
    for level in 0..corridor.levels.len() {
        for Run { cells, kind } in corridor.runs(level) {
            let kind = &corridor.kinds[*kind];
            for cell in cells.clone() {
                let is_here = |mark: &&Mark| mark.cells.contains(&cell);
                let mut own = vec![0; corridor.states];
                let starts = marks_on(&corridor.starts, level..level + 1);
                own[kind.start] = ring.reduce(starts.iter().filter(is_here).count() as u64);
                for step in &kind.moves {
                    let source = (level.wrapping_sub(step.ahead), cell - step.aside, step.from);
                    let term = ring.mul(*counts.get(&source).unwrap_or(&0), step.factor);
                    own[step.to] = ring.add(own[step.to], term);
                }
                for targets in marks_on(&corridor.targets, level..level + 1)
                    .iter()
                    .filter(is_here)
                {
                    for &(state, factor) in &kind.ends {
                        sums[targets.output] =
                            ring.add(sums[targets.output], ring.mul(own[state], factor));
                    }
                }
                counts.extend(
                    (0..)
                        .zip(own)
                        .map(|(state, count)| ((level, cell, state), count)),
                );
            }
        }
    }
    sums
}

/// It drifts, has ragged edges, blocks and two kinds, and each level has targets of one sort.
fn random_corridor(random: &mut impl FnMut(u64) -> u64, ring: Ring) -> Corridor {
    let (states, depth, drift) = (1 + random(3), 1 + random(3), random(5) as i64 - 2);
    let mut corridor = Corridor {
        states: states as usize,
        ..Corridor::default()
    };
    for _ in 0..2 {
        let mut kind = Kind::default();
        for from in (0..states as usize).flat_map(|state| [state; 3]) {
            let ahead = 1 + random(depth) as usize;
            let factor =
                [ring.reduce(1), ring.modulus() - 1, random(ring.modulus())][random(3) as usize];
            let (to, aside) = (
                random(states) as usize,
                drift * ahead as i64 + random(3) as i64 - 1,
            );
            kind.moves.push(Move {
                from,
                to,
                ahead,
                aside,
                factor,
            });
        }
        kind.ends
            .extend((0..states as usize).map(|state| (state, random(ring.modulus()))));
        corridor.kinds.push(kind);
    }
    let (levels, sort, border) = (100 + random(200) as i64, random(3), random(90) as i64);
    for level in 0..levels {
        let first = drift * level + random(3) as i64;
        let block = first
            + if random(60) == 0 {
                random(80) as i64
            } else {
                200
            };
        for (cells, kind) in [(first..first + border, 0), (first + border..first + 80, 1)] {
            corridor.open(overlap(&cells, &(first..block)), kind);
            corridor.open(overlap(&cells, &(block + 1..first + 80)), kind);
        }
        if level == 0 || random(100) == 0 {
            corridor.start(first + random(40) as i64..first + 41);
        }
        match if level == levels - 1 { 1 } else { sort } {
            0 => corridor.target(first + 30..first + 31, level as usize),
            1 => corridor.target(first - 1..first + 200, level as usize),
            _ => {}
        }
        corridor.finish_level();
    }
    corridor
}

#[test]
fn leaps_of_every_length_match_the_sweep_under_every_kind_of_modulus() {
    let (mut random, mut with_paths) = (seeded(25), 0);
    let moduli = MODULI
        .into_iter()
        .chain([998_244_353, 1 << 31, (1 << 31) + 1]);
    for ring in moduli.map(Ring::new).cycle().take(60) {
        let corridor = random_corridor(&mut random, ring);
        let outputs = corridor.levels.len();
        let expected = swept(&corridor, outputs, ring);
        with_paths += usize::from(expected[outputs - 1] != 0);
        for (work, leaf_levels) in
            Work::with_each_kernel()
                .iter()
                .cycle()
                .zip([1, 2, 5, 8, LEAF_LEVELS])
        {
            let counted = corridor.count_by(leaf_levels, outputs, Residues::new(ring, work));
            assert_eq!(
                counted.as_ref(),
                Ok(&expected),
                "{leaf_levels} modulo {}",
                ring.modulus()
            );
        }
    }
    assert!(with_paths > 35, "{with_paths}");
}
