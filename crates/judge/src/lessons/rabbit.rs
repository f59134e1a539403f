//! How solutions to the rabbit's problem go wrong. Each item of a case starts with an n.

use latpath::{Board, tables};

use super::{Column, Easing, Lessons, Size};
use crate::case::Case;
use crate::fault::Fault;
use crate::model::{Model, exact, wrapped};

/// Longer lists are not tried a query at a time.
const FEW_QUERIES: usize = 8;

pub struct RabbitLessons;

impl Lessons for RabbitLessons {
    fn models(&self) -> Vec<Model<'static>> {
        let mut models = vec![
            counting(Fault::FactorTwoForgotten, |n| Board::new(n, n).band(0..)),
            counting(Fault::DiagonalIgnored, |n| Board::new(n, n)),
            counting(Fault::AnswerForOneMore, |n| {
                Board::new(n + 1, n + 1).no_cross()
            }),
        ];
        // Twice the Catalan number, also for n = 0, where the rabbit has only one path.
        let for_one_less = |n| Some(exact(&Board::new(n - 1, n - 1).band(0..))? * 2u8);
        models.push(Model::counting(Fault::AnswerForOneLess, move |case| {
            sizes(case).map(for_one_less).collect()
        }));
        for (fault, bits) in [(Fault::CatalanOverflow64, 64), (Fault::Overflow32, 32)] {
            for (is_signed, doubles_first) in
                [(true, true), (true, false), (false, true), (false, false)]
            {
                let wrap = move |value| wrapped(value, bits, is_signed);
                let by_ratio = move |n: u64| {
                    let first = 1 + i128::from(doubles_first);
                    let last = (1..=n.into())
                        .fold(first, |term, i: i128| wrap(term * (4 * i - 2)) / (i + 1));
                    wrap(last * 2 / first).to_string()
                };
                let answers = move |case: &Case| {
                    sizes(case)
                        .map(|n| (n < 1 << 20).then(|| by_ratio(n)))
                        .collect()
                };
                models.push(Model::printing(fault, answers));
            }
        }
        // A table of ints, doubled in 64 bits.
        let doubled_late =
            |n| Some((2 * wrapped(tables::catalan(n)? as i128, 32, true)).to_string());
        models.push(Model::printing(Fault::Overflow32, move |case| {
            sizes(case).map(doubled_late).collect()
        }));
        models
    }

    fn telling_cases(&self, max: u64) -> Vec<Case> {
        // No n equals its case number. 19 and 20 are just past 31 and 32 bits, and the Catalan
        // recurrence passes 63 bits at 34.
        let lists: [&[u64]; 2] = [&[3, 1, 5, 2], &[12, 18, 19, 20, 30, 34, 35]];
        let case = |list: &[u64]| Case::new([], list.iter().map(|&n| [n.min(max), 0]));
        lists.map(case).into()
    }

    fn sizes(&self, case: &Case) -> Vec<(Size, u64)> {
        vec![(Size::Letter("n"), sizes(case).max().unwrap_or(0))]
    }

    fn columns(&self) -> &'static [Column] {
        &[Column::CaseNumber, Column::Echo]
    }

    fn easier(&self, case: &Case) -> Option<(Easing, Vec<Case>)> {
        let alone = case.items.iter().map(|&item| Case::new([], [item]));
        (2..=FEW_QUERIES)
            .contains(&case.items.len())
            .then(|| (Easing::EachQueryAlone, alone.collect()))
    }
}

fn counting(fault: Fault, board: fn(u64) -> Board) -> Model<'static> {
    Model::counting(fault, move |case| {
        sizes(case).map(|n| exact(&board(n))).collect()
    })
}

fn sizes(case: &Case) -> impl Iterator<Item = u64> {
    case.items.iter().map(|&[n, _]| n)
}
