//! The rabbit's board: values of n up to `-1`, each answered as `case n count`.

use latpath::{Board, tables};
use latpath_text::input::Tokens;
use latpath_text::number::Quantity;
use latpath_text::{Counter, Output, Result};

use crate::case::{Case, Random};
use crate::judging::Judging;
use crate::lessons::{Lessons, RabbitLessons};
use crate::problem::{JudgeModulus, MaxSize, Problem, Title};

pub struct Rabbit;

impl Problem for Rabbit {
    fn title(&self) -> Title {
        Title {
            name: "hdu2067",
            aliases: &[],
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
        Judging::lines(1)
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
        !case.items.is_empty() && sizes(case).all(|n| (1..=max).contains(&n))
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
            .map(|list| Case::new([], list.into_iter().map(|n| [n, 0])))
            .collect())
    }

    fn random_case(&self, random: &mut Random, max: u64) -> Case {
        Case::new(
            [],
            (0..random.scaled(1, 50)).map(|_| [random.between(1, max), 0]),
        )
    }

    fn boards(&self, case: &Case) -> Vec<Board> {
        sizes(case).map(|n| Board::new(n, n).no_cross()).collect()
    }

    fn lay_out(&self, case: &Case, answers: Vec<String>) -> String {
        (1..)
            .zip(sizes(case))
            .zip(answers)
            .map(|((number, n), answer)| format!("{number} {n} {answer}\n"))
            .collect()
    }
}

fn sizes(case: &Case) -> impl Iterator<Item = u64> {
    case.items.iter().map(|&[n, _]| n)
}
