//! Reads decimal digits eight at a time, in a word. In a long list of short numbers, a loop over
//! single digits loses most of its time to mispredicted lengths.

const ASCII_ZEROS: u64 = u64::from_le_bytes([b'0'; 8]);

/// Nineteen digits cannot overflow.
const MOST_DIGITS: usize = 19;

/// Parses ASCII numbers between spaces and tabs, and returns how many bytes were nothing else.
#[inline(always)]
pub fn scan_numbers(bytes: &[u8], numbers: &mut Vec<u64>) -> usize {
    numbers.clear();
    let mut rest = bytes;
    loop {
        let (value, len, stop) = match rest.first_chunk().map(leading_digits) {
            Some((value, len @ ..8)) => (value, len, rest[len]),
            _ => long_number(rest),
        };
        if len > 0 {
            numbers.push(value);
        }
        if stop != b' ' && stop != b'\t' {
            return bytes.len() - rest.len() + len;
        }
        rest = &rest[len + 1..];
    }
}

/// The value and the length of the digits that a word starts with.
#[inline(always)]
fn leading_digits(bytes: &[u8; 8]) -> (u64, usize) {
    let word = u64::from_le_bytes(*bytes) ^ ASCII_ZEROS;
    // Adding 0x76 sets the top bit of each byte above 9.
    let strays = (word.wrapping_add(0x7676_7676_7676_7676) | word) & 0x8080_8080_8080_8080;
    let len = strays.trailing_zeros() / 8;
    // With no digit the shift wraps, and the value is not used.
    let digits = word.wrapping_shl(64 - 8 * len);
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let quads = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    (quads.wrapping_mul(10_000 << 32 | 1) >> 32, len as usize)
}

/// The value, the length and the next byte, one digit at a time. Too many digits count as none.
fn long_number(bytes: &[u8]) -> (u64, usize, u8) {
    let mut value = 0;
    for (len, &byte) in bytes.iter().enumerate() {
        match byte {
            b'0'..=b'9' if len == MOST_DIGITS => return (0, 0, byte),
            b'0'..=b'9' => value = value * 10 + u64::from(byte - b'0'),
            _ => return (value, len, byte),
        }
    }
    (value, bytes.len(), 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_read_as_std_prints_them() {
        let edges = (0..39).flat_map(|power| [10u128.pow(power) - 1, 10u128.pow(power)]);
        let every_lane = (0..10_000).map(|quad| quad * 1_0001_0001_0001);
        let mut numbers = Vec::new();
        for number in edges
            .chain(every_lane)
            .chain(0..10_000)
            .chain([u64::MAX.into(), u128::MAX])
        {
            let text = format!("{number} ").into_bytes();
            let fits = text.len() <= MOST_DIGITS + 1;
            assert_eq!(
                scan_numbers(&text, &mut numbers),
                if fits { text.len() } else { 0 }
            );
            assert_eq!(numbers, Vec::from_iter(fits.then_some(number as u64)));
        }
    }

    #[test]
    fn scanning_stops_at_every_other_byte() {
        for byte in (0..=u8::MAX).filter(|byte| !b"0123456789 \t".contains(byte)) {
            for len in 0..18 {
                let text = [&b" 7\t "[..], &vec![b'9'; len], &[byte], b"123456789"].concat();
                assert_eq!(scan_numbers(&text, &mut Vec::new()), 4 + len);
            }
        }
    }
}
