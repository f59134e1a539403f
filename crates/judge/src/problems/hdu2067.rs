//! The rabbit's board: values of n up to `-1`, each answered as `case n count`.

use latpath::{Board, tables};
use latpath_text::input::Tokens;
use latpath_text::number::Quantity;
use latpath_text::{Counter, Output, Result};

use crate::case::{Case, Random};
use crate::lessons::{Lessons, RabbitLessons};
use crate::problem::{JudgeModulus, MaxSize, Problem, Title};
use crate::trial::judging::Judging;

pub struct Rabbit;

impl Problem for Rabbit {
    fn title(&self) -> Title {
        Title {
            name: "hdu2067",
            aliases: &["2067", "rabbit", "小兔的棋盘"],
            about: "HDU 2067 小兔的棋盘: don't cross the diagonal",
        }
    }

    fn answer(&self, input: &mut Tokens, counter: &Counter, output: &Output) -> Result {
        // Inputs repeat the same few sizes, and printing a count takes longer than finding it.
        let line_end = |n| Some(format!("{n} {}\n", counter.tabled(tables::rabbit(n))?));
        let tabled: Vec<String> = (0..).map_while(line_end).collect();
        let mut case = 0;
        while input.has_more()? && !input.take_minus_one() {
            let n = input.unsigned(&Quantity::side("n"))?;
            case += 1;
            if n < tabled.len() as u64 {
                output.numbered(case, &tabled[n as usize])?;
            } else {
                let count = counter.count(&Board::new(n, n).no_cross());
                let count = count.map_err(|error| input.blame(error))?;
                output.numbered(case, &format!("{n} "))?;
                output.line(&count)?;
            }
        }
        Ok(())
    }

    fn modulus(&self) -> JudgeModulus {
        JudgeModulus::None
    }

    fn judging(&self) -> Judging {
        Judging {
            is_on_windows: true,
            ..Judging::lines(1)
        }
    }

    fn lessons(&self) -> &dyn Lessons {
        &RabbitLessons
    }

    fn max_size(&self) -> MaxSize {
        MaxSize {
            judges: 35,
            least: 1,
            most: Board::MAX_SIDE,
        }
    }

    fn input(&self, case: &Case) -> String {
        sizes(case)
            .map(|n| format!("{n}\n"))
            .chain(["-1\n".to_owned()])
            .collect()
    }

    fn is_legal(&self, case: &Case, max: u64) -> bool {
        case.item_count() > 0 && sizes(case).all(|n| (1..=max).contains(&n))
    }

    fn edge_cases(&self, max: u64) -> Result<Vec<Case>> {
        let every = 1..=max.min(100);
        // 19 and 20 are just past 31 and 32 bits.
        let lists = [
            vec![1],
            vec![2, 2, 1],
            vec![max],
            vec![19],
            vec![20],
            every.clone().collect(),
            every.rev().collect(),
        ];
        Ok(lists
            .into_iter()
            .map(|list| Case::listing([], list.into_iter().map(|n| [n])))
            .collect())
    }

    fn random_case(&self, random: &mut Random, max: u64) -> Case {
        Case::listing(
            [],
            (0..random.scaled(1, 50)).map(|_| [random.between(1, max)]),
        )
    }

    fn boards(&self, case: &Case) -> Vec<Board> {
        sizes(case).map(|n| Board::new(n, n).no_cross()).collect()
    }

    fn query_name(&self, case: &Case, line: usize) -> Option<String> {
        sizes(case).nth(line).map(|n| format!("n = {n}"))
    }
}

fn sizes(case: &Case) -> impl Iterator<Item = u64> {
    case.items().map(|[n]| n)
}
