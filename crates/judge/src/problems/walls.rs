//! What all problems about walls share. A case's head is the rows and the columns, and its items are
//! the walls, numbered from 1.

use std::ops::RangeInclusive;

use latpath::Board;
use latpath_text::Result;
use latpath_text::input::Tokens;
use latpath_text::number::Quantity;

use crate::case::{Case, Random};

/// The rows and columns, in cells.
pub fn read_size(input: &mut Tokens, is_square: bool) -> Result<(u64, u64)> {
    let mut size = |name| input.unsigned(&Quantity::size(name, 1));
    if is_square {
        size("n").map(|n| (n, n))
    } else {
        Ok((size("H")?, size("W")?))
    }
}

pub fn size_text(case: &Case, is_square: bool) -> String {
    let [rows, columns] = case.head();
    if is_square {
        rows.to_string()
    } else {
        format!("{rows} {columns}")
    }
}

pub fn random_size(random: &mut Random, least: u64, max: u64, is_square: bool) -> [u64; 2] {
    let rows = random.scaled(least, max);
    let columns = match is_square {
        true => rows,
        false if random.one_in(4) => random.scaled(least, max),
        false => random.between(least.max(rows / 2), max.min(rows * 2)),
    };
    [rows, columns]
}

/// Whether the size is allowed and holds every wall.
pub fn fit(case: &Case, sides: RangeInclusive<u64>, is_square: bool) -> bool {
    let [rows, columns] = case.head();
    sides.contains(&rows)
        && sides.contains(&columns)
        && (rows == columns || !is_square)
        && case.items.iter().all(|&wall| holds(case, wall))
}

fn holds(case: &Case, [row, column]: [u64; 2]) -> bool {
    (1..=case.head[0]).contains(&row) && (1..=case.head[1]).contains(&column)
}

pub fn spare_corners(case: &Case) -> bool {
    !case.items.contains(&[1, 1]) && !case.items.contains(&case.head())
}

/// Walls on each edge and corner, a sealed start and target, and the thinnest boards.
pub fn edge_cases(max: u64, is_square: bool) -> Vec<Case> {
    let (rows, columns) = (max.min(5), max.min(if is_square { 5 } else { 6 }));
    let border = [
        [1, 3],
        [3, 1],
        [rows, 2],
        [2, columns],
        [1, columns],
        [rows, 1],
        [1, 1],
        [rows, columns],
    ];
    let sealed = [[[1, 2], [2, 1]], [[rows, columns - 1], [rows - 1, columns]]];
    let thin = [
        ([1, 1], [1, 1]),
        ([1, 3], [1, 2]),
        ([3, 1], [2, 1]),
        ([2, max], [1, max]),
        ([max, 2], [max / 2, 2]),
    ];
    let on_border = border.map(|wall| Case::new([rows, columns], [wall]));
    let sealed = sealed.map(|walls| Case::new([rows, columns], walls));
    on_border
        .into_iter()
        .chain(sealed)
        .chain(thin.map(|(size, wall)| Case::new(size, [wall])))
        .collect()
}

/// Cuts rows or columns from the far side, and from the near one.
pub fn lowered(case: &Case, index: usize, by: u64, is_square: bool) -> Vec<Case> {
    let cut = [0, 1].map(|axis| if is_square || axis == index { by } else { 0 });
    let lower = |pair: [u64; 2], by: [u64; 2]| {
        [pair[0].saturating_sub(by[0]), pair[1].saturating_sub(by[1])]
    };
    let smaller = Case::new(lower(case.head(), cut), []);
    let keeping = |shift| {
        let walls = case.items.iter().map(|&wall| lower(wall, shift));
        Case::new(
            smaller.head.clone(),
            walls.filter(|&wall| holds(&smaller, wall)),
        )
    };
    let mut cases = vec![keeping([0, 0]), keeping(cut)];
    cases.dedup();
    cases
}

pub fn board(case: &Case) -> Board {
    let steps = |[row, column]: [u64; 2]| (row - 1, column - 1);
    let (n, m) = steps(case.head());
    Board::new(n, m).blocks(case.items.iter().copied().map(steps))
}
