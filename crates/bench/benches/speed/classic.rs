//! The two founding problems.

use std::hint::black_box;

use crate::harness::{Bench, Job, alternate, best_seconds, header, row, seeded};

type Query = [u64; 4];

/// The contest solution of `baselines/p1002.c`, without its input and output.
fn recurrence([n, m, x, y]: Query, paths: &mut [[u64; 21]; 21]) -> u64 {
    let mut blocked = [[false; 21]; 21];
    for (down, right) in [
        (0, 0),
        (-2, -1),
        (-2, 1),
        (-1, -2),
        (-1, 2),
        (1, -2),
        (1, 2),
        (2, -1),
        (2, 1),
    ] {
        let (row, column) = (x.wrapping_add_signed(down), y.wrapping_add_signed(right));
        if row <= n && column <= m {
            blocked[row as usize][column as usize] = true;
        }
    }
    for i in 0..=n as usize {
        let mut left = u64::from(i == 0);
        for j in 0..=m as usize {
            let above = if i > 0 { paths[i - 1][j] } else { 0 };
            left = if blocked[i][j] { 0 } else { left + above };
            paths[i][j] = left;
        }
    }
    paths[n as usize][m as usize]
}

pub fn run(bench: &Bench) {
    header("Baseline");
    let mut random = seeded();
    let queries: Vec<Query> = (0..1_000_000)
        .map(|_| [random(1, 20), random(1, 20), random(0, 20), random(0, 20)])
        .collect();

    let some = &queries[..100_000];
    let pawn = |&[n, m, x, y]: &Query| latpath::pawn(n, m, x as i64, y as i64).unwrap() as u64;
    let ours = || black_box(some).iter().map(pawn).sum::<u64>();
    let theirs = || {
        let mut paths = [[0; 21]; 21];
        black_box(some)
            .iter()
            .map(|&query| recurrence(query, &mut paths))
            .sum::<u64>()
    };
    assert_eq!(ours(), theirs());
    let times = alternate(|| best_seconds(ours), || best_seconds(theirs));
    row(
        "`latpath::pawn`, random n, m, x, y ≤ 20, in process",
        times.map(|time| time / some.len() as f64),
    );

    let pawns: String = queries
        .iter()
        .map(|[n, m, x, y]| format!("{n} {m} {x} {y}\n"))
        .collect();
    let rabbits: String = (0..1_000_000)
        .map(|_| format!("{}\n", random(1, 35)))
        .collect();
    for (problem, text) in [("p1002", pawns), ("hdu2067", rabbits + "-1\n")] {
        let input = bench.file("input", &text);
        let ours = bench.latpath(&format!("judge {problem}")).reading(&input);
        let theirs = Job::new(&bench.baseline(problem, &[]), "").reading(&input);
        bench.race(&format!("`judge {problem}`, 10⁶ queries"), &ours, &theirs);
    }
}
