//! Takes the powers of a prime out of a word, without a division.

/// A prime, ready to be divided out of words.
#[derive(Clone, Copy, Debug)]
pub struct Valuation {
    prime: u64,
    /// 1/prime modulo 2⁶⁴, for an odd prime.
    inverse: u64,
    largest_quotient: u64,
}

impl Valuation {
    pub fn new(prime: u64) -> Self {
        // An odd number is its own inverse to 3 bits, and each of Newton's steps doubles them.
        let mut inverse = prime;
        for _ in 0..5 {
            inverse = inverse.wrapping_mul(2u64.wrapping_sub(prime.wrapping_mul(inverse)));
        }
        Self {
            prime,
            inverse,
            largest_quotient: u64::MAX / prime,
        }
    }

    /// A positive word without its powers of the prime, and how many there were.
    #[inline]
    pub fn split(&self, mut word: u64) -> (u64, u32) {
        assert!(word > 0, "every power of a prime divides 0");
        if self.prime == 2 {
            return (word >> word.trailing_zeros(), word.trailing_zeros());
        }
        // Multiplying by the inverse permutes the words, and takes each multiple of the prime to its
        // quotient. So it takes every other word past the largest quotient.
        let mut exponent = 0;
        loop {
            let quotient = word.wrapping_mul(self.inverse);
            if quotient > self.largest_quotient {
                return (word, exponent);
            }
            (word, exponent) = (quotient, exponent + 1);
        }
    }
}
