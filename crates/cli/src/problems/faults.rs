//! Models of the classic faults. A model says whether a program with its fault could have printed
//! what was seen.

use std::time::Duration;

use latpath::{BigUint, Board, Options};
use num_bigint::BigInt;
use num_traits::ToPrimitive;

use super::{Case, JudgeModulus, Problem};

/// A model gives up on a case that would take longer to work out.
const MODEL_TIME: Duration = Duration::from_secs(1);

/// The most points that a model fills in one by one.
const MODEL_POINTS: u64 = 2_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Overflow32,
    CatalanOverflow64,
    Rounding,
    EdgeFilled,
    KnightPointOpen,
    OffBoardKnightIgnored,
    Swapped,
    FactorTwoForgotten,
    ModulusForgotten,
    ExtraText,
}

impl Fault {
    pub fn explanation(self) -> &'static str {
        match self {
            Self::Overflow32 => {
                "32-bit overflow. An int ends at 2147483647; count and print in 64 bits (long long, %lld)."
            }
            Self::CatalanOverflow64 => {
                "64-bit overflow in the Catalan recurrence. c * (4n - 2) overflows before the division by n + 1, \
                 although the answer fits; use a recurrence that only adds, or 128 bits."
            }
            Self::Rounding => {
                "floating-point rounding. A double keeps 16 digits and a float 7; count, divide and print in integers."
            }
            Self::EdgeFilled => {
                "an edge filled past a blocked point. No path reaches the first row or column beyond a blocked point, \
                 so the 1s must stop there."
            }
            Self::KnightPointOpen => {
                "the knight's own point left open. It blocks 9 points: 8 that it attacks, and its own."
            }
            Self::OffBoardKnightIgnored => {
                "a knight off the board ignored. It still attacks the points on the board."
            }
            Self::Swapped => {
                "x and y swapped. The first coordinate is the row, which goes with the first size."
            }
            Self::FactorTwoForgotten => {
                "the factor 2 forgotten. Paths may keep to either side of the diagonal: 2 * Catalan(n)."
            }
            Self::ModulusForgotten => {
                "the modulus forgotten. Reduce after every sum, difference and product, to a residue that is not negative."
            }
            Self::ExtraText => {
                "prompts or other text mixed into the output. The numbers are right; print nothing else."
            }
        }
    }
}

/// What a program printed for a case, and what it should have.
#[derive(Clone)]
pub struct Sighting {
    pub case: Case,
    pub expected: String,
    pub output: String,
}

pub fn same_tokens(a: &str, b: &str) -> bool {
    a.split_ascii_whitespace().eq(b.split_ascii_whitespace())
}

type Fits = dyn Fn(&Sighting) -> Option<bool>;

pub struct Model {
    pub fault: Fault,
    /// `None` if the case is too large to tell.
    pub fits: Box<Fits>,
}

/// Makes models for one problem under one modulus.
#[derive(Clone, Copy)]
pub struct Modeller {
    pub problem: &'static dyn Problem,
    /// That of `--mod`.
    pub modulus: Option<u64>,
}

