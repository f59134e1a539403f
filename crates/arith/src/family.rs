//! Binomials that lie close together, factored once.

use num_bigint::BigUint;

use crate::factors::Quotient;
use crate::natural::product_cost;
use crate::{Cancelled, Cost, Natural, Work, log2_lattice};

/// Enough for C(4000, 2000), below which growing the list is a visible part of the time.
const USUAL_WORDS: usize = 80;

/// Lattice numbers C(n + m, n), each as one shared product times a small cofactor.
///
/// With m the shorter side, each is (n + 1)⋯(n + m) / m!. They share the terms that lie in all of
/// those ranges, over the largest m!. A sum of them then costs one large product.
pub struct Family {
    shared: Vec<u64>,
    cofactors: Vec<BigUint>,
}

impl Family {
    /// How far apart members may lie, on either axis, before cofactors stop being cheap.
    pub const REACH: u64 = 64;

    /// The cost of factoring C(n + m, n) and multiplying it out.
    pub fn cost(n: u64, m: u64) -> Cost {
        Quotient::lattice(n, m)
            .cost()
            .then(product_cost(log2_lattice(n, m)))
    }

    /// Factors the lattice numbers of one or more sizes (n, m), each with n + m at most 2⁶³.
    pub fn new(sizes: &[(u64, u64)], work: &Work) -> Result<Self, Cancelled> {
        let members = || sizes.iter().map(|&(n, m)| Quotient::lattice(n, m));
        let low = members().map(|member| member.low).max().unwrap_or(0);
        let high = members()
            .map(|member| member.high)
            .min()
            .unwrap_or(0)
            .max(low);
        let divisor = members().map(|member| member.divisor).max().unwrap_or(0);
        let mut shared = Vec::with_capacity(USUAL_WORDS);
        let debt = Quotient { low, high, divisor }.factor(work, |word| shared.push(word))?;
        let cofactor = |member: Quotient| {
            let terms = (member.low + 1..=low.min(member.high))
                .chain(high + 1..=member.high)
                .chain(member.divisor + 1..=divisor);
            let whole = terms.fold(BigUint::ONE, |product, term| product * term);
            // The member is an integer and the debt is coprime to the shared words, so the debt
            // divides the cofactor.
            debt.iter().fold(whole, |rest, prime| rest / prime)
        };
        Ok(Self {
            cofactors: members().map(cofactor).collect(),
            shared,
        })
    }

    /// Each member divided by the shared product, in the order given.
    pub fn cofactors(&self) -> &[BigUint] {
        &self.cofactors
    }

    /// `cofactor` times the shared products of all `families`, in one product tree.
    pub fn expand<const BASE: u32>(
        families: impl IntoIterator<Item = Self>,
        cofactor: &BigUint,
        work: &Work,
    ) -> Result<Natural<BASE>, Cancelled> {
        let lists = families.into_iter().map(|family| family.shared);
        let words = lists.reduce(|first, second| [first, second].concat());
        let mut words = words.unwrap_or_default();
        match i64::try_from(cofactor) {
            Ok(0) => Ok(Natural::default()),
            Ok(word) => {
                words.push(word.unsigned_abs());
                Natural::product(&words, work)
            }
            Err(_) => Natural::product(&words, work)?.mul(&cofactor.into(), work),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::BINARY;
    use crate::testing::{lattice, seeded};

    #[test]
    fn each_member_is_the_shared_product_times_its_cofactor() {
        let mut random = seeded(5);
        let work = Work::default();
        for (n, m) in [
            (0, 0),
            (0, 9),
            (2, 3),
            (300, 300),
            (40, 70_000),
            (10u64.pow(18), 40),
        ] {
            for spread in [1, 5, Family::REACH] {
                let sizes: Vec<_> = (0..5)
                    .map(|_| (n + random(spread), m + random(spread)))
                    .collect();
                for (index, &(n, m)) in sizes.iter().enumerate() {
                    let family = Family::new(&sizes, &work).unwrap();
                    let cofactor = family.cofactors()[index].clone();
                    let member = Family::expand::<BINARY>([family], &cofactor, &work).unwrap();
                    assert_eq!(BigUint::from(&member), lattice(n, m), "{sizes:?}");
                }
            }
        }
    }
}
