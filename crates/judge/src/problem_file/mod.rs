//! Problems that users describe in a TOML file.
//!
//! `spec` reads a file with `document`, `layout`, `template`, `limits` and `requirement`. `inputs`
//! and `answerer` answer an input. `cases` makes inputs with `plan` and `draw`, within a `domain`.

mod answerer;
mod cases;
mod document;
mod domain;
mod draw;
mod inputs;
mod layout;
mod limits;
mod location;
mod plan;
mod requirement;
mod spec;
mod template;
mod word;

use latpath::Board;
use latpath_text::input::{Source, Tokens};
use latpath_text::{Counter, Output, Result};

use crate::case::{Case, Random};
use crate::error::Error;
use crate::lessons::{Lessons, Size};
use crate::problem::{JudgeModulus, MaxSize, Problem, Title};
use crate::trial::judging::Judging;
use answerer::Answerer;
use domain::{Domain, OWN_LIMITS};
use layout::TOP;
use spec::Spec;
use template::Modulus;

/// Reads a problem file. Like a built-in problem, it lives as long as the process.
pub fn read_problem(source: Source) -> Result<&'static dyn Problem, Error> {
    Ok(Box::leak(Box::new(ProblemFile(Spec::read(source)?))))
}

struct ProblemFile(Spec);

impl Problem for ProblemFile {
    fn title(&self) -> Title {
        Title {
            name: self.0.file,
            aliases: &[],
            about: "",
        }
    }

    fn modulus(&self) -> JudgeModulus {
        match &self.0.template.modulus {
            Modulus::None => JudgeModulus::None,
            Modulus::Fixed(modulus) => JudgeModulus::Fixed(modulus.get()),
            Modulus::FromInput(_) => JudgeModulus::InInput,
        }
    }

    fn modulus_in(&self, case: &Case) -> Option<u64> {
        let Modulus::FromInput(word) = &self.0.template.modulus else {
            return None;
        };
        let first = self.0.questions(case).next()?;
        template::modulus(word, &first.values(&self.0.layout)).ok()
    }

    fn judging(&self) -> Judging {
        self.0.judging
    }

    fn answer(&self, input: &mut Tokens, counter: &Counter, output: &Output) -> Result {
        let mut answerer = Answerer::new(&self.0, counter.clone());
        inputs::read(&self.0, input, |question| answerer.answer(question, output))
    }

    fn max_size(&self) -> MaxSize {
        let sizes = self.0.template.sizes(&self.0.layout);
        let lows = (sizes.iter()).filter_map(|&name| self.0.limits.ranges[name].low.constant());
        MaxSize {
            judges: OWN_LIMITS,
            least: lows.fold(1, i128::max) as u64,
            most: if sizes.is_empty() { 0 } else { Board::MAX_SIDE },
        }
    }

    fn input(&self, case: &Case) -> String {
        let mut text = String::new();
        inputs::write(&self.0, TOP, case, &mut text);
        text
    }

    fn is_legal(&self, case: &Case, max: u64) -> bool {
        Domain::new(&self.0, max).fitted(case.clone()).as_ref() == Some(case)
    }

    fn edge_cases(&self, max: u64) -> Result<Vec<Case>> {
        cases::edges(&Domain::new(&self.0, max))
    }

    fn random_case(&self, random: &mut Random, max: u64) -> Case {
        cases::random(&Domain::new(&self.0, max), random)
            .expect("a suite is made only if it has edge cases")
    }

    fn fitted(&self, cut: Case) -> Option<Case> {
        // No cut raises a size, so the widest limits serve for every `--max`.
        Domain::new(&self.0, i64::MAX as u64).fitted(cut)
    }

    fn boards(&self, case: &Case) -> Vec<Board> {
        let Spec {
            template, layout, ..
        } = &self.0;
        let board = |question| template.query(question, layout)?.board(&Counter::default());
        let boards = self.0.questions(case).map(board);
        boards.collect::<Result<_>>().unwrap_or_default()
    }

    fn lessons(&self) -> &dyn Lessons {
        self
    }
}

impl Lessons for ProblemFile {
    /// The names that size a board or count lines, each at its largest in any query.
    fn sizes(&self, case: &Case) -> Vec<(Size, u64)> {
        let layout = &self.0.layout;
        let mut names = self.0.template.sizes(layout);
        names.extend(layout.blocks.iter().flat_map(|block| block.count.names()));
        names.sort_unstable();
        names.dedup();
        let mut largest = vec![0; names.len()];
        for question in self.0.questions(case) {
            let values = question.values(layout);
            for (largest, &name) in largest.iter_mut().zip(&names) {
                *largest = values[name].unsigned_abs().max(*largest);
            }
        }
        let sizes = names.iter().map(|&name| Size::Letter(layout.names[name]));
        sizes.zip(largest).collect()
    }
}
