//! Library Checker's count of non-decreasing sequences with Aᵢ ≤ xᵢ < Bᵢ: `N M`, then A, then B.

use std::iter::once;

use latpath::Board;
use latpath_text::input::Tokens;
use latpath_text::number::Quantity;
use latpath_text::{Counter, Output, Result, memory};

use crate::case::{Case, Random};
use crate::problem::{JudgeModulus, MaxSize, Problem, Title};
use crate::trial::judging::Judging;

const MODULUS: u64 = 998_244_353;

pub struct Staircase;

/// xᵢ is the column of the path's i-th step down, so it ends row i and starts row i + 1.
fn board(starts: &[u64], ends: &[u64], limit: u64) -> Board {
    let lows = once(&0).chain(starts).map(|&start| start as i64);
    let highs = ends.iter().chain([&limit]).map(|&end| end as i64 - 1);
    Board::new(starts.len() as u64, limit - 1).bounds(lows.zip(highs))
}

impl Problem for Staircase {
    fn title(&self) -> Title {
        Title {
            name: "lc-staircase",
            aliases: &[],
            about: "Library Checker: increasing sequences between two sequences",
        }
    }

    fn answer(&self, input: &mut Tokens, counter: &Counter, output: &Output) -> Result {
        let (len, limit) = (
            input.unsigned(&Quantity::side("N"))?,
            input.unsigned(&Quantity::size("M", 1))?,
        );
        // The rows of `board`, filled in place.
        let mut rows = vec![(0, limit as i64 - 1)];
        for _ in 0..len {
            let start = input.unsigned(&Quantity::within("a value of A", 0, limit))?;
            memory::push(&mut rows, (start as i64, limit as i64 - 1))
                .map_err(|error| input.blame(error))?;
        }
        for (_, high) in &mut rows[..len as usize] {
            *high = input.unsigned(&Quantity::within("a value of B", 0, limit))? as i64 - 1;
        }
        input.finish()?;
        output.line(&counter.count_mod(&Board::new(len, limit - 1).bounds(rows), MODULUS)?)
    }

    fn modulus(&self) -> JudgeModulus {
        JudgeModulus::Fixed(MODULUS)
    }

    fn judging(&self) -> Judging {
        Judging::tokens(10)
    }

    fn max_size(&self) -> MaxSize {
        MaxSize {
            judges: 131_072,
            least: 1,
            most: 2_000_000,
        }
    }

    fn usual_cases(&self) -> u64 {
        30
    }

    fn input(&self, case: &Case) -> String {
        let line = |side: usize| {
            Vec::from_iter(case.items::<2>().map(|item| item[side].to_string())).join(" ")
        };
        format!(
            "{} {}\n{}\n{}\n",
            case.item_count(),
            case.numbers[0],
            line(0),
            line(1)
        )
    }

    fn is_legal(&self, case: &Case, max: u64) -> bool {
        let [limit] = case.head();
        (1..=max).contains(&case.item_count())
            && limit <= max
            && case.items().all(|[start, end]| start < end && end <= limit)
    }

    fn edge_cases(&self, max: u64) -> Result<Vec<Case>> {
        let each =
            |len, limit, item: &dyn Fn(u64) -> [u64; 2]| Case::listing([limit], (0..len).map(item));
        Ok(vec![
            Case::listing([1], [[0, 1]]),
            // No sequence, and bounds that are not monotone.
            Case::listing([2], [[1, 2], [0, 1]]),
            Case::listing([6], [[2, 6], [0, 4], [1, 6], [0, 5]]),
            // Just past 31 and 32 bits.
            each(17, 18, &|_| [0, 18]),
            each(18, 18, &|_| [0, 18]),
            each(1, max, &|_| [0, max]),
            each(max, 1, &|_| [0, 1]),
            each(max, max, &|index| {
                [index.saturating_sub(2), max.min(index + 2)]
            }),
            each(max, max, &|_| [0, max]),
            each(max, max, &|index| [0, index + 1]),
            each(max, max, &|index| [index, max]),
        ])
    }

    fn hard_cases(&self, max: u64) -> Vec<Case> {
        let mut random = Random::fixed();
        let mut sorted = |low, high| {
            let mut values = Vec::from_iter((0..max).map(|_| random.between(low, high)));
            values.sort_unstable();
            values
        };
        // Bounds that both move on every few rows, far apart and then close enough to touch.
        let gap = max / 4;
        let wide = (sorted(0, max - 1 - gap)
            .into_iter()
            .zip(sorted(gap, max - 1)))
        .map(|(first, second)| [first.min(second), first.max(second) + 1]);
        let wide = Case::listing([max], wide);
        let touching = (sorted(0, max - 1).into_iter().zip(sorted(0, max - 1)))
            .map(|(first, second)| [first.min(second), first.max(second) + 1]);
        let touching = Case::listing([max], touching);
        // The wide ones again, but neither is monotone.
        let ragged = wide.items().map(|[start, end]| {
            let [below, above] = [start, max - end].map(|room| random.scaled(0, room));
            [start - below, end + above]
        });
        let ragged = Case::listing([max], ragged);
        vec![touching, wide, ragged]
    }

    fn random_case(&self, random: &mut Random, max: u64) -> Case {
        let (len, limit) = (random.scaled(1, max), random.scaled(1, max));
        // Bounds around one sorted sequence, so that the answer is not 0.
        let mut kept: Vec<u64> = (0..len).map(|_| random.between(0, limit - 1)).collect();
        kept.sort_unstable();
        let width = random.scaled(0, limit);
        let mut slack = || random.between(width / 2, width);
        Case::listing(
            [limit],
            kept.into_iter().map(|value| {
                [
                    value.saturating_sub(slack()),
                    limit.min(value + 1 + slack()),
                ]
            }),
        )
    }

    fn fitted(&self, cut: Case) -> Option<Case> {
        let [limit] = cut.head();
        let capped = |[start, end]: [u64; 2]| [start.min(limit.saturating_sub(1)), end.min(limit)];
        Some(Case::listing([limit], cut.items().map(capped)))
    }

    fn boards(&self, case: &Case) -> Vec<Board> {
        let (starts, ends): (Vec<_>, Vec<_>) =
            case.items().map(|[start, end]| (start, end)).unzip();
        let [limit] = case.head();
        vec![board(&starts, &ends, limit)]
    }
}
