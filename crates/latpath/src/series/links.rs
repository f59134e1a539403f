//! Terms that follow from earlier ones: by a small fraction, or by a recurrence.

use super::returns::Returns;
use crate::arithmetic::{Arithmetic, BinomialRing, Chain, Coefficients, Counted, Price, Workload};
use crate::geometry::Point;
use crate::model::Question;
use crate::planar::{Region, Shape};

/// Between points more steps apart than this, a fresh count beats a ratio.
const LONGEST_RATIO: u64 = 24;

/// What kind of number a term is.
#[derive(Clone, Copy, Debug)]
pub enum Link {
    /// A lattice number times a fraction.
    Shaped(Shape, Point),
    Recurrent(Returns),
}

impl Link {
    pub fn of(question: &Question) -> Option<Self> {
        let model = question.normal_form()?;
        let shape = Region::of(&model)
            .and_then(|(region, basis)| Shape::of(region, &basis, question.no_cross));
        match shape {
            Some((shape, corner)) => Some(Self::Shaped(shape, corner)),
            None if question.no_cross => None,
            None => Returns::of(&model).map(Self::Recurrent),
        }
    }

    /// The link of a smaller board with the same rules and the steps `D`, `R` and perhaps `X`.
    pub fn at(self, corner: Point) -> Option<Self> {
        match self {
            Self::Shaped(shape, _) => Some(Self::Shaped(shape, corner)),
            Self::Recurrent(term) => term
                .at(corner.x)
                .filter(|_| corner.x == corner.y)
                .map(Self::Recurrent),
        }
    }

    /// The lattice number and the fraction, unless the count is 0.
    pub fn stop(self) -> Option<Stop> {
        let Self::Shaped(shape, corner) = self else {
            return None;
        };
        let share = shape.share(corner);
        (share.0 > 0).then_some(Stop { corner, share })
    }
}

#[derive(Clone, Copy)]
pub struct Stop {
    corner: Point,
    share: (u64, u64),
}

impl Stop {
    fn steps_from(self, before: Option<Self>) -> Option<u64> {
        let from = before
            .map(|before| before.corner)
            .filter(|from| from.reaches(self.corner))?;
        let distance = self.corner - from;
        Some(distance.x + distance.y).filter(|&steps| steps <= LONGEST_RATIO)
    }

    pub fn follows(self, before: Option<Self>) -> bool {
        self.steps_from(before).is_some()
    }

    /// The price of this count after another, which is afresh if it does not follow.
    pub fn price(self, before: Option<Self>, arithmetic: Arithmetic) -> Price {
        let steps = self.steps_from(before);
        let fresh = f64::from(u8::from(steps.is_none()));
        let workload = Workload {
            lattices: fresh,
            exact_lattices: fresh,
            ratios: (steps.unwrap_or(0) + 1) as f64 / 2.0,
            stored: 2.0,
            ..Workload::default()
        };
        arithmetic.plain_price(&workload, self.corner)
    }
}

type AnyChain<'a, V> = Box<dyn Chain<V> + 'a>;

/// Makes linked terms in order. It holds some back, since residues are cheaper many at a time.
pub struct Follower<'a, A: BinomialRing> {
    arithmetic: &'a A,
    chain: Option<(Stop, AnyChain<'a, A::Value>)>,
    held: usize,
    /// With the last term that it gave.
    recurrence: Option<(Returns, Coefficients<'a, A::Value>)>,
    /// The factors of the last ratio.
    above: Vec<u64>,
    below: Vec<u64>,
}

impl<'a, A: BinomialRing> Follower<'a, A> {
    pub fn new(arithmetic: &'a A) -> Self {
        Self {
            arithmetic,
            chain: None,
            held: 0,
            recurrence: None,
            above: Vec::new(),
            below: Vec::new(),
        }
    }

    pub fn last_stop(&self) -> Option<Stop> {
        self.chain.as_ref().map(|&(stop, _)| stop)
    }

    /// Holds a count that does not follow, from `start`'s tables. Nothing may be held yet.
    pub fn restart(&mut self, stop: Stop, start: &A) -> Counted<()> {
        let whole = Stop {
            share: (1, 1),
            ..stop
        };
        self.chain = Some((whole, self.arithmetic.chain(stop.corner, start)?));
        self.hold(stop)
    }

    /// Holds a count that follows the last one.
    pub fn hold(&mut self, stop: Stop) -> Counted<()> {
        let (last, chain) = self.chain.as_mut().expect("the stop follows one");
        let (from, to) = (last.corner, stop.corner);
        self.above.clear();
        self.above
            .extend((from.x + from.y + 1..=to.x + to.y).chain([stop.share.0, last.share.1]));
        self.below.clear();
        self.below.extend(
            (from.x + 1..=to.x)
                .chain(from.y + 1..=to.y)
                .chain([last.share.0, stop.share.1]),
        );
        (*last, self.held) = (stop, self.held + 1);
        chain.advance(&mut self.above, &mut self.below)
    }

    pub fn is_full(&self) -> bool {
        self.chain
            .as_ref()
            .is_some_and(|(_, chain)| self.held >= chain.batch())
    }

    pub fn take_held(&mut self) -> Vec<A::Value> {
        match (&mut self.chain, std::mem::take(&mut self.held)) {
            (Some((_, chain)), 1..) => chain.take(),
            _ => Vec::new(),
        }
    }

    /// Whether reaching this term means starting its recurrence again.
    pub fn must_restart(&self, term: Returns) -> bool {
        (self.recurrence.as_ref())
            .is_none_or(|(last, _)| last.family != term.family || last.n > term.n)
    }

    pub fn term(&mut self, term: Returns) -> Counted<A::Value> {
        if self.must_restart(term) {
            self.recurrence = None;
        }
        let fresh = || (term, term.family.coefficients(self.arithmetic));
        let (last, coefficients) = self.recurrence.get_or_insert_with(fresh);
        *last = term;
        coefficients(term.index(), term.bits())
    }
}
