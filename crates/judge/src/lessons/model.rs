//! Models of faulty programs: what a program with one classic fault would print.

use std::time::Duration;

use latpath::{BigUint, Board, Modulus, Options};

use super::chart::{Chart, rectangle};
use super::fault::Fault;
use crate::case::Case;
use crate::trial::Trial;

/// A model gives up on a case that would take longer to work out.
const MODEL_TIME: Duration = Duration::from_secs(1);

/// The most points that a model fills in one by one.
const MODEL_POINTS: i64 = 2_000_000;

/// Works out something about a case, or gives `None` if the case is too large to tell.
type OfCase<'a, T> = Box<dyn Fn(&Case) -> Option<T> + 'a>;

pub enum Behaviour<'a> {
    /// It prints these counts, which end where it would crash.
    Prints(OfCase<'a, Vec<String>>),
    /// It answers another question rightly, and reduces and prints those counts as it should.
    Counts(OfCase<'a, Vec<BigUint>>),
    /// Its output cannot be foretold, but can be recognised.
    Leaves(Box<dyn Fn(&Trial) -> bool + 'a>),
}

pub struct Model<'a> {
    pub faults: Vec<Fault>,
    pub behaviour: Behaviour<'a>,
}

impl<'a> Model<'a> {
    fn new(fault: Fault, behaviour: Behaviour<'a>) -> Self {
        Self {
            faults: vec![fault],
            behaviour,
        }
    }

    pub fn printing(fault: Fault, answers: impl Fn(&Case) -> Option<Vec<String>> + 'a) -> Self {
        Self::new(fault, Behaviour::Prints(Box::new(answers)))
    }

    pub fn counting(fault: Fault, counts: impl Fn(&Case) -> Option<Vec<BigUint>> + 'a) -> Self {
        Self::new(fault, Behaviour::Counts(Box::new(counts)))
    }

    pub fn leaving(fault: Fault, is_its_trace: impl Fn(&Trial) -> bool + 'a) -> Self {
        Self::new(fault, Behaviour::Leaves(Box::new(is_its_trace)))
    }

    /// A program that is known by each count: its place, what it should be, and what it is.
    pub fn count_by_count(
        fault: Fault,
        is_its_trace: impl Fn(&Case, usize, [&str; 2]) -> bool + 'a,
    ) -> Self {
        Self::leaving(fault, move |trial| {
            let [expected, found] = trial.counts();
            let is_explained =
                |place: usize| is_its_trace(&trial.case, place, [expected[place], found[place]]);
            expected.len() == found.len() && (0..found.len()).all(is_explained)
        })
    }

    /// A program that never reaches the entry for some counts, and is right about the others.
    pub fn skipping(fault: Fault, is_skipped: impl Fn(&Case, usize) -> bool + 'a) -> Self {
        Self::count_by_count(fault, move |case, place, [expected, found]| {
            found
                == if is_skipped(case, place) {
                    "0"
                } else {
                    expected
                }
        })
    }

    pub fn and(mut self, fault: Fault) -> Self {
        self.faults.push(fault);
        self
    }

    /// A program that is right about another chart.
    pub fn misreading(fault: Fault, chart: impl Fn(&Case) -> Chart + 'a) -> Self {
        Self::counting(fault, move |case| Some(vec![exact(&chart(case).board())?]))
    }

    /// Programs that swap the obstacles' coordinates or the loops' bounds, those whose loops miss the
    /// largest size, and those that write 1 along the first row, the first column or both, and then
    /// either do or do not clear the blocked points there.
    pub fn of_grids(chart: fn(&Case) -> Chart, max: u64) -> Vec<Self> {
        let swapped = move |case: &Case| chart(case).rearranged(|(x, y), _| Some((y, x)));
        let is_oblong = |case: &Case, _| case.numbers[0] != case.numbers[1];
        let mut models = vec![
            Self::misreading(Fault::Swapped, swapped),
            Self::skipping(Fault::LoopBoundsSwapped, is_oblong),
        ];
        models.extend([0..1, 1..2, 0..2].map(|sides| {
            Self::skipping(Fault::LargestSizeMissed, move |case, _| {
                case.head::<2>()[sides.clone()].contains(&max)
            })
        }));
        for edges in [[true, true], [true, false], [false, true]] {
            for (fault, clears) in [
                (Fault::EdgeFilled, true),
                (Fault::EdgeObstaclesIgnored, false),
            ] {
                let counts = move |case: &Case| Some(vec![fill(&chart(case), edges, clears)?]);
                models.push(Self::counting(fault, counts));
            }
        }
        models
    }
}

fn fill(chart: &Chart, [top, left]: [bool; 2], clears: bool) -> Option<BigUint> {
    let (n, m) = chart.target;
    (n + 1)
        .checked_mul(m + 1)
        .filter(|&points| points <= MODEL_POINTS)?;
    let mut row = vec![BigUint::ZERO; m as usize + 1];
    row[0] = BigUint::ONE;
    for (x, y) in rectangle((0, 0), chart.target) {
        let is_filled = top && x == 0 || left && y == 0;
        let (before, rest) = row.split_at_mut(y as usize);
        match before.last() {
            _ if (clears || !is_filled) && chart.obstacles.contains_key(&(x, y)) => {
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

pub fn residue(board: &Board, modulus: &Modulus) -> Option<u64> {
    let options = Options::new().time_limit(MODEL_TIME);
    board.plan_mod(modulus, &options).ok()?.count().ok()
}

/// The bits of an integer type, and whether it has a sign.
pub type Width = (u32, bool);

/// The value as an integer type of this width holds it.
pub fn wrapped(value: i128, (bits, is_signed): Width) -> i128 {
    let shifted = value << (128 - bits);
    if is_signed {
        shifted >> (128 - bits)
    } else {
        (shifted as u128 >> (128 - bits)) as i128
    }
}
