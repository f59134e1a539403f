//! Big numbers with a sign.

use std::cell::RefCell;

use num_bigint::{BigInt, Sign};

use super::{Multiplier, Natural};
use crate::ntt::Product;
use crate::{Counted, Work};

/// An integer in base [`DECIMAL`](super::DECIMAL) or [`BINARY`](super::BINARY). The default is zero.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Integer<const BASE: u32> {
    /// Never true for zero.
    pub is_negative: bool,
    /// Its absolute value.
    pub size: Natural<BASE>,
}

impl<const BASE: u32> From<&BigInt> for Integer<BASE> {
    fn from(value: &BigInt) -> Self {
        Self::new(value.sign() == Sign::Minus, value.magnitude().into())
    }
}

impl<const BASE: u32> Integer<BASE> {
    fn new(is_negative: bool, size: Natural<BASE>) -> Self {
        Self {
            is_negative: is_negative && !size.limbs.is_empty(),
            size,
        }
    }

    fn add(&mut self, mut other: Self) {
        let (own, others) = (&self.size.limbs, &other.size.limbs);
        let order = own.len().cmp(&others.len());
        if order
            .then_with(|| own.iter().rev().cmp(others.iter().rev()))
            .is_lt()
        {
            std::mem::swap(self, &mut other);
        }
        match self.is_negative == other.is_negative {
            _ if other.size.limbs.is_empty() => {}
            true => self.size += &other.size,
            false => self.size -= &other.size,
        }
        self.is_negative &= !self.size.limbs.is_empty();
    }
}

/// The arithmetic of [`Integer`]s, with buffers that its products share.
pub struct Integers<'a, const BASE: u32> {
    pub(crate) work: &'a Work<'a>,
    multiplier: RefCell<Multiplier>,
}

impl<'a, const BASE: u32> Integers<'a, BASE> {
    /// For one thread of a computation.
    pub fn new(work: &'a Work<'a>) -> Self {
        Self {
            work,
            multiplier: RefCell::default(),
        }
    }

    pub(crate) fn add_signed_product(
        &self,
        sum: &mut Integer<BASE>,
        a: &Integer<BASE>,
        b: &Integer<BASE>,
    ) -> Counted<()> {
        if !a.size.limbs.is_empty() && !b.size.limbs.is_empty() {
            let size = self
                .multiplier
                .borrow_mut()
                .mul(&a.size, &b.size, self.work)?;
            sum.add(Integer::new(a.is_negative != b.is_negative, size));
        }
        Ok(())
    }

    /// For each list of pairs of indices, the sum of those numbers' products.
    pub(crate) fn sums_of_products(
        &self,
        numbers: &[&Integer<BASE>],
        sums: &[Vec<[usize; 2]>],
    ) -> Counted<Vec<Integer<BASE>>> {
        // The transforms take no sign, so a sum has a part for each sign that its products have.
        let mut parts = Vec::new();
        let pairs = sums
            .iter()
            .enumerate()
            .flat_map(|(sum, pairs)| pairs.iter().map(move |&factors| (sum, factors)));
        let products = pairs.clone().map(|(sum, factors @ [a, b])| {
            let part = (sum, numbers[a].is_negative != numbers[b].is_negative);
            let sum = parts
                .iter()
                .rposition(|&known| known == part)
                .unwrap_or_else(|| {
                    parts.push(part);
                    parts.len() - 1
                });
            Product {
                factors,
                sum,
                weight: 1,
            }
        });
        let products = Vec::from_iter(products);
        let sizes = Vec::from_iter(numbers.iter().map(|number| &number.size));
        let mut totals = vec![Integer::default(); sums.len()];
        match Natural::sums_of_products(&sizes, products.into_iter(), parts.len(), self.work) {
            Some(sizes) => {
                for ((sum, is_negative), size) in parts.into_iter().zip(sizes?) {
                    totals[sum].add(Integer::new(is_negative, size));
                }
            }
            None => {
                for (sum, [a, b]) in pairs {
                    self.add_signed_product(&mut totals[sum], numbers[a], numbers[b])?;
                }
            }
        }
        Ok(totals)
    }

    /// Replaces each number by its quotient, and returns whether the divisor, which is not 0, divides all.
    pub(crate) fn divide_all(
        &self,
        numbers: &mut [Integer<BASE>],
        divisor: &Integer<BASE>,
    ) -> Counted<bool> {
        for number in numbers
            .iter_mut()
            .filter(|number| !number.size.limbs.is_empty())
        {
            number.is_negative ^= divisor.is_negative;
        }
        let mut sizes = Vec::from_iter(numbers.iter_mut().map(|number| &mut number.size));
        Natural::divide_all(
            &mut sizes,
            &divisor.size,
            &mut self.multiplier.borrow_mut(),
            self.work,
        )
    }
}
