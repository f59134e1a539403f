//! The factors of polynomials that are easy to find: common, repeated and linear ones.

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::Zero;

use super::Polynomial;
use super::lifting::{reconstruct, residue};
use crate::Work;
use crate::fraction::gcd;
use crate::modular::Ring;

/// Roots are sought modulo the first prime past this that keeps them apart.
const FIRST_PRIME: u64 = 500;

/// A root is lifted to this many bits, which show a numerator and a denominator of 64 bits each.
const ROOT_BITS: u64 = 160;

fn common_divisor(first: &BigUint, second: &BigUint) -> BigUint {
    gcd(first, second, &Work::default()).expect("nobody watches this work")
}

impl Polynomial {
    /// The greatest common divisor of its coefficients.
    pub fn content(&self) -> BigInt {
        self.iter()
            .fold(BigUint::ZERO, |shared, own| {
                common_divisor(&shared, own.magnitude())
            })
            .into()
    }

    /// Without its content, and with a positive highest coefficient.
    pub fn primitive(&self) -> Self {
        let content = self.content() * if self.is_negative() { -1 } else { 1 };
        self.iter()
            .map(|coefficient| coefficient / &content)
            .collect()
    }

    /// The greatest common divisor, which is not negative, by the heuristic of Char, Geddes and Gonnet:
    /// it is read off that of two values, if the point is large enough, and a division proves it.
    pub fn gcd(&self, other: &Self) -> Self {
        let content = Self::constant(common_divisor(
            self.content().magnitude(),
            other.content().magnitude(),
        ));
        let both = [self.primitive(), other.primitive()];
        if let Some(zero) = both.iter().position(|each| each.is_empty()) {
            return &both[1 - zero] * &content;
        }
        let mut bits = both[0].bits().min(both[1].bits()) + 16;
        loop {
            let values = both.each_ref().map(|each| {
                each.iter()
                    .rfold(BigInt::ZERO, |high, low| (high << bits) + low)
            });
            let mut rest =
                BigInt::from(common_divisor(values[0].magnitude(), values[1].magnitude()));
            let mut digits = Vec::new();
            while !rest.is_zero() {
                let high = (&rest + (BigInt::ONE << (bits - 1))) >> bits;
                digits.push(std::mem::replace(&mut rest, high) - (&rest << bits));
            }
            let candidate = Self::from_iter(digits).primitive();
            if both.iter().all(|each| each.over(&candidate).is_some()) {
                return &candidate * &content;
            }
            bits = 2 * bits + 1;
        }
    }

    /// Divides polynomials that are not all 0 by all that they share.
    pub fn cancel(all: &mut [Self]) {
        let shared = all
            .iter()
            .fold(Self::default(), |shared, own| shared.gcd(own));
        all.iter_mut().for_each(|own| *own = own.without(&shared));
    }

    /// The quotient by a factor.
    pub fn without(&self, factor: &Self) -> Self {
        self.over(factor).expect("a factor divides")
    }

    /// The product of its distinct factors. It is not 0.
    fn squarefree(&self) -> Self {
        self.without(&self.gcd(&self.derivative())).primitive()
    }

    /// The greatest primitive polynomial whose square divides this one, which is not 0.
    pub fn square_part(&self) -> Self {
        let (mut rest, mut root) = (self.primitive(), Self::constant(1));
        while rest.len() > 2 {
            let repeated = rest.gcd(&rest.derivative()).squarefree();
            if repeated.len() == 1 {
                break;
            }
            (rest, root) = (rest.without(&(&repeated * &repeated)), &root * &repeated);
        }
        root
    }

    /// Its primitive linear factors with their powers, and what is left. It is not 0.
    pub fn linear_factors(&self) -> (Vec<(Self, usize)>, Self) {
        let (mut factors, mut rest) = (Vec::new(), self.clone());
        for candidate in self.squarefree().root_candidates() {
            let mut power = 0;
            while let Some(quotient) = rest.over(&candidate) {
                (rest, power) = (quotient, power + 1);
            }
            factors.extend((power > 0).then_some((candidate, power)));
        }
        factors.sort_by(|(a, _), (b, _)| (&a[1], &b[0]).cmp(&(&b[1], &a[0])));
        (factors, rest)
    }

    /// Linear polynomials among which are those of its factors that fit in words. Each of its roots modulo a
    /// small prime is lifted by Newton's iteration (Hensel's lemma), and read as a fraction.
    fn root_candidates(&self) -> Vec<Self> {
        let derivative = self.derivative();
        let simple_roots = |prime: u64| {
            let ring = Ring::new(prime);
            let [own, slope] = [self, &derivative]
                .map(|each| Vec::from_iter(each.iter().map(|value| residue(value, &ring))));
            let at = |all: &[u64], point| {
                all.iter()
                    .rfold(0, |high, &low| ring.add(ring.mul(high, point), low))
            };
            let roots = Vec::from_iter((0..prime).filter(|&point| at(&own, point) == 0));
            (own.last() != Some(&0) && roots.iter().all(|&root| at(&slope, root) != 0))
                .then_some((prime, roots))
        };
        let mut primes = (FIRST_PRIME..).filter(|&number| primal::is_prime(number));
        let (prime, roots) = primes
            .find_map(simple_roots)
            .expect("few primes divide a discriminant");
        let lift = |root: u64| {
            let (mut root, mut modulus) = (BigInt::from(root), BigInt::from(prime));
            let at = |own: &Self, point: &BigInt, modulus: &BigInt| {
                own.iter()
                    .rfold(BigInt::ZERO, |high, low| (high * point + low) % modulus)
            };
            let mut inverse = at(&derivative, &root, &modulus).modinv(&modulus)?;
            while modulus.bits() < ROOT_BITS {
                modulus = &modulus * &modulus;
                root = (&root - at(self, &root, &modulus) * &inverse).mod_floor(&modulus);
                inverse = (2 - at(&derivative, &root, &modulus) * &inverse) * inverse % &modulus;
            }
            let [numerator, denominator] = reconstruct(&root, &modulus)?;
            Some(Self::from_iter([-numerator, denominator]))
        };
        roots.into_iter().filter_map(lift).collect()
    }
}
