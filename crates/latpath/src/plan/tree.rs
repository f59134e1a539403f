//! A plan: sums, products and determinants of methods. Each node gives a list of counts.

use latpath_arith::modular::Ring;
use latpath_arith::{Cost, determinant, determinant_cost, multiply_cost};

use crate::arithmetic::{Arithmetic, Counted, Lattices, Price, SignedSum};
use crate::formulas::Formula;
use crate::methods::Method;
use crate::region::Tightened;
use crate::sweep::{Powers, Sweep};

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
}

#[derive(Debug)]
enum Node {
    /// So many counts, which are all 0 for this reason.
    Zero(usize, &'static str),
    Method(Method, Tightened),
    Formula(Box<Formula>),
    Sweep(Box<Sweep>),
    Powers(Box<Powers>),
    /// The weighted sum of lists that are equally long.
    Sum(Split, Vec<(i64, Tree)>),
    /// The product of single counts, and the reason for it.
    Product(&'static str, Vec<Tree>),
    /// The lists one after another.
    List(Vec<Tree>),
    /// That of a square matrix, given row after row.
    Determinant(Box<Tree>, Option<Ring>),
}

#[derive(Debug)]
pub struct Tree {
    node: Node,
    pub price: Price,
    /// A bound on the bits of each count.
    pub bits: f64,
}

impl Tree {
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
        Self {
            node: Node::Zero(counts, reason),
            price: cost.into(),
            bits: 0.0,
        }
    }

    pub fn method(method: Method, region: Tightened, price: Price) -> Self {
        let bits = region.bits();
        let node = Node::Method(method, region);
        Self { node, price, bits }
    }

    pub fn formula(formula: Formula, arithmetic: Arithmetic) -> Self {
        let (price, bits) = formula.price(arithmetic);
        let node = Node::Formula(formula.into());
        Self { node, price, bits }
    }

    pub fn sweep(sweep: Sweep) -> Self {
        let (price, bits) = (sweep.cost.into(), sweep.bits);
        let node = Node::Sweep(sweep.into());
        Self { node, price, bits }
    }

    pub fn powers(powers: Powers) -> Self {
        let (price, bits) = (powers.cost.into(), powers.bits);
        let node = Node::Powers(powers.into());
        Self { node, price, bits }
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
        let (price, bits) = together(kept.iter().map(|(_, term)| term));
        let node = Node::Sum(split, kept);
        Self { node, price, bits }
    }

    pub fn product(reason: &'static str, factors: Vec<Self>, arithmetic: Arithmetic) -> Self {
        if factors.iter().any(Self::is_zero) {
            return Self::no_path(1);
        }
        let (mut price, _) = together(factors.iter());
        let bits = factors.iter().map(|factor| factor.bits).sum();
        if arithmetic.ring().is_none() {
            let rounds = (factors.len() as f64).log2().ceil();
            price = price.then(multiply_cost(bits).times(rounds).into());
        }
        let node = Node::Product(reason, factors);
        Self { node, price, bits }
    }

    pub fn list(parts: Vec<Self>) -> Self {
        let (price, bits) = together(parts.iter());
        let node = Node::List(parts);
        Self { node, price, bits }
    }

    pub fn determinant(rows: Vec<Self>, ring: Option<Ring>) -> Self {
        let (side, entries) = (rows.len(), Self::list(rows));
        let own = determinant_cost(side, ring.is_none().then_some(entries.bits));
        Self {
            price: entries.price.then(own.into()),
            bits: entries.bits * side as f64,
            node: Node::Determinant(entries.into(), ring),
        }
    }

    pub fn is_zero(&self) -> bool {
        matches!(self.node, Node::Zero(..))
    }

    /// Whether no general sweep is in it.
    pub fn is_by_method(&self) -> bool {
        match &self.node {
            Node::Zero(..) | Node::Method(..) | Node::Formula(_) => true,
            Node::Sweep(_) | Node::Powers(_) => false,
            Node::Sum(_, terms) => terms.iter().all(|(_, term)| term.is_by_method()),
            Node::Product(_, trees) | Node::List(trees) => trees.iter().all(Self::is_by_method),
            Node::Determinant(entries, _) => entries.is_by_method(),
        }
    }

    fn mirrors(&self, other: &Self) -> bool {
        matches!((&self.node, &other.node), (Node::Method(_, a), Node::Method(_, b)) if a.mirrors(b))
    }

    pub fn counts<A: Lattices>(&self, arithmetic: &A) -> Counted<Vec<A::Value>> {
        let work = arithmetic.work();
        let joined = |trees: &[Self]| {
            let mut counts = Vec::new();
            for tree in trees {
                counts.append(&mut tree.counts(arithmetic)?);
            }
            Ok(counts)
        };
        Ok(match &self.node {
            Node::Zero(counts, _) => vec![A::Value::default(); *counts],
            Node::Method(method, region) => vec![method.count(arithmetic, region)?],
            Node::Formula(formula) => formula.counts(arithmetic)?,
            Node::Sweep(sweep) => {
                let counts = sweep.counts(work)?.into_iter();
                counts.map(|count| arithmetic.big(&count)).collect()
            }
            Node::Powers(powers) => vec![powers.count(arithmetic)?],
            Node::Sum(_, terms) => {
                let mut sums = Vec::new();
                for (weight, term) in terms {
                    let counts = term.counts(arithmetic)?;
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
                let entries = entries.counts(arithmetic)?;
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
            Node::Method(method, region) => method.explain(region),
            Node::Formula(formula) => formula.explain().to_owned(),
            Node::Sweep(sweep) => sweep.explain(),
            Node::Powers(_) => {
                "powers: the strip is narrow and repeats, so powers of a matrix leap along it"
                    .to_owned()
            }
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

/// The price of all the trees, and the bits of the largest.
fn together<'a>(trees: impl Iterator<Item = &'a Tree>) -> (Price, f64) {
    trees.fold(Default::default(), |(price, bits), tree| {
        (Price::then(price, tree.price), tree.bits.max(bits))
    })
}

/// Halving keeps huge factors of a size.
fn product<A: Lattices>(arithmetic: &A, factors: &[A::Value]) -> Counted<A::Value> {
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
