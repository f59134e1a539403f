//! Conversions into and out of limbs.

use num_bigint::BigUint;

use super::{BINARY, DECIMAL, Natural};

const LIMB_DIGITS: usize = DECIMAL.ilog10() as usize;

/// The ASCII digits of each number below 1000, and a byte of padding for a four-byte copy.
static TRIPLES: [[u8; 4]; 1000] = {
    let mut triples = [[b'0'; 4]; 1000];
    let mut value = 0;
    while value < 1000 {
        triples[value][0] += (value / 100) as u8;
        triples[value][1] += (value / 10 % 10) as u8;
        triples[value][2] += (value % 10) as u8;
        value += 1;
    }
    triples
};

impl<const BASE: u32> From<u64> for Natural<BASE> {
    fn from(value: u64) -> Self {
        let mut number = Self::default();
        number.push_carry(value);
        number
    }
}

impl<const BASE: u32> From<&BigUint> for Natural<BASE> {
    fn from(value: &BigUint) -> Self {
        if let Ok(word) = u64::try_from(value) {
            return word.into();
        }
        // Both bases are powers of a radix that `BigUint` converts to quickly.
        let radix = if BASE == DECIMAL { 10 } else { 64 };
        let limb = |digits: &[u8]| {
            let digits = digits.iter().rev();
            digits.fold(0, |limb, &digit| limb * radix + u32::from(digit))
        };
        let digits = value.to_radix_le(radix);
        Self {
            limbs: digits.chunks(BASE.ilog(radix) as usize).map(limb).collect(),
        }
    }
}

/// Takes linear time from the binary base, and quadratic time from the decimal one.
impl<const BASE: u32> From<&Natural<BASE>> for BigUint {
    fn from(number: &Natural<BASE>) -> Self {
        if BASE != BINARY {
            let limbs = number.limbs.iter().rev();
            return limbs.fold(Self::ZERO, |high, &limb| high * BASE + limb);
        }
        let mut digits = Vec::with_capacity(number.limbs.len());
        let (mut pending, mut pending_bits) = (0u64, 0);
        for &limb in &number.limbs {
            pending |= u64::from(limb) << pending_bits;
            pending_bits += BINARY.ilog2();
            if pending_bits >= 32 {
                digits.push(pending as u32);
                (pending, pending_bits) = (pending >> 32, pending_bits - 32);
            }
        }
        digits.push(pending as u32);
        Self::new(digits)
    }
}

impl Natural<DECIMAL> {
    /// The decimal digits, in linear time.
    pub fn to_decimal(&self) -> String {
        let Some((top, rest)) = self.limbs.split_last() else {
            return "0".to_owned();
        };
        let top_digits = top.ilog10() as usize + 1;
        let mut text = vec![0; top_digits + rest.len() * LIMB_DIGITS];
        let (head, tail) = text.split_at_mut(top_digits);
        head.copy_from_slice(&limb_digits(*top)[LIMB_DIGITS - top_digits..]);
        for (digits, &limb) in tail.as_chunks_mut().0.iter_mut().zip(rest.iter().rev()) {
            *digits = limb_digits(limb);
        }
        String::from_utf8(text).expect("digits are ASCII")
    }
}

#[inline]
fn limb_digits(limb: u32) -> [u8; LIMB_DIGITS] {
    let triple =
        |value: u32| u128::from(u32::from_le_bytes(TRIPLES[value as usize % 1000]) & 0xff_ffff);
    let packed = triple(limb / 1_000_000) | triple(limb / 1000) << 24 | triple(limb) << 48;
    std::array::from_fn(|index| packed.to_le_bytes()[index])
}
