//! Estimates each method that applies and picks the cheapest.

use std::fmt;

use latpath_arith::Cost;
use latpath_arith::modular::Demand;

use crate::arithmetic::{Arithmetic, Counted, Numbers, SignedSum, Word};
use crate::methods::Method;
use crate::region::Region;
use crate::{Options, estimate};

/// The methods chosen for one board.
#[derive(Debug)]
pub struct Choice<'a> {
    /// None if the count is plainly 0.
    parts: Vec<Part>,
    pub numbers: Numbers<'a>,
    pub cost: Cost,
    pub demand: Demand,
}

#[derive(Debug)]
struct Part {
    weight: i64,
    region: Region,
    method: Method,
}

impl<'a> Choice<'a> {
    /// Plans one count, in words if they suffice and in `numbers` otherwise.
    pub fn single(region: Region, no_cross: bool, numbers: Numbers<'a>, options: &Options) -> Self {
        let numbers = if Word::suffices(&region) {
            Numbers::Word
        } else {
            numbers
        };
        Self::repeated(region, no_cross, numbers, 1.0, options)
    }

    /// Plans `repeats` counts like this one, which may share a modulus's tables.
    pub fn repeated(
        region: Region,
        no_cross: bool,
        numbers: Numbers<'a>,
        repeats: f64,
        options: &Options,
    ) -> Self {
        let is_symmetric = region.is_band_only()
            && region.target.x == region.target.y
            && region.low == -region.high;
        let mut sides = region.sides(no_cross);
        if no_cross && is_symmetric {
            sides.remove(1);
            sides[0].0 = 2;
        }
        if numbers.is_modulo_one() {
            sides.clear();
        }
        let tight = sides
            .into_iter()
            .filter_map(|(weight, side)| Some((weight, side.tightened()?)));
        let choice = Self::cheapest(tight, numbers, repeats, options);
        match numbers.leaner(choice.cost) {
            Some(numbers) => {
                let sides = choice
                    .parts
                    .into_iter()
                    .map(|part| (part.weight, part.region));
                Self::cheapest(sides, numbers, repeats, options)
            }
            None => choice,
        }
    }

    fn cheapest(
        sides: impl Iterator<Item = (i64, Region)>,
        numbers: Numbers<'a>,
        repeats: f64,
        options: &Options,
    ) -> Self {
        let mut choice = Self {
            parts: Vec::new(),
            numbers,
            cost: Cost::default(),
            demand: Demand::default(),
        };
        for (weight, region) in sides {
            let priced = Method::ALL.into_iter().filter_map(|method| {
                let workload = method.workload(&region, numbers)?.times(repeats);
                Some((method, workload, numbers.price(&workload, &region)))
            });
            let (method, workload, cost) = priced
                .min_by_key(|&(_, _, cost)| options.rank(cost))
                .expect("the sweep always applies");
            let demand = numbers.demand(&workload, region.target);
            choice.demand = Demand {
                count: choice.demand.count + demand.count,
                ..demand
            };
            choice.cost = choice.cost.then(cost);
            choice.parts.push(Part {
                weight,
                region,
                method,
            });
        }
        choice
    }

    pub fn count<A: Arithmetic>(&self, arithmetic: &A) -> Counted<A::Value> {
        if let [
            Part {
                weight: 1,
                region,
                method,
            },
        ] = &self.parts[..]
        {
            return method.count(arithmetic, region);
        }
        let mut sum = SignedSum::new(arithmetic);
        for part in &self.parts {
            sum.add(part.weight, &part.method.count(arithmetic, &part.region)?)?;
        }
        Ok(sum.total())
    }

    /// The methods and the reasons for them.
    pub fn reasons(&self) -> String {
        let explain = |part: &Part| part.method.explain(&part.region);
        match &self.parts[..] {
            [] if self.numbers.is_modulo_one() => "nothing to count: every number is 0".to_owned(),
            [] => "no path: the rules close the start, the target or every way between".to_owned(),
            [only] if only.weight == 1 => explain(only),
            [first, rest @ ..] => {
                let sides = match rest.first() {
                    _ if first.weight == 2 => {
                        "doubled for the other side of the diagonal".to_owned()
                    }
                    Some(second) if second.weight == 1 && second.method != first.method => {
                        format!("on the other side of the diagonal, {}", explain(second))
                    }
                    _ => "once for each side of the diagonal".to_owned(),
                };
                format!("{}; {sides}", explain(first))
            }
        }
    }
}

impl fmt::Display for Choice<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} ({}, {})",
            self.reasons(),
            self.numbers,
            estimate::describe(self.cost)
        )
    }
}
