//! Luogu P3200: `n p`, for Catalan(n) modulo any p.

use latpath::Board;
use latpath_text::input::Tokens;
use latpath_text::number::Quantity;
use latpath_text::{Counter, Output, Result};

use crate::case::{Case, Random};
use crate::problem::{JudgeModulus, MaxSize, Problem, Title};
use crate::trial::judging::Judging;

const LARGEST_MODULUS: u64 = 1_000_000_000;

pub struct Catalan;

fn board(n: u64) -> Board {
    Board::new(n, n).band(0..)
}

impl Problem for Catalan {
    fn title(&self) -> Title {
        Title {
            name: "p3200",
            aliases: &["3200", "有趣的数列"],
            about: "Luogu P3200 有趣的数列: a Catalan number under any modulus",
        }
    }

    fn answer(&self, input: &mut Tokens, counter: &Counter, output: &Output) -> Result {
        let (n, modulus) = (
            input.unsigned(&Quantity::side("n"))?,
            input.unsigned(&Quantity::MODULUS)?,
        );
        input.finish()?;
        output.line(&counter.count_mod(&board(n), modulus)?)
    }

    fn modulus(&self) -> JudgeModulus {
        JudgeModulus::InInput
    }

    fn modulus_in(&self, case: &Case) -> Option<u64> {
        let [_, modulus] = case.head();
        Some(modulus)
    }

    fn judging(&self) -> Judging {
        Judging::lines(1)
    }

    fn max_size(&self) -> MaxSize {
        MaxSize {
            judges: 1_000_000,
            least: 1,
            most: 100_000_000,
        }
    }

    fn input(&self, case: &Case) -> String {
        let [n, modulus] = case.head();
        format!("{n} {modulus}\n")
    }

    fn is_legal(&self, case: &Case, max: u64) -> bool {
        let [n, modulus] = case.head();
        (1..=max).contains(&n) && (1..=LARGEST_MODULUS).contains(&modulus)
    }

    fn edge_cases(&self, max: u64) -> Result<Vec<Case>> {
        // Moduli that divide n + 1 or a factorial, and Catalan numbers just past 32 and 64 bits.
        let small = [
            [1, 1],
            [1, 2],
            [3, 4],
            [6, 7],
            [8, 9],
            [5, 12],
            [20, LARGEST_MODULUS],
            [37, 999_999_937],
        ];
        let largest = [
            1,
            2,
            1 << 29,
            223_092_870,
            999_950_884,
            999_999_937,
            LARGEST_MODULUS,
        ]
        .map(|modulus| [max, modulus]);
        Ok(small.into_iter().chain(largest).map(Case::of).collect())
    }

    fn random_case(&self, random: &mut Random, max: u64) -> Case {
        Case::of([random.scaled(1, max), random.between(1, LARGEST_MODULUS)])
    }

    fn boards(&self, case: &Case) -> Vec<Board> {
        let [n] = case.head();
        vec![board(n)]
    }
}
