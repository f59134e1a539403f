//! The river-crossing pawn: `n m x y`, repeated to the end.

use latpath::Board;
use latpath_text::input::Tokens;
use latpath_text::query::{PAWN_COLUMNS, answer_pawn};
use latpath_text::{Counter, Output, Result};

use crate::case::{Case, Random};
use crate::lessons::{Lessons, PawnLessons};
use crate::problem::{JudgeModulus, MaxSize, Problem, Title};
use crate::trial::judging::Judging;

pub struct Pawn;

impl Problem for Pawn {
    fn title(&self) -> Title {
        Title {
            name: "p1002",
            aliases: &["noip2002", "1002", "pawn", "过河卒"],
            about: "Luogu P1002, NOIP 2002 过河卒: avoid a knight",
        }
    }

    fn answer(&self, input: &mut Tokens, counter: &Counter, output: &Output) -> Result {
        while input.has_more()? {
            let (n, m) = (
                input.number(&PAWN_COLUMNS[0])?,
                input.number(&PAWN_COLUMNS[1])?,
            );
            let query = [
                n,
                m,
                input.number(&PAWN_COLUMNS[2])?,
                input.number(&PAWN_COLUMNS[3])?,
            ];
            answer_pawn(query, counter, output).map_err(|error| input.blame(error))?;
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
        &PawnLessons
    }

    fn max_size(&self) -> MaxSize {
        MaxSize {
            judges: 20,
            least: 1,
            most: Board::MAX_SIDE,
        }
    }

    fn usual_cases(&self) -> u64 {
        200
    }

    fn input(&self, case: &Case) -> String {
        let [n, m, x, y] = case.head();
        format!("{n} {m} {x} {y}\n")
    }

    fn is_legal(&self, case: &Case, max: u64) -> bool {
        let [n, m, x, y] = case.head();
        n.min(m) >= 1
            && [n, m, x, y].iter().all(|&value| value <= max)
            && ![(0, 0), (1, 2), (2, 1), (n, m)].contains(&(x, y))
    }

    fn edge_cases(&self, max: u64) -> Result<Vec<Case>> {
        let mut queries = vec![
            [1, 1, 0, 1],
            [1, 1, 1, 0],
            [1, 1, max, max],
            [max, max, max, 0],
            [max, max, max / 2, max / 2],
        ];
        // Just past 31 and 32 bits.
        queries.extend([[16, 18, 0, 11], [17, 17, 20, 20], [17, 18, 20, 20]]);
        queries.extend([
            [1, max, 0, max / 2],
            [max, 1, max / 2, 1],
            [max, max, 0, max],
            [max, max, max - 1, max],
        ]);
        // On, beside and beyond each edge and corner.
        let (n, m) = (max.min(9), max.min(7));
        let places = |side: u64| [0, 1, 2, side / 2 + 1, side - 1, side, side + 1, side + 2];
        queries.extend(
            places(n)
                .into_iter()
                .flat_map(|x| places(m).map(|y| [n, m, x, y])),
        );
        Ok(queries.into_iter().map(Case::of).collect())
    }

    fn random_case(&self, random: &mut Random, max: u64) -> Case {
        let least = if random.one_in(3) { max - max / 4 } else { 1 };
        let (n, m) = (random.between(least, max), random.between(least, max));
        let (x, y) = (
            random.between(0, max.min(n + 2)),
            random.between(0, max.min(m + 2)),
        );
        Case::of([n, m, x, y])
    }

    fn shifted(&self, lowered: &Case, index: usize, by: u64) -> Option<Case> {
        let mut numbers = lowered.head::<4>();
        let knight = numbers.get_mut(index + 2)?;
        *knight = knight.checked_sub(by)?;
        Some(Case::of(numbers))
    }

    fn boards(&self, case: &Case) -> Vec<Board> {
        vec![board(case.head())]
    }
}

fn board([n, m, x, y]: [u64; 4]) -> Board {
    Board::new(n, m).knight(x as i64, y as i64)
}
