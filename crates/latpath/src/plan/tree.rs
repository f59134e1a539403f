//! A plan: sums, products and determinants of solvers. Each node gives a list of counts.

use std::sync::Arc;

use latpath_arith::modular::Ring;
use latpath_arith::{Cost, determinant, determinant_cost, multiply_cost};

use super::levels::Levels;
use super::solvers::AnySolver;
use crate::arithmetic::{Arithmetic, BinomialRing, Counted, Price, SignedSum, Solver};
use crate::graph::{Chain, Numbers};
use crate::model::Factor;
use crate::planar::Tightened;

/// What one count of 0 takes to make and to deliver, checked on `--by turns --values 0..3e6`.
const ZERO: Cost = Cost {
    nanos: 60.0,
    bytes: 80.0,
};

/// Why a count is a sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Split {
    Sides,
    Complement,
    Ends,
    FirstStep,
    Reach,
}

#[derive(Debug)]
enum Node {
    /// So many counts, which are all 0 for this reason.
    Zero(usize, &'static str),
    Solved(AnySolver),
    Chain(Box<Chain>),
    /// From the counts at each value of a fold.
    Levels(Box<Tree>, Box<Levels>),
    /// So many counts, from those of a normal form.
    Scaled(Box<Tree>, Factor, usize),
    /// The weighted sum of lists that are equally long.
    Sum(Split, Vec<(i64, Tree)>),
    /// The product of single counts, and the reason for it.
    Product(&'static str, Vec<Tree>),
    /// The lists one after another.
    List(Vec<Tree>),
    /// That of a square matrix, given row after row.
    Determinant(Box<Tree>, Option<Ring>),
}

/// What a tree's counts come from.
#[derive(Clone, Copy)]
pub enum Leaf<'a> {
    Solver(&'a AnySolver),
    Chain(&'a Chain),
}

#[derive(Debug)]
pub struct Tree {
    node: Node,
    pub price: Price,
    /// The region that it counts, if that has only a band. A mirror image then needs no count of its own.
    pub band: Option<Arc<Tightened>>,
    /// Whether planning it took a polytope.
    pub is_tightened: bool,
}

impl Tree {
    fn new(node: Node, price: Price) -> Self {
        Self {
            node,
            price,
            band: None,
            is_tightened: false,
        }
    }

    pub fn no_path(counts: usize) -> Self {
        Self::zero(
            counts,
            "no path: the rules close the start, the target or every way between",
        )
    }

    pub fn modulo_one(counts: usize) -> Self {
        Self::zero(counts, "nothing to count: every number is 0")
    }

    fn zero(counts: usize, reason: &'static str) -> Self {
        let more = counts.saturating_sub(1) as f64;
        let cost = ZERO.times(more) + Cost::memory(ZERO.bytes * more);
        Self::new(Node::Zero(counts, reason), cost.into())
    }

    pub fn solved(solver: AnySolver, price: Price) -> Self {
        Self::new(Node::Solved(solver), price)
    }

    pub fn chain(chain: Chain, numbers: Numbers) -> Self {
        let price = chain.price(numbers);
        Self {
            is_tightened: true,
            ..Self::new(Node::Chain(chain.into()), price)
        }
    }

    pub fn levels(parts: Self, levels: Levels) -> Self {
        let mut price = parts.price.then(Self::no_path(levels.outputs()).price);
        price.bits += levels.bits();
        Self {
            is_tightened: true,
            ..Self::new(Node::Levels(parts.into(), levels.into()), price)
        }
    }

    /// From the counts of a normal form to the `outputs` of its model.
    pub fn scaled(self, factor: &Factor, outputs: usize, arithmetic: Arithmetic) -> Self {
        match self.node {
            _ if factor.is_one() => self,
            Node::Zero(_, reason) => Self::zero(outputs, reason),
            _ => {
                let mut price = self.price.then(Self::no_path(outputs).price);
                let each = factor.powers.iter();
                let bits: f64 = each
                    .map(|&(base, times)| times as f64 * (base.max(1) as f64).log2())
                    .sum();
                price.bits += bits;
                if arithmetic.ring().is_none() {
                    // All earlier squares together take as long as the last.
                    let powers = multiply_cost(bits).times(2.0 * factor.powers.len() as f64);
                    let products = factor.position.map_or(outputs, |_| 1) as f64;
                    let held = Cost::memory(products * price.bits / 4.0);
                    price = price
                        .then((powers + multiply_cost(price.bits).times(products) + held).into());
                }
                Self::new(Node::Scaled(self.into(), factor.clone(), outputs), price)
            }
        }
    }

    /// There is at least one term. Those that are 0 are dropped, and mirror images are counted once.
    pub fn sum(split: Split, terms: Vec<(i64, Self)>) -> Self {
        let mut kept: Vec<(i64, Self)> = Vec::with_capacity(terms.len());
        for (weight, term) in terms {
            match kept.last_mut() {
                Some((_, last)) if last.is_zero() => kept = vec![(weight, term)],
                Some(_) if term.is_zero() => {}
                Some((last_weight, last)) if split == Split::Sides && last.mirrors(&term) => {
                    *last_weight += weight
                }
                _ => kept.push((weight, term)),
            }
        }
        if let [(weight, only)] = &kept[..]
            && (*weight == 1 || only.is_zero())
        {
            return kept.remove(0).1;
        }
        let price = together(kept.iter().map(|(_, term)| term));
        Self::new(Node::Sum(split, kept), price)
    }

    pub fn product(reason: &'static str, factors: Vec<Self>, arithmetic: Arithmetic) -> Self {
        if factors.iter().any(Self::is_zero) {
            return Self::no_path(1);
        }
        let mut price = together(factors.iter());
        price.bits = factors.iter().map(|factor| factor.price.bits).sum();
        if arithmetic.ring().is_none() {
            let rounds = (factors.len() as f64).log2().ceil();
            price = price.then(multiply_cost(price.bits).times(rounds).into());
        }
        Self::new(Node::Product(reason, factors), price)
    }

    pub fn list(parts: Vec<Self>) -> Self {
        let price = together(parts.iter());
        Self::new(Node::List(parts), price)
    }

    pub fn determinant(rows: Vec<Self>, ring: Option<Ring>) -> Self {
        let (side, entries) = (rows.len(), Self::list(rows));
        let own = determinant_cost(side, ring.is_none().then_some(entries.price.bits));
        let mut price = entries.price.then(own.into());
        price.bits *= side as f64;
        Self::new(Node::Determinant(entries.into(), ring), price)
    }

    pub fn is_zero(&self) -> bool {
        matches!(self.node, Node::Zero(..))
    }

    /// Whether all of it was planned without a polytope, which is far quicker.
    pub fn is_by_shortcuts(&self) -> bool {
        match &self.node {
            _ if self.is_tightened => false,
            Node::Chain(_) | Node::Levels(..) => false,
            Node::Zero(..) | Node::Solved(_) => true,
            Node::Sum(_, terms) => terms.iter().all(|(_, term)| term.is_by_shortcuts()),
            Node::Product(_, trees) | Node::List(trees) => trees.iter().all(Self::is_by_shortcuts),
            Node::Determinant(tree, _) | Node::Scaled(tree, ..) => tree.is_by_shortcuts(),
        }
    }

    /// The plans for the values of a fold, if each has its own.
    pub fn levels_apart(&self) -> &[Self] {
        match &self.node {
            Node::Levels(parts, _) => match &parts.node {
                Node::List(parts) => parts,
                _ => &[],
            },
            _ => &[],
        }
    }

    fn mirrors(&self, other: &Self) -> bool {
        matches!((&self.band, &other.band), (Some(own), Some(other)) if own.mirrors(other))
    }

    pub fn counts<A: BinomialRing>(&self, arithmetic: &A) -> Counted<Vec<A::Value>> {
        self.evaluate(arithmetic, &|leaf| match leaf {
            Leaf::Solver(solver) => solver.counts(arithmetic),
            Leaf::Chain(_) => unreachable!("only a ratio has a walker"),
        })
    }

    /// The same, where `solve` gives the counts of each leaf.
    pub fn evaluate<A: BinomialRing>(
        &self,
        arithmetic: &A,
        solve: &dyn Fn(Leaf) -> Counted<Vec<A::Value>>,
    ) -> Counted<Vec<A::Value>> {
        let work = arithmetic.work();
        let joined = |trees: &[Self]| {
            let mut counts = Vec::new();
            for tree in trees {
                counts.append(&mut tree.evaluate(arithmetic, solve)?);
            }
            Ok(counts)
        };
        Ok(match &self.node {
            Node::Zero(counts, _) => vec![A::Value::default(); *counts],
            Node::Solved(solver) => solve(Leaf::Solver(solver))?,
            Node::Chain(chain) => solve(Leaf::Chain(chain))?,
            Node::Levels(parts, levels) => {
                levels.counts(arithmetic, &parts.evaluate(arithmetic, solve)?)?
            }
            Node::Scaled(tree, factor, outputs) => {
                let mut counts = tree.evaluate(arithmetic, solve)?;
                let powers = factor
                    .powers
                    .iter()
                    .map(|&(base, times)| arithmetic.power(base, times.into()));
                let powers = powers
                    .chain([Ok(arithmetic.small(1))])
                    .collect::<Counted<Vec<_>>>()?;
                let scale = product(arithmetic, &powers)?;
                for count in &mut counts {
                    *count = arithmetic.mul(count, &scale)?;
                }
                counts.resize(*outputs, A::Value::default());
                counts.swap(0, factor.position.unwrap_or(0));
                counts
            }
            Node::Sum(_, terms) => {
                let mut sums = Vec::new();
                for (weight, term) in terms {
                    let counts = term.evaluate(arithmetic, solve)?;
                    sums.resize_with(counts.len(), || SignedSum::new(arithmetic));
                    for (sum, count) in sums.iter_mut().zip(counts) {
                        sum.add(*weight, &count)?;
                    }
                }
                sums.into_iter().map(SignedSum::total).collect()
            }
            Node::Product(_, factors) => vec![product(arithmetic, &joined(factors)?)?],
            Node::List(parts) => joined(parts)?,
            Node::Determinant(entries, ring) => {
                let entries = entries.evaluate(arithmetic, solve)?;
                let entries = entries
                    .iter()
                    .map(|entry| arithmetic.to_big(entry))
                    .collect();
                vec![arithmetic.big(&determinant(entries, ring.as_ref(), work)?)]
            }
        })
    }

    /// The methods and the reasons for them.
    pub fn explain(&self) -> String {
        match &self.node {
            Node::Zero(_, reason) => (*reason).to_owned(),
            Node::Solved(solver) => solver.explain(),
            Node::Chain(chain) => chain.explain(),
            Node::Levels(parts, _) => format!(
                "{}; for each value of a max, a min or an end",
                parts.explain()
            ),
            Node::Sum(Split::Reach, terms) => format!(
                "{}; all paths less those that keep out of a half-space",
                costliest(terms.iter().map(|(_, term)| term))
            ),
            Node::Scaled(tree, ..) => format!(
                "{}; every path has the same value of a statistic",
                tree.explain()
            ),
            Node::Sum(Split::Sides, sides) => explain_sides(sides),
            Node::Sum(Split::Complement, terms) => {
                let (_, obeying) = &terms[terms.len() - 1];
                format!("{}; taken away from the free paths", obeying.explain())
            }
            Node::Sum(Split::Ends, terms) => format!(
                "{}; added up over {} pairs of ends",
                costliest(terms.iter().map(|(_, term)| term)),
                terms.len()
            ),
            Node::Sum(Split::FirstStep, terms) => format!(
                "{}; added up over the first step",
                costliest(terms.iter().map(|(_, term)| term))
            ),
            Node::Product(reason, factors) => {
                let (first, count) = (costliest(factors.iter()), factors.len());
                format!("{first}; multiplied over {count} {reason}")
            }
            Node::List(parts) => costliest(parts.iter()),
            Node::Determinant(entries, _) => format!(
                "{}; for each start and each target, whose determinant counts the disjoint paths",
                entries.explain()
            ),
        }
    }
}

fn together<'a>(trees: impl Iterator<Item = &'a Tree>) -> Price {
    trees.fold(Price::default(), |price, tree| price.then(tree.price))
}

/// Halving keeps huge factors of a size.
fn product<A: BinomialRing>(arithmetic: &A, factors: &[A::Value]) -> Counted<A::Value> {
    if let [only] = factors {
        return Ok(only.clone());
    }
    let (first, second) = factors.split_at(factors.len() / 2);
    arithmetic.mul(&product(arithmetic, first)?, &product(arithmetic, second)?)
}

fn costliest<'a>(trees: impl Iterator<Item = &'a Tree>) -> String {
    let weight = |tree: &Tree| (!tree.is_zero(), tree.price.own.nanos as u128);
    trees
        .max_by_key(|tree| weight(tree))
        .map(Tree::explain)
        .unwrap_or_default()
}

fn explain_sides(sides: &[(i64, Tree)]) -> String {
    let (weight, first) = (sides[0].0, sides[0].1.explain());
    let name = |explanation: &str| explanation.split(':').next().map(str::to_owned);
    let other = (sides.get(1))
        .filter(|(weight, _)| *weight == 1)
        .map(|(_, side)| side.explain());
    match other.filter(|other| name(other) != name(&first)) {
        _ if weight == 2 => format!("{first}; doubled for the other side of the diagonal"),
        Some(other) => format!("{first}; on the other side of the diagonal, {other}"),
        None => format!("{first}; once for each side of the diagonal"),
    }
}
