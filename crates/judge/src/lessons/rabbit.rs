//! How solutions to the rabbit's problem go wrong. Each item of a case is an n.

use latpath::Board;

use super::catalan::{METHODS, short_sums};
use super::fault::Fault;
use super::model::{Model, Width, exact, wrapped};
use super::{Column, Easing, Lessons, Size};
use crate::case::Case;

/// Longer lists are not tried a query at a time.
const FEW_QUERIES: usize = 8;

/// Some models take a time that is quadratic in n.
const MODELLED_N: u64 = 200;

/// No usual way to count overflows up to this n.
const SAFE_N: u64 = 5;

pub struct RabbitLessons;

impl Lessons for RabbitLessons {
    fn models(&self, max: u64) -> Vec<Model<'static>> {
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
        let n_at = |case: &Case, place: usize| case.lists[0][place].numbers[0] as u64;
        let halved_at_first = move |case: &Case, place, [expected, found]: [&str; 2]| {
            n_at(case, place) > SAFE_N
                || found
                    .parse()
                    .is_ok_and(|half: u32| expected.parse() == Ok(2 * u64::from(half)))
        };
        models.extend([
            Model::skipping(Fault::NeverFilled, |_, _| true),
            Model::skipping(Fault::LargestSizeMissed, move |case, place| {
                n_at(case, place) == max
            }),
            Model::count_by_count(Fault::FactorTwoForgotten, halved_at_first).and(Fault::Another),
        ]);
        let widths = [
            (32, true),
            (32, false),
            (64, true),
            (64, false),
            (128, true),
        ];
        for (fault, method) in METHODS {
            for width in widths {
                let fault = match (fault, width.0) {
                    (Fault::CatalanOverflow64, 32) => Fault::Overflow32,
                    (Fault::FactorialOverflow, _) => fault,
                    // These are right as far as 64 bits hold the answer.
                    (Fault::Overflow32, 64) | (_, 128) => continue,
                    _ => fault,
                };
                models.extend(doublings(fault, width, move |n, factor| {
                    method(n, factor, width)
                }));
            }
        }
        models.extend(doublings(Fault::SumTooShort, (64, true), short_sums));
        models
    }

    fn telling_cases(&self, max: u64) -> Vec<Case> {
        // No n equals its case number. 19 and 20 are just past 31 and 32 bits, and the Catalan
        // recurrence passes 63 bits at 34.
        let lists: [&[u64]; 2] = [&[3, 1, 5, 2], &[12, 18, 19, 20, 30, 34, 35]];
        let case = |list: &[u64]| Case::listing([], list.iter().map(|&n| [n.min(max)]));
        lists.map(case).into()
    }

    fn sizes(&self, case: &Case) -> Vec<(Size, u64)> {
        vec![(Size::Letter("n"), sizes(case).max().unwrap_or(0))]
    }

    fn columns(&self) -> &'static [Column] {
        &[Column::CaseNumber, Column::Echo]
    }

    fn easier(&self, case: &Case) -> Option<(Easing, Vec<Case>)> {
        let alone = case.items::<1>().map(|item| Case::listing([], [item]));
        (2..=FEW_QUERIES)
            .contains(&alone.len())
            .then(|| (Easing::EachQueryAlone, alone.collect()))
    }
}

/// The programs that get a multiple of a Catalan number in this way, and double it first, last, in a wider
/// type, or not at all.
fn doublings(
    fault: Fault,
    width: Width,
    multiple: impl Fn(i128, i128) -> Option<i128> + Copy + 'static,
) -> [Model<'static>; 4] {
    let model = |first: i128, last: i128, width: Width| {
        let count = move |n: u64| {
            Some(wrapped(multiple(n.into(), first)?.wrapping_mul(last), width).to_string())
        };
        Model::printing(fault, move |case| {
            sizes(case)
                .all(|n| n <= MODELLED_N)
                .then(|| sizes(case).map_while(count).collect())
        })
    };
    let printed = (width.0.min(64), width.1);
    [
        model(2, 1, printed),
        model(1, 2, printed),
        model(1, 2, (64, true)),
        model(1, 1, printed).and(Fault::FactorTwoForgotten),
    ]
}

fn counting(fault: Fault, board: fn(u64) -> Board) -> Model<'static> {
    Model::counting(fault, move |case| {
        sizes(case).map(|n| exact(&board(n))).collect()
    })
}

fn sizes(case: &Case) -> impl Iterator<Item = u64> {
    case.items().map(|[n]| n)
}
