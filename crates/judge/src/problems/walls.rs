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
        && case.items().all(|wall| holds([rows, columns], wall))
}

fn holds([rows, columns]: [u64; 2], [row, column]: [u64; 2]) -> bool {
    (1..=rows).contains(&row) && (1..=columns).contains(&column)
}

pub fn spare_corners(case: &Case) -> bool {
    case.items()
        .all(|wall| wall != [1, 1] && wall != case.head())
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
    let on_border = border.map(|wall| Case::listing([rows, columns], [wall]));
    let sealed = sealed.map(|walls| Case::listing([rows, columns], walls));
    on_border
        .into_iter()
        .chain(sealed)
        .chain(thin.map(|(size, wall)| Case::listing(size, [wall])))
        .collect()
}

/// Without the walls that are off the board.
pub fn fitted(cut: &Case, is_square: bool) -> Case {
    let [rows, columns] = cut.head();
    let size = if is_square {
        [rows.min(columns); 2]
    } else {
        [rows, columns]
    };
    Case::listing(size, cut.items().filter(|&wall| holds(size, wall)))
}

pub fn shifted(lowered: &Case, index: usize, by: u64, is_square: bool) -> Case {
    let shift = |wall: [u64; 2]| {
        [0, 1]
            .map(|axis| wall[axis].saturating_sub(if is_square || axis == index { by } else { 0 }))
    };
    Case::listing(lowered.head::<2>(), lowered.items().map(shift))
}

pub fn board(case: &Case) -> Board {
    let steps = |[row, column]: [u64; 2]| (row - 1, column - 1);
    let (n, m) = steps(case.head());
    Board::new(n, m).blocks(case.items().map(steps))
}