impl Modeller {
    pub fn all(self) -> Vec<Model> {
        let mut models = self.problem.models(self);
        let is_reduced = self.modulus.is_some() || self.problem.modulus() != JudgeModulus::None;
        let fault = if is_reduced {
            Fault::ModulusForgotten
        } else {
            Fault::Overflow32
        };
        let widths = if is_reduced { &[64, 32][..] } else { &[32] };
        if is_reduced {
            let is_unreduced = move |case: &Case, expected: &str, found: &str| {
                let difference = found.parse::<BigInt>().ok()? - expected.parse::<BigInt>().ok()?;
                Some(
                    &difference % self.modulus_of(case)? == BigInt::ZERO
                        && difference != BigInt::ZERO,
                )
            };
            models.push(token_by_token(fault, move |case, expected, found| {
                is_unreduced(case, expected, found) == Some(true)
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
        models.push(Model {
            fault: Fault::ExtraText,
            fits: Box::new(|sighting| Some(has_only_extra_text(sighting))),
        });
        models
    }

    /// A program that adds in a fixed width, and takes the modulus only at the end or not at all.
    fn wrapping(self, fault: Fault, bits: u32, is_signed: bool, reduces_last: bool) -> Model {
        self.printing(fault, move |case| {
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

    /// A program that prints these answers in the problem's format.
    pub fn printing(
        self,
        fault: Fault,
        answers: impl Fn(&Case) -> Option<Vec<String>> + 'static,
    ) -> Model {
        let fits = move |sighting: &Sighting| {
            let printed = self
                .problem
                .lay_out(&sighting.case, answers(&sighting.case)?);
            Some(same_tokens(&printed, &sighting.output))
        };
        Model {
            fault,
            fits: Box::new(fits),
        }
    }

    /// A program that reduces these counts as it should.
    pub fn counting(
        self,
        fault: Fault,
        counts: impl Fn(&Case) -> Option<Vec<BigUint>> + 'static,
    ) -> Model {
        self.printing(fault, move |case| {
            let reduce = |count: BigUint| match self.modulus_of(case) {
                Some(modulus) => (count % modulus).to_string(),
                None => count.to_string(),
            };
            Some(counts(case)?.into_iter().map(reduce).collect())
        })
    }

    /// A program that is right about another board.
    pub fn misreading(self, fault: Fault, board: impl Fn(&Case) -> Board + 'static) -> Model {
        self.counting(fault, move |case| Some(vec![exact(&board(case))?]))
    }

    /// Programs that write 1 along the first row, the first column or both, and then either do or do
    /// not clear the blocked points there. `blocks` gives the size and the blocked points.
    pub fn edge_filling(self, blocks: fn(&Case) -> Blocked) -> impl Iterator<Item = Model> {
        let edges = [[true, true], [true, false], [false, true]];
        edges.into_iter().flat_map(move |edges| {
            [true, false].map(|clears| {
                self.counting(Fault::EdgeFilled, move |case| {
                    Some(vec![fill(&blocks(case), edges, clears)?])
                })
            })
        })
    }
}

/// A board's target and its blocked points.
pub type Blocked = ((u64, u64), Vec<(u64, u64)>);

fn fill(((n, m), blocks): &Blocked, [top, left]: [bool; 2], clears: bool) -> Option<BigUint> {
    (n + 1)
        .checked_mul(m + 1)
        .filter(|&points| points <= MODEL_POINTS)?;
    let mut blocks = blocks.clone();
    blocks.sort_unstable();
    let mut row = vec![BigUint::ZERO; *m as usize + 1];
    row[0] = BigUint::ONE;
    for (x, y) in (0..=*n).flat_map(|x| (0..=*m as usize).map(move |y| (x, y))) {
        let (is_filled, (before, rest)) = (top && x == 0 || left && y == 0, row.split_at_mut(y));
        match before.last() {
            _ if (clears || !is_filled) && blocks.binary_search(&(x, y as u64)).is_ok() => {
                rest[0] = BigUint::ZERO
            }
            _ if is_filled => rest[0] = BigUint::ONE,
            Some(neighbour) => rest[0] += neighbour,
            None => {}
        }
    }
    row.pop()
}

pub fn exact(board: &Board) -> Option<BigUint> {
    board
        .plan(&Options::new().time_limit(MODEL_TIME))
        .ok()?
        .count()
        .ok()
}

/// The value as an integer type of this width holds it.
pub fn wrapped(value: i128, bits: u32, is_signed: bool) -> i128 {
    let shifted = value << (128 - bits);
    if is_signed {
        shifted >> (128 - bits)
    } else {
        (shifted as u128 >> (128 - bits)) as i128
    }
}

fn token_by_token(fault: Fault, explains: impl Fn(&Case, &str, &str) -> bool + 'static) -> Model {
    let fits = move |sighting: &Sighting| {
        let [expected, output] =
            [&sighting.expected, &sighting.output].map(|text| text.split_ascii_whitespace());
        let is_as_long = expected.clone().count() == output.clone().count();
        Some(
            is_as_long
                && expected.zip(output).all(|(expected, found)| {
                    expected == found || explains(&sighting.case, expected, found)
                }),
        )
    };
    Model {
        fault,
        fits: Box::new(fits),
    }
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

fn has_only_extra_text(sighting: &Sighting) -> bool {
    let Sighting {
        expected, output, ..
    } = sighting;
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
