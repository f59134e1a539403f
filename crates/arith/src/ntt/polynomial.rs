//! Products of polynomials under any modulus.
//!
//! The transform takes 32-bit coefficients. A wider one is low + high·y at y = 2³², and a product of
//! two has degree 2 in y. So with three places for each coefficient, one convolution keeps all the
//! powers of y apart (Kronecker's substitution).

use super::{Convolver, FIELDS, RADICES, own_field};
use crate::modular::Ring;
use crate::{Cancelled, Cost, Work};

const WIDE_PLACES: usize = 3;

/// Coefficients between two reports of progress.
const STRETCH: usize = 1 << 14;

/// The time of a place in each field and at each level of the transform, and that of spreading and
/// gathering it. They are fitted to products of 2¹⁵ coefficients modulo 998244353,
/// 10⁹ + 7 and 2⁶¹ − 1.
const BUTTERFLY_NANOS: f64 = 0.45;
const PLACE_NANOS: f64 = 2.0;

/// For each place of a product: two buffers of up to twice its length, the residues in two more
/// fields, the twiddles and the operands.
const PLACE_BYTES: f64 = 28.0;

fn places(ring: &Ring) -> usize {
    if ring.is_narrow() { 1 } else { WIDE_PLACES }
}

fn transform_nanos(ring: &Ring, len: usize) -> f64 {
    let places = len as f64 * places(ring) as f64;
    let levels = f64::from((places as u64).max(2).ilog2());
    places * levels * Convolver::transforms(ring) as f64 * BUTTERFLY_NANOS
}

impl Convolver {
    /// The most coefficients that a result of [`Self::multiply`] may have, under every modulus.
    pub const MAX_PRODUCT_LEN: usize = Self::MAX_LEN / WIDE_PLACES;

    /// The cost of [`Self::multiply`] for a result of `len` coefficients.
    pub fn multiply_cost(ring: &Ring, len: usize) -> Cost {
        let places = len as f64 * places(ring) as f64;
        Cost {
            nanos: transform_nanos(ring, len) + places * PLACE_NANOS,
            bytes: places * PLACE_BYTES + len as f64 * size_of::<u64>() as f64,
        }
    }

    /// The product of two polynomials, each given as one or more residues.
    pub fn multiply(
        &mut self,
        a: &[u64],
        b: &[u64],
        ring: &Ring,
        work: &Work,
    ) -> Result<Vec<u64>, Cancelled> {
        let len = a.len() + b.len() - 1;
        let (a, b) = (spread(a, ring, work)?, spread(b, ring, work)?);
        let nanos = Some(transform_nanos(ring, len));
        if let Some(index) = own_field(ring) {
            let prime = FIELDS[index].prime;
            let [residues] = self.residues(&a, &b, [index], nanos, work)?;
            let residues = residues.as_flattened().iter();
            let reduced = residues.map(|&value| value.min(value.wrapping_sub(prime)).into());
            return gather(reduced, len, ring, work);
        }
        let mut digits = self.convolve(&a, &b, nanos, work)?;
        let radices = [1, RADICES[0], RADICES[1]].map(|radix| ring.reduce(radix));
        if ring.is_narrow() {
            let join = |[low, middle, high]: [u64; 3]| {
                ring.reduce(low + middle * radices[1] + high * radices[2])
            };
            return gather(digits.map(join), len, ring, work);
        }
        let weights: [_; WIDE_PLACES] = std::array::from_fn(|place| {
            let power = ring.reduce_wide(1 << (32 * place));
            radices.map(|radix| ring.mul(radix, power))
        });
        let join_next = || {
            // Nine products of a 30-bit digit and a word cannot overflow.
            let mut sum = 0;
            for (weights, digits) in weights.iter().zip(&mut digits) {
                for (&weight, digit) in weights.iter().zip(digits) {
                    sum += u128::from(weight) * u128::from(digit);
                }
            }
            ring.reduce_wide(sum)
        };
        gather(std::iter::repeat_with(join_next), len, ring, work)
    }
}

/// The places of a polynomial, up to the last that can be other than 0.
fn spread(residues: &[u64], ring: &Ring, work: &Work) -> Result<Vec<u32>, Cancelled> {
    let mut spread = Vec::with_capacity(residues.len() * places(ring));
    for stretch in residues.chunks(STRETCH) {
        work.advance((stretch.len() * places(ring)) as f64 * PLACE_NANOS / 2.0)?;
        if ring.is_narrow() {
            spread.extend(stretch.iter().map(|&residue| residue as u32));
        } else {
            let halves = |&residue: &u64| [residue as u32, (residue >> 32) as u32, 0];
            spread.extend(stretch.iter().flat_map(halves));
        }
    }
    if !ring.is_narrow() {
        spread.pop();
    }
    Ok(spread)
}

fn gather(
    mut residues: impl Iterator<Item = u64>,
    len: usize,
    ring: &Ring,
    work: &Work,
) -> Result<Vec<u64>, Cancelled> {
    let mut product = Vec::with_capacity(len);
    for start in (0..len).step_by(STRETCH) {
        let count = STRETCH.min(len - start);
        work.advance((count * places(ring)) as f64 * PLACE_NANOS / 2.0)?;
        product.extend(residues.by_ref().take(count));
    }
    Ok(product)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{MODULI, seeded};

    fn schoolbook(a: &[u64], b: &[u64], modulus: u64) -> Vec<u64> {
        let mut product = vec![0; a.len() + b.len() - 1];
        for (shift, &a) in a.iter().enumerate() {
            for (sum, &b) in product[shift..].iter_mut().zip(b) {
                let whole = u128::from(*sum) + u128::from(a) * u128::from(b);
                *sum = (whole % u128::from(modulus)) as u64;
            }
        }
        product
    }

    #[test]
    fn products_match_the_schoolbook_under_every_kind_of_modulus() {
        let (mut random, mut convolver) = (seeded(11), Convolver::default());
        for modulus in MODULI.into_iter().chain([998_244_353]) {
            let ring = Ring::new(modulus);
            let long = [998_244_353, u64::MAX]
                .contains(&modulus)
                .then_some([2, STRETCH + 1]);
            for lens in [[1, 1], [1, 40], [170, 173]].into_iter().chain(long) {
                let drawn = lens.map(|len| (0..len).map(|_| random(modulus)).collect());
                for [a, b] in [drawn, lens.map(|len| vec![modulus - 1; len])] {
                    let expected = Ok(schoolbook(&a, &b, modulus));
                    for work in Work::with_each_kernel() {
                        let product = convolver.multiply(&a, &b, &ring, &work);
                        assert!(product == expected, "{lens:?} modulo {modulus}");
                    }
                }
            }
        }
    }

    #[test]
    fn a_cancelled_product_leaves_the_convolver_usable() {
        let (ring, mut convolver) = (Ring::new(u64::MAX), Convolver::default());
        let ones = vec![1; 1 << 16];
        let half = Convolver::multiply_cost(&ring, 2 * ones.len()).nanos / 2.0;
        let watcher = |done| if done > half { Err(Cancelled) } else { Ok(()) };
        let work = Work::new(None, Some(&watcher));
        assert_eq!(
            convolver.multiply(&ones, &ones, &ring, &work),
            Err(Cancelled)
        );
        let product = convolver.multiply(&[1, 2], &[3, 4], &ring, &Work::default());
        assert_eq!(product, Ok(vec![3, 10, 8]));
    }
}
