//! Models of faulty programs: what a program with one classic fault would print.

use std::time::Duration;

use latpath::{BigUint, Board, Options};

use crate::case::Case;
use crate::fault::Fault;

/// A model gives up on a case that would take longer to work out.
const MODEL_TIME: Duration = Duration::from_secs(1);

/// The most points that a model fills in one by one.
const MODEL_POINTS: u64 = 2_000_000;

/// What a program printed for a case, and what it should have.
#[derive(Clone)]
pub struct Attempt {
    pub case: Case,
    pub expected: String,
    pub output: String,
}

pub fn same_tokens(a: &str, b: &str) -> bool {
    a.split_ascii_whitespace().eq(b.split_ascii_whitespace())
}

/// Works out something about a case, or gives `None` if the case is too large to tell.
type OfCase<T> = Box<dyn Fn(&Case) -> Option<T>>;

pub enum Behaviour {
    /// It prints these answers in the problem's format.
    Prints(OfCase<Vec<String>>),
    /// It gets these counts, and reduces and prints them as it should.
    Counts(OfCase<Vec<BigUint>>),
    /// Its output cannot be foretold, but can be recognised.
    Leaves(Box<dyn Fn(&Attempt) -> bool>),
}

pub struct Model {
    pub fault: Fault,
    pub behaviour: Behaviour,
}

impl Model {
    pub fn printing(
        fault: Fault,
        answers: impl Fn(&Case) -> Option<Vec<String>> + 'static,
    ) -> Self {
        let behaviour = Behaviour::Prints(Box::new(answers));
        Self { fault, behaviour }
    }

    pub fn counting(
        fault: Fault,
        counts: impl Fn(&Case) -> Option<Vec<BigUint>> + 'static,
    ) -> Self {
        let behaviour = Behaviour::Counts(Box::new(counts));
        Self { fault, behaviour }
    }

    pub fn leaving(fault: Fault, is_its_trace: impl Fn(&Attempt) -> bool + 'static) -> Self {
        let behaviour = Behaviour::Leaves(Box::new(is_its_trace));
        Self { fault, behaviour }
    }

    /// A program that is right about another board.
    pub fn misreading(fault: Fault, board: impl Fn(&Case) -> Board + 'static) -> Self {
        Self::counting(fault, move |case| Some(vec![exact(&board(case))?]))
    }

    /// Programs that write 1 along the first row, the first column or both, and then either do or do
    /// not clear the blocked points there. `blocks` gives the size and the blocked points.
    pub fn edge_filling(blocks: fn(&Case) -> Blocked) -> Vec<Self> {
        let mut models = Vec::new();
        for edges in [[true, true], [true, false], [false, true]] {
            for clears in [true, false] {
                let counts = move |case: &Case| Some(vec![fill(&blocks(case), edges, clears)?]);
                models.push(Self::counting(Fault::EdgeFilled, counts));
            }
        }
        models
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
