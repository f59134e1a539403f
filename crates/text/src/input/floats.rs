//! Whole numbers that a program printed as floats: `1.`, `1.0` and `1.000000000000000000e+00`.

/// Past this, a double may have rounded a whole number.
const LARGEST_EXACT: u64 = 1 << 53;

/// NumPy prints up to this many decimals of a mantissa, and drops only zeros.
const NUMPY_DECIMALS: usize = 8;

pub struct WholeFloat {
    pub value: i64,
    decimals: usize,
    exponent: Option<usize>,
}

impl WholeFloat {
    pub fn parse(text: &str) -> Option<Self> {
        let (whole, rest) = text.split_once('.')?;
        let (fraction, exponent) = match rest.split_once(['e', 'E']) {
            Some((fraction, exponent)) => (
                fraction,
                Some(usize::from(exponent.strip_prefix('+')?.parse::<u8>().ok()?)),
            ),
            None => (rest, None),
        };
        let shift = exponent.unwrap_or(0);
        let (shifted, dropped) = fraction.split_at_checked(shift.min(fraction.len()))?;
        let is_printed = matches!(
            whole.trim_start_matches('-').as_bytes(),
            [b'0'] | [b'1'..=b'9', ..]
        );
        if !is_printed || dropped.bytes().any(|digit| digit != b'0') {
            return None;
        }
        let value: i64 = match shift {
            0 => whole.parse().ok()?,
            _ => format!("{whole}{shifted:0<shift$}").parse().ok()?,
        };
        (value.unsigned_abs() <= LARGEST_EXACT).then_some(Self {
            value,
            decimals: fraction.len(),
            exponent,
        })
    }

    /// Whether it is neither rounded, as `1.23457E+11` may be, nor a thousand, as `1.000` may be.
    pub fn is_certain(&self, is_in_brackets: bool) -> bool {
        match self.exponent {
            Some(exponent) => {
                exponent <= self.decimals || is_in_brackets && exponent <= NUMPY_DECIMALS
            }
            // Outside brackets, `1.` may number the line.
            None => is_in_brackets && self.decimals == 0,
        }
    }
}
