//! Finds the classic fault that explains what a program printed.

use std::rc::Rc;

use latpath::{BigUint, Board, Modulus};
use num_bigint::BigInt;
use num_traits::ToPrimitive;

use crate::case::Case;
use crate::fault::Fault;
use crate::judging::Comparison::Tokens;
use crate::model::{Behaviour, Model, exact, residue, wrapped};
use crate::problem::{JudgeModulus, Problem};
use crate::trial::Trial;

/// The moduli that come by habit, and by a 0 too few or too many.
const USUAL_MODULI: [u64; 5] = [
    1_000_000_007,
    1_000_000_009,
    998_244_353,
    100_000_007,
    10_000_000_007,
];

/// Diagnoses solutions to one problem under one modulus.
#[derive(Clone, Copy)]
pub struct Diagnosis<'a> {
    pub problem: &'a dyn Problem,
    /// The user's modulus.
    pub modulus: Option<u64>,
}

impl<'a> Diagnosis<'a> {
    /// The one fault whose model reproduces every wrong output and contradicts no right one. The
    /// problem's own faults count only if the trials `tell_apart` them and their look-alikes.
    pub fn fault(
        self,
        wrong: &[Rc<Trial>],
        right: &[Rc<Trial>],
        tell_apart: bool,
    ) -> Option<Fault> {
        // A model that is wrong should fail on a cheap case.
        let mut wrong = wrong.to_vec();
        wrong.sort_by_key(|trial| (trial.case.items.len(), trial.case.head.clone()));
        let explains = |model: &&Model| {
            (wrong.iter()).all(|trial| self.fits(model, trial) == Some(true))
                && (right.iter()).all(|trial| self.fits(model, trial) != Some(false))
        };
        let mut models = self.common_models();
        if tell_apart {
            models.extend(self.problem.lessons().models());
        }
        let fault = models.iter().find(explains)?.fault;
        let mut rivals = models.iter().filter(|model| model.fault != fault);
        rivals.find(explains).is_none().then_some(fault)
    }

    /// Whether the model could have printed this, or `None` if the case is too large to tell.
    fn fits(self, model: &Model, trial: &Trial) -> Option<bool> {
        let case = &trial.case;
        let reduce = |count: BigUint| match self.modulus_of(case) {
            Some(modulus) => (count % modulus).to_string(),
            None => count.to_string(),
        };
        let answers = match &model.behaviour {
            Behaviour::Leaves(is_its_trace) => return Some(is_its_trace(trial)),
            Behaviour::Prints(answers) => answers(case)?,
            Behaviour::Counts(counts) => counts(case)?.into_iter().map(reduce).collect(),
        };
        Some(Tokens.accepts(&self.problem.lay_out(case, answers), &trial.output))
    }

    /// The models that fit any problem.
    fn common_models(self) -> Vec<Model<'a>> {
        let mut models = Vec::new();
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
        let moduli = USUAL_MODULI.into_iter().flat_map(Modulus::new);
        models.extend(moduli.map(|modulus| self.reducing(modulus)));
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
    fn wrapping(self, fault: Fault, bits: u32, is_signed: bool, reduces_last: bool) -> Model<'a> {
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

    fn reducing(self, modulus: Modulus) -> Model<'a> {
        Model::printing(Fault::OtherModulus(modulus.get()), move |case| {
            let answer = |board: &Board| Some(residue(board, &modulus)?.to_string());
            self.problem.boards(case).iter().map(answer).collect()
        })
    }

    pub fn modulus_of(self, case: &Case) -> Option<u64> {
        self.modulus.or(match self.problem.modulus() {
            JudgeModulus::None => None,
            JudgeModulus::Fixed(modulus) => Some(modulus),
            JudgeModulus::InHead(index) => Some(case.head[index]),
        })
    }
}

fn token_by_token<'a>(
    fault: Fault,
    explains: impl Fn(&Case, &str, &str) -> bool + 'a,
) -> Model<'a> {
    Model::leaving(fault, move |trial| {
        let [expected, output] =
            [&trial.expected, &trial.output].map(|text| text.split_ascii_whitespace());
        let is_as_long = expected.clone().count() == output.clone().count();
        is_as_long
            && expected.zip(output).all(|(expected, found)| {
                expected == found || explains(&trial.case, expected, found)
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

fn has_only_extra_text(trial: &Trial) -> bool {
    let Trial {
        expected, output, ..
    } = trial;
    let has_words = output
        .contains(|character: char| character.is_alphabetic() || ":=>?：".contains(character));
    let runs = output.split(|character: char| {
        !character.is_ascii_digit() && character != '.' && character != '-'
    });
    let mut numbers = runs.map(|run| run.trim_end_matches('.'));
    Tokens.accepts(expected, output)
        || has_words
            && expected
                .split_ascii_whitespace()
                .all(|token| numbers.any(|number| number == token))
}
