//! Each order of the sweep, called directly.

use std::sync::Arc;

use latpath_arith::modular::Ring;
use latpath_arith::{BINARY, Residues, Work};
use num_bigint::BigUint;

use super::{Convolution, Graph, Numbers, Size, Sweep, TransferMatrix};
use crate::arithmetic::Exact;
use crate::listed::Question;
use crate::model::{self, trimmed};
use crate::reference::{MODULI, Random, Rules};
use crate::rules::Board;

/// The graph of a board that is one side. A second goal keeps its statistics from becoming a factor.
fn graph(board: &Board, goals: usize) -> Option<(Arc<Graph>, Size)> {
    let mut model = model::Question::of(board).unwrap().model;
    model.goals = vec![model.goals[0].clone(); goals];
    let mut factor = model::Factor::default();
    let (model, polytope) = model
        .normalised(&mut factor)?
        .tightened(&mut factor)
        .unwrap()?;
    assert!(factor.is_one());
    let graph = Graph::new(model, polytope).unwrap()?;
    let size = Size::new(&graph);
    Some((graph.into(), size))
}

/// Returns how many orders applied.
fn check(
    board: &Board,
    expected: &[BigUint],
    modulus: u64,
    context: &dyn std::fmt::Debug,
) -> usize {
    let Some((graph, size)) = graph(board, 2) else {
        assert!(
            expected.iter().all(|count| *count == BigUint::ZERO),
            "{context:?}"
        );
        return 0;
    };
    let counts = |ring| {
        Sweep::in_each_order(&graph, &size, ring)
            .map(|sweep| sweep.numbers(&Work::default()).unwrap())
    };
    for (exact, modular) in
        counts(Numbers::Whole).zip(counts(Numbers::Residues(Ring::new(modulus))))
    {
        for counts in exact.chunks(exact.len() / 2) {
            assert_eq!(
                trimmed(counts, board.values.is_none()),
                expected,
                "{context:?}"
            );
        }
        let mut pairs = exact.iter().zip(&modular);
        assert!(
            pairs.all(|(exact, modular)| exact % modulus == modular % modulus),
            "{context:?}"
        );
    }
    Sweep::in_each_order(&graph, &size, Numbers::Whole).count()
}

#[test]
fn both_orders_match_the_listed_paths() {
    let (mut random, mut in_both) = (Random::new(30), 0);
    for index in 0..3000 {
        let question = Question {
            no_cross: false,
            complement: false,
            ..Question::random(&mut random, index % 3 > 0)
        };
        let modulus = MODULI[index % MODULI.len()];
        in_both +=
            usize::from(check(&question.board(), &question.counts(), modulus, &question) == 2);
    }
    assert!(in_both > 1500, "{in_both}");
}

#[test]
fn both_orders_match_the_recurrence_over_many_limbs() {
    let mut random = Random::new(31);
    for index in 0..60 {
        let rules = Rules {
            no_cross: false,
            ..Rules::random(&mut random, 220)
        };
        check(
            &rules.board(),
            &[rules.count()],
            MODULI[index % MODULI.len()],
            &rules,
        );
    }
}

#[test]
fn leaps_along_a_strip_match_the_sweep() {
    let mut random = Random::new(32);
    let strips = [
        ("1,0 0,1 1,1 1,2 2,1", "-3<=x-y<=4", (1, 1)),
        ("1,1 1,-1", "0<=y<=5", (2, 0)),
        ("1,2 1,1 1,-1 1,-2 3,0", "-1<=y<=4", (1, 0)),
        ("1,0 0,1", "-7<2x-3y<6", (3, 2)),
        ("1,2 2,1 3,3", "-6<=2x-2y<=7, 3x>=y", (3, 3)),
        ("1,0 0,1 -1,2", "0<=x<=3", (0, 1)),
    ];
    let mut with_paths = 0;
    for index in 0..150 {
        let (steps, kept, (x, y)) = strips[index % strips.len()];
        let mut along = |least| {
            let times = random.between(least, 150);
            (
                times * x + random.between(0, 2),
                times * y + random.between(0, 2),
            )
        };
        let (target, start) = (along(100), along(0));
        let mut board = Board::plane()
            .steps(steps.parse().unwrap())
            .keep(kept.parse().unwrap());
        board = board.start(0, 0).target(target.0..=target.0 + 1, target.1);
        for (x, y) in (0..index % 5).map(|_| along(0)) {
            board = board.block_area(x..=x + index as i64 % 2, y);
        }
        board = match index % 7 {
            0 => board.start(start.0, start.1),
            1 => board.avoid("ABA".parse().unwrap()),
            2 => board
                .weight("AB|B$".parse().unwrap(), 3)
                .total("AA".parse().unwrap()),
            3 => board.where_in("BB".parse().unwrap(), 2..),
            4 if index % 2 == 0 => board.target(start.0..=start.0 + 99, start.1..=start.1 + 199),
            5 if index % 2 == 0 => board.weight(
                format!("A at x+y>{}", start.0 + start.1).parse().unwrap(),
                2,
            ),
            _ => board,
        };
        with_paths += usize::from(check_leaps(&board, index));
    }
    assert!(with_paths > 80, "{with_paths}");
}

