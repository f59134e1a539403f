//! Products of polynomials under any modulus.
//!
//! The transform takes 32-bit coefficients. A wider one is low + high·y at y = 2³², and a product of
//! two has degree 2 in y. So with three places for each coefficient, one convolution keeps all the
//! powers of y apart (Kronecker's substitution).

use std::ops::{Deref, Range};

use fearless_simd::{prelude::*, u32x16};

use super::{Convolver, FIELDS, Garner, Product, RADICES, Spectra, shared_nanos};
use crate::modular::Ring;
use crate::simd::{Block, LANES, dispatch, fold_below, mul_high};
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

/// The field whose prime is the modulus, and which is then the only one needed.
fn own_field(ring: &Ring) -> Option<usize> {
    (FIELDS.iter()).position(|field| u64::from(field.prime) == ring.modulus())
}

fn fields(ring: &Ring) -> f64 {
    own_field(ring).map_or(FIELDS.len(), |_| 1) as f64
}

fn transform_nanos(ring: &Ring, len: usize) -> f64 {
    let places = len as f64 * places(ring) as f64;
    let levels = f64::from((places as u64).max(2).ilog2());
    places * levels * fields(ring) * BUTTERFLY_NANOS
}

/// Polynomials that are multiplied by others again and again, and so keep their transforms.
#[derive(Default)]
pub struct Factors {
    places: Vec<Vec<u32>>,
    spectra: Spectra,
}

impl Factors {
    /// Each is given as one or more residues.
    pub fn new(polynomials: &[Vec<impl Copy + Into<u64>>], ring: &Ring) -> Self {
        Self {
            places: (polynomials.iter().map(|each| spread(each, ring))).collect(),
            spectra: Spectra::keeping(polynomials.len()),
        }
    }
}

impl Convolver {
    /// The most coefficients that a result of [`Self::multiply`] may have, under every modulus. A sum of
    /// products may have as many in all its terms together.
    pub const MAX_PRODUCT_LEN: usize = Self::MAX_LEN / WIDE_PLACES;

    /// The cost of [`Self::multiply`] for a result of `len` coefficients.
    pub fn multiply_cost(ring: &Ring, len: usize) -> Cost {
        let places = len as f64 * places(ring) as f64;
        Cost {
            nanos: transform_nanos(ring, len) + places * PLACE_NANOS,
            bytes: places * PLACE_BYTES + len as f64 * size_of::<u64>() as f64,
        }
    }

    /// The cost of [`Self::add_products`] for sums of `len` coefficients, with so many polynomials and sums.
    pub(crate) fn sums_cost(
        ring: &Ring,
        len: f64,
        polynomials_and_sums: f64,
        products: f64,
    ) -> Cost {
        let (places, fields) = (len * places(ring) as f64, fields(ring));
        let shared = shared_nanos(places, polynomials_and_sums, products);
        Cost {
            nanos: shared * fields / FIELDS.len() as f64
                + places * polynomials_and_sums * PLACE_NANOS / 2.0,
            bytes: places * polynomials_and_sums * (2.0 * fields + 3.0) * size_of::<u32>() as f64,
        }
    }

    /// The product of two polynomials, each given as one or more residues.
    pub fn multiply(
        &mut self,
        a: &[impl Copy + Into<u64>],
        b: &[impl Copy + Into<u64>],
        ring: &Ring,
        work: &Work,
    ) -> Result<Vec<u64>, Cancelled> {
        let len = a.len() + b.len() - 1;
        let (a, b) = (spread(a, ring), spread(b, ring));
        let nanos = Some(transform_nanos(ring, len));
        match own_field(ring) {
            Some(index) => gather(
                &self.residues(&a, &b, [index], nanos, work)?,
                len,
                ring,
                work,
            ),
            None => gather(&self.convolve(&a, &b, nanos, work)?, len, ring, work),
        }
    }

    /// So many sums of `len` coefficients. The products' indices count the `factors`, and then the `others`.
    pub(crate) fn add_products(
        &mut self,
        (factors, others): (&mut Factors, &[&[impl Copy + Into<u64>]]),
        products: &[Product],
        [sums, len]: [usize; 2],
        ring: &Ring,
        work: &Work,
    ) -> Result<Vec<Vec<u64>>, Cancelled> {
        let others = Vec::from_iter(others.iter().map(|each| spread(each, ring)));
        let all = Vec::from_iter(factors.places.iter().chain(&others).map(Vec::as_slice));
        let (kept, sizes) = (&mut factors.spectra, [sums, len * places(ring)]);
        let gather = |residues: &[&[Block]]| gather(residues, len, ring, work);
        match own_field(ring) {
            Some(index) => {
                let sums = self.sums_of_products(&all, kept, products, sizes, [index], work)?;
                sums.into_iter().map(|[sum]| gather(&[&sum])).collect()
            }
            None => {
                let sums = self.sums_of_products(&all, kept, products, sizes, [0, 1, 2], work)?;
                let each = sums.into_iter();
                each.map(|sum| gather(&sum.each_ref().map(Deref::deref)))
                    .collect()
            }
        }
    }
}

