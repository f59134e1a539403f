//! Boards under a modulus, beside the usual contest solutions.

use std::collections::BTreeSet;

use latpath::{Board, Grid, Modulus};

use crate::harness::{Bench, Job, alternate, best_seconds, header, row, seeded};

pub fn run(bench: &Bench) {
    header("C");
    let mut random = seeded();
    let race = |problem: &str, work: &str, text: String| {
        let input = bench.file("input", &text);
        let theirs = Job::new(&bench.baseline(&problem.replace('-', "_"), &[]), "").reading(&input);
        let ours = bench.latpath(&format!("judge {problem}")).reading(&input);
        bench.race(&format!("`judge {problem}`, {work}"), &ours, &theirs);
        theirs
    };

    let (mut grid, mut text) = (Grid::new(), "4000 4000\n".to_owned());
    for x in 0..4000 {
        let walls: Vec<bool> = (0..4000)
            .map(|y| (9..7990).contains(&(x + y)) && random(1, 20) == 1)
            .collect();
        grid.push_row(&walls).unwrap();
        text.extend(
            walls
                .iter()
                .map(|&wall| if wall { '#' } else { '.' })
                .chain(['\n']),
        );
    }
    let theirs = race("dp-h", "4000×4000, 5% walls", text);
    let (board, modulus) = (Board::from_grid(grid), Modulus::new(1_000_000_007).unwrap());
    let their_sweep = || {
        theirs
            .run(&bench.folder.join("output"))
            .1
            .trim()
            .parse()
            .unwrap()
    };
    row(
        "the same, the sweep alone",
        alternate(|| best_seconds(|| board.count_mod(&modulus)), their_sweep),
    );

    let mut walls = BTreeSet::new();
    while walls.len() < 3000 {
        walls.insert(format!("{} {}\n", random(2, 99_999), random(2, 99_999)));
    }
    race(
        "dp-y",
        "10⁵×10⁵, 3000 walls",
        format!("100000 100000 3000\n{}", String::from_iter(walls)),
    );

    let query = |_| {
        let n = random(0, 9_999_999);
        format!("{n} {}\n", random(0, n))
    };
    let queries: String = (0..1_000_000).map(query).collect();
    race(
        "lc-binomial-prime",
        "10⁶ queries, n < 10⁷",
        format!("1000000 1000000007\n{queries}"),
    );

    let side = 131_072;
    // An even triangle would be a band, which has a closed form.
    let ends: String = (1..=side)
        .map(|end: usize| format!("{} ", end.next_multiple_of(2)))
        .collect();
    race(
        "lc-staircase",
        "131072×131072, a triangle of double steps",
        format!("{side} {side}\n{}\n{ends}\n", "0 ".repeat(side)),
    );
}