/// Returns whether the board has a path.
fn check_leaps(board: &Board, index: usize) -> bool {
    let (Some((graph, size)), work) = (graph(board, 1), Work::default()) else {
        return false;
    };
    let sweep = Sweep::in_each_order(&graph, &size, Numbers::Whole)
        .next()
        .unwrap();
    let expected = sweep.numbers(&work).unwrap().remove(0);
    let ring = Ring::new(MODULI[index % MODULI.len()]);
    let matrices = Vec::from_iter(TransferMatrix::of(&graph, &size, Numbers::Residues(ring)));
    let Some(matrix) = matrices.first().filter(|_| size.frontier(&graph) < 100.0) else {
        return false;
    };
    assert_eq!(matrices.len(), 2);
    for matrix in &matrices {
        let residues = matrix.sum(&Residues::new(ring, &work));
        assert_eq!(residues, Ok(vec![ring.reduce_big(&expected)]), "{board:?}");
    }
    if index % 7 > 3 {
        let exact = matrix.sum(&Exact::<BINARY>(&work)).unwrap();
        assert_eq!(BigUint::from(&exact[0]), expected, "{board:?}");
    }
    expected != BigUint::ZERO
}

#[test]
fn leaps_along_a_length_match_the_sweep() {
    let (mut random, mut with_paths) = (Random::new(33), 0);
    for index in 0..400 {
        let longest = random.between(100, 220);
        let question = Question {
            length: Some((longest - [0, 1, 90, longest][index % 4], longest)),
            no_cross: false,
            complement: false,
            by: None,
            values: None,
            weights: Vec::new(),
            total: None,
            ..Question::random(&mut random, index % 3 == 0)
        };
        let mut steps = question.moves();
        steps.push(('Z', (-steps[0].1.0, -steps[0].1.1)));
        if question.size.is_some() && !format!("{:?}", question.limits).contains("Area") {
            let board = Question {
                steps,
                diagonal_steps: false,
                ..question
            }
            .board();
            with_paths += usize::from(check_leaps(&board, index));
        }
    }
    assert!(with_paths > 80, "{with_paths}");
}

#[test]
fn convolutions_match_the_sweep() {
    let (mut random, work, mut with_paths) = (Random::new(34), Work::default(), 0);
    let planes = [
        ("1,1 1,-1", "y>=0", (2, 0)),
        ("1,2 1,1 1,-1 1,-2", "y>=-3", (2, 0)),
        ("1,1 1,-1 2,0", "-400<=y<=900", (2, 0)),
        ("1,0 0,1", "3y<=2x+4", (2, 1)),
        ("1,0 0,1 1,2", "x>=0", (1, 1)),
    ];
    for index in 0..45 {
        let (steps, kept, (x, y)) = planes[index % planes.len()];
        let (far, mut near) = (random.between(1100, 1600), || random.between(300, 900));
        let board = Board::plane().steps(steps.parse().unwrap());
        let board = board.keep(kept.parse().unwrap()).start(0, 0);
        let board = board.target(far * x, far * y..=far * y + index as i64 % 4);
        let (spot, side) = (near(), near() / 100);
        let board = match index % 9 {
            0 => board.avoid("ABBA".parse().unwrap()),
            1 => board
                .weight("AB|B$".parse().unwrap(), 3)
                .total("AA".parse().unwrap()),
            2 => board.where_in("BB".parse().unwrap(), 2..),
            3 => board.block_area(spot * x, spot * y + 2).block(7, 3),
            4 => board.block_area(spot * x..=spot * x + side, spot * y..=spot * y + side),
            5 => board.weight(format!("A at y>{side}").parse().unwrap(), 2),
            6 => board.start(spot * x, spot * y..=spot * y + side),
            7 => board.target(spot * x..=spot * x + 99, spot * y + 1),
            _ => board,
        };
        let (graph, size) = graph(&board, 1).unwrap();
        let ring = Ring::new([998_244_353, 1_000_000_000, u64::MAX, 1_000_000_007][index % 4]);
        let mut sweeps = Sweep::in_each_order(&graph, &size, Numbers::Residues(ring));
        let expected = ring.reduce_big(&sweeps.next().unwrap().numbers(&work).unwrap()[0]);
        if let Some(convolution) = Convolution::of(&graph, &size, Numbers::Residues(ring)) {
            let counted = convolution.residues(&Residues::new(ring, &work));
            assert_eq!(counted, Ok(vec![expected]), "{board:?}");
            with_paths += usize::from(expected != 0);
        }
    }
    assert!(with_paths > 25, "{with_paths}");
}