/// The places of a polynomial, up to the last that can be other than 0.
fn spread(residues: &[impl Copy + Into<u64>], ring: &Ring) -> Vec<u32> {
    let residues = residues.iter().map(|&residue| residue.into());
    if ring.is_narrow() {
        return residues.map(|residue| residue as u32).collect();
    }
    let halves = |residue: u64| [residue as u32, (residue >> 32) as u32, 0];
    let mut spread = Vec::from_iter(residues.map(halves)).into_flattened();
    spread.pop();
    spread
}

/// The first `len` coefficients, from the residues of their places in one field or in all three.
fn gather(
    residues: &[&[Block]],
    len: usize,
    ring: &Ring,
    work: &Work,
) -> Result<Vec<u64>, Cancelled> {
    let mut product = Vec::with_capacity(len.next_multiple_of(LANES));
    for start in (0..len).step_by(STRETCH) {
        let end = len.min(start + STRETCH);
        work.advance(((end - start) * places(ring)) as f64 * PLACE_NANOS)?;
        let blocks = start * places(ring) / LANES..(end * places(ring)).div_ceil(LANES);
        dispatch!(work.kernel, simd => match *residues {
            [lows, middles, highs] => join(simd, [lows, middles, highs], blocks, ring, &mut product),
            _ => {
                let (own, prime) = (residues[0][blocks].as_flattened(), ring.modulus() as u32);
                product.extend(own.iter().map(|&own| u64::from(own.min(own.wrapping_sub(prime)))));
            }
        });
    }
    product.truncate(len);
    Ok(product)
}

/// Appends the coefficients in these blocks.
#[inline(always)]
fn join<S: Simd>(
    simd: S,
    residues: [&[Block]; 3],
    blocks: Range<usize>,
    ring: &Ring,
    product: &mut Vec<u64>,
) {
    let (garner, radices) = (Garner::new(simd), [1, RADICES[0], RADICES[1]]);
    let radices = radices.map(|radix| ring.reduce(radix));
    if ring.modulus() <= 1 << 31 {
        // Shoup's products, each below twice the modulus.
        let shares = radices.map(|radix| ((radix << 32) / ring.modulus()) as u32);
        let modulus = u32x16::splat(simd, ring.modulus() as u32);
        for block in blocks {
            let mut sum = u32x16::splat(simd, 0);
            for (place, digits) in garner.digits(residues, block).into_iter().enumerate() {
                let multiple = mul_high(digits, u32x16::splat(simd, shares[place])) * modulus;
                let term = fold_below(digits * radices[place] as u32 - multiple, modulus);
                sum = fold_below(sum + term, modulus);
            }
            product.extend(sum.to_array().map(u64::from));
        }
        return;
    }
    let weights: [_; WIDE_PLACES] = std::array::from_fn(|place| {
        let power = ring.reduce_wide(1 << (32 * place));
        radices.map(|radix| ring.mul(radix, power))
    });
    let (mut sum, mut place) = (0, 0);
    for block in blocks {
        let digits = garner.digits(residues, block);
        for lane in 0..LANES {
            // Nine products of a 30-bit digit and a word cannot overflow.
            for (&weight, digits) in weights[place].iter().zip(&digits) {
                sum += u128::from(weight) * u128::from(digits[lane]);
            }
            place += 1;
            if place == places(ring) {
                product.push(ring.reduce_wide(sum));
                (sum, place) = (0, 0);
            }
        }
    }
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
        for modulus in MODULI
            .into_iter()
            .chain([998_244_353, 880_803_841, 1 << 31, (1 << 31) + 1])
        {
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
        let ones = vec![1u64; 1 << 16];
        let half = Convolver::multiply_cost(&ring, 2 * ones.len()).nanos / 2.0;
        let watcher = |done| if done > half { Err(Cancelled) } else { Ok(()) };
        let work = Work::new(None, Some(&watcher));
        assert_eq!(
            convolver.multiply(&ones, &ones, &ring, &work),
            Err(Cancelled)
        );
        let product = convolver.multiply(&[1u64, 2], &[3u64, 4], &ring, &Work::default());
        assert_eq!(product, Ok(vec![3, 10, 8]));
    }
}
