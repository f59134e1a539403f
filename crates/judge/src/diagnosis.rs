//! Finds the classic fault that explains what a program printed.

use latpath::{BigUint, Board};
use num_bigint::BigInt;
use num_traits::ToPrimitive;

use crate::case::Case;
use crate::fault::Fault;
use crate::model::{Attempt, Behaviour, Model, exact, same_tokens, wrapped};
use crate::problem::{JudgeModulus, Problem};

/// Diagnoses solutions to one problem under one modulus.
#[derive(Clone, Copy)]
pub struct Diagnosis {
    pub problem: &'static dyn Problem,
    /// The user's modulus.
    pub modulus: Option<u64>,
}

impl Diagnosis {
    /// The first fault whose model reproduces every wrong output and contradicts no right one.
    pub fn fault(self, wrong: &[Attempt], right: &[Attempt]) -> Option<Fault> {
        let explains = |model: &Model| {
            wrong
                .iter()
                .all(|attempt| self.fits(model, attempt) == Some(true))
                && right
                    .iter()
                    .all(|attempt| self.fits(model, attempt) != Some(false))
        };
        self.models()
            .into_iter()
            .find(explains)
            .map(|model| model.fault)
    }

    /// Whether the model could have printed this, or `None` if the case is too large to tell.
    fn fits(self, model: &Model, attempt: &Attempt) -> Option<bool> {
        let case = &attempt.case;
        let reduce = |count: BigUint| match self.modulus_of(case) {
            Some(modulus) => (count % modulus).to_string(),
            None => count.to_string(),
        };
        let answers = match &model.behaviour {
            Behaviour::Leaves(is_its_trace) => return Some(is_its_trace(attempt)),
            Behaviour::Prints(answers) => answers(case)?,
            Behaviour::Counts(counts) => counts(case)?.into_iter().map(reduce).collect(),
        };
        Some(same_tokens(
            &self.problem.lay_out(case, answers),
            &attempt.output,
        ))
    }

    /// The problem's own models, and then those that fit any problem.
    fn models(self) -> Vec<Model> {
        let mut models = self.problem.lessons().models();
        let is_reduced = self.modulus.is_some() || self.problem.modulus() != JudgeModulus::None;
        let (fault, widths) = if is_reduced {
            (Fault::ModulusForgotten, &[64, 32][..])
        } else {
            (Fault::Overflow32, &[32][..])
        };
        if is_reduced {
            models.push(token_by_token(fault, move |case, expected, found| {
                self.is_unreduced(case, expected, found) == Some(true)
            }));
        }
        for &bits in widths {
            for (is_signed, reduces_last) in
                [(true, false), (false, false), (true, true), (false, true)]
            {
                models.push(self.wrapping(fault, bits, is_signed, reduces_last));
            }
        }
        models.push(token_by_token(Fault::Rounding, |_, expected, found| {
            is_rounded(expected, found)
        }));
        models.push(Model::leaving(Fault::ExtraText, has_only_extra_text));
        models
    }

    fn is_unreduced(self, case: &Case, expected: &str, found: &str) -> Option<bool> {
        let difference = found.parse::<BigInt>().ok()? - expected.parse::<BigInt>().ok()?;
        Some(&difference % self.modulus_of(case)? == BigInt::ZERO && difference != BigInt::ZERO)
    }

    /// A program that adds in a fixed width, and takes the modulus only at the end or not at all.
    fn wrapping(self, fault: Fault, bits: u32, is_signed: bool, reduces_last: bool) -> Model {
        Model::printing(fault, move |case| {
            let modulus = self.modulus_of(case).filter(|_| reduces_last);
            let answer = |board: &Board| {
                let low_word = exact(board)?.iter_u64_digits().next().unwrap_or(0);
                let word = wrapped(low_word.into(), bits, is_signed);
                Some(
                    modulus
                        .map_or(word, |modulus| word % i128::from(modulus))
                        .to_string(),
                )
            };
            self.problem.boards(case).iter().map(answer).collect()
        })
    }

    fn modulus_of(self, case: &Case) -> Option<u64> {
        self.modulus.or(match self.problem.modulus() {
            JudgeModulus::None => None,
            JudgeModulus::Fixed(modulus) => Some(modulus),
            JudgeModulus::InHead(index) => Some(case.head[index]),
        })
    }
}

fn token_by_token(fault: Fault, explains: impl Fn(&Case, &str, &str) -> bool + 'static) -> Model {
    Model::leaving(fault, move |attempt| {
        let [expected, output] =
            [&attempt.expected, &attempt.output].map(|text| text.split_ascii_whitespace());
        let is_as_long = expected.clone().count() == output.clone().count();
        is_as_long
            && expected.zip(output).all(|(expected, found)| {
                expected == found || explains(&attempt.case, expected, found)
            })
    })
}

/// Whether `found` is a floating-point number that is close to `expected`.
fn is_rounded(expected: &str, found: &str) -> bool {
    let (Ok(true_value), Ok(value)) = (expected.parse::<f64>(), found.parse::<f64>()) else {
        return false;
    };
    let error = (value - true_value).abs() / true_value.max(1.0);
    match found.parse::<BigUint>() {
        Ok(whole) => {
            let significant_bits = whole.bits() - whole.trailing_zeros().unwrap_or(0);
            let is_double = significant_bits <= 53 && error < 1e-12;
            let is_single =
                significant_bits <= 24 && error < 1e-5 && whole.to_f32() > Some(16_777_216.0);
            error > 0.0 && is_single || is_double && whole.to_string() != expected
        }
        // Such as 1617.000000 or 1.37847e+11.
        Err(_) => found.contains(['.', 'e', 'E']) && error < 1e-5,
    }
}

fn has_only_extra_text(attempt: &Attempt) -> bool {
    let Attempt {
        expected, output, ..
    } = attempt;
    let has_words = output
        .contains(|character: char| character.is_alphabetic() || ":=>?：".contains(character));
    let runs = output.split(|character: char| {
        !character.is_ascii_digit() && character != '.' && character != '-'
    });
    let mut numbers = runs.map(|run| run.trim_end_matches('.'));
    same_tokens(expected, output)
        || has_words
            && expected
                .split_ascii_whitespace()
                .all(|token| numbers.any(|number| number == token))
}
