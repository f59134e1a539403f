//! What a case aims for in each of its numbers, and the aims of the edge cases.
//!
//! Seeds are a promise: nothing here may change for format 1.

use crate::case::Random;

/// Where in its range a number should lie.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    Low,
    Middle,
    High,
    Near(i64),
    /// All values are as likely.
    Uniform,
    /// Small numbers of digits are as likely as large ones.
    Scaled,
    /// As [`Self::Scaled`], but on either side of 0.
    Small,
    /// Within a factor of 2 of the number before it.
    Alike,
    /// As far along its range as the others in its record, so that points form a chain.
    InLine,
    /// Now at an end, now small, now anywhere.
    Mixed,
}

#[derive(Clone, Copy)]
pub enum Walls {
    /// Each cell is a wall with this chance in a thousand.
    Scattered(u64),
    /// One wall, where the details aim.
    Single,
}

/// The pairs are for the first and the second such number of a record, and then in turn.
#[derive(Clone, Copy)]
pub struct Plan {
    /// For the numbers that give a board its size.
    pub sizes: [Aim; 2],
    /// For the length of a list.
    pub lists: Aim,
    /// For the number of queries.
    pub queries: Aim,
    /// For a modulus in the input.
    pub modulus: Aim,
    /// For all other numbers, such as coordinates.
    pub details: [Aim; 2],
    pub walls: Walls,
    /// Whether an answer of 0 is a reason to draw again.
    pub avoids_zero: bool,
}

impl Plan {
    /// A small input that has paths.
    pub const USUAL: Self = Self {
        sizes: [Aim::Near(7), Aim::Near(8)],
        lists: Aim::Near(1),
        queries: Aim::Near(1),
        modulus: Aim::High,
        details: [Aim::Uniform; 2],
        walls: Walls::Scattered(0),
        avoids_zero: true,
    };

    /// Smallest first.
    pub fn edges() -> Vec<Self> {
        use Aim::{High, InLine, Low, Middle, Near, Uniform};
        let usual = Self::USUAL;
        let mut plans = vec![Self {
            sizes: [Low; 2],
            lists: Low,
            modulus: Low,
            details: [Low; 2],
            avoids_zero: false,
            ..usual
        }];
        // A point on each corner and side of a small board, and in its middle.
        for row in [Low, High, Middle] {
            plans.extend([Low, High, Middle].map(|column| Self {
                details: [row, column],
                walls: Walls::Single,
                avoids_zero: false,
                ..usual
            }));
        }
        // Counts that are past 32 and 64 bits, the thinnest boards, and the largest.
        let sizes = [
            [Near(19); 2],
            [Near(36); 2],
            [Low, High],
            [High, Low],
            [High; 2],
        ];
        plans.extend(sizes.map(|sizes| Self {
            sizes,
            lists: Low,
            ..usual
        }));
        let full = Self {
            sizes: [High; 2],
            lists: High,
            walls: Walls::Scattered(50),
            ..usual
        };
        plans.extend([
            Self {
                lists: Near(1),
                details: [High; 2],
                ..full
            },
            Self {
                details: [InLine; 2],
                walls: Walls::Scattered(5),
                ..full
            },
            full,
        ]);
        plans.extend([[Low; 2], [Uniform; 2], [High; 2]].map(|sizes| Self {
            sizes,
            queries: High,
            lists: if sizes[0] == Low { Low } else { High },
            ..full
        }));
        plans
    }

    pub fn random(random: &mut Random) -> Self {
        use Aim::{Alike, InLine, Mixed, Scaled, Uniform};
        let sizes = [[Scaled, Alike], [Scaled, Alike], [Scaled; 2], [Uniform; 2]];
        Self {
            sizes: random.pick(&sizes),
            lists: Scaled,
            queries: Scaled,
            modulus: Mixed,
            details: [random.pick(&[Uniform, Uniform, Mixed, InLine]); 2],
            walls: Walls::Scattered(random.pick(&[10, 50, 100, 200, 300])),
            avoids_zero: !random.one_in(10),
        }
    }
}

/// The whole of a range, for [`Aim::InLine`].
pub const WHOLE: u64 = 1 << 32;

/// A record that breaks a requirement is drawn again at most this often, ever farther from its aims.
pub const MISSES: u32 = 160;

/// After this many misses, a high aim falls by a quarter each time.
const NEAR_MISSES: u32 = 8;

/// What an aim is relative to.
#[derive(Clone, Copy)]
pub struct Bearings {
    pub range: (i64, i64),
    pub previous: i64,
    /// Out of [`WHOLE`].
    pub along: u64,
    pub misses: u32,
}

impl Aim {
    pub fn draw(self, bearings: Bearings, random: &mut Random) -> i64 {
        let Bearings {
            range: (low, high),
            previous,
            along,
            misses,
        } = bearings;
        let span = high.abs_diff(low);
        let offset_of = |value: i64| value.clamp(low, high).abs_diff(low);
        let mut around = |offset: u64| {
            let slack = (1 << misses.div_ceil(2).min(63)) - 1;
            random.between(
                offset.saturating_sub(slack),
                offset.saturating_add(slack).min(span),
            )
        };
        let offset = match self {
            Self::Low => around(0),
            Self::Middle => around(span / 2),
            Self::High if misses <= NEAR_MISSES => around(span),
            Self::High => {
                let reach =
                    (NEAR_MISSES + 1..misses).fold(span, |reach, _| reach - reach.div_ceil(4));
                random.between(reach - reach.div_ceil(4), reach)
            }
            Self::Near(value) => around(offset_of(value)),
            Self::InLine => {
                around((u128::from(span) * u128::from(along) / u128::from(WHOLE)) as u64)
            }
            // What fails this often may need small numbers.
            Self::Uniform | Self::Alike if misses > MISSES / 2 => random.scaled(0, span),
            Self::Uniform => random.between(0, span),
            Self::Scaled => random.scaled(0, span),
            Self::Small => match offset_of(0) {
                zero if zero == 0 || zero < span && random.one_in(2) => random.scaled(zero, span),
                zero => zero - random.scaled(0, zero),
            },
            Self::Alike => {
                let ends = [previous / 2, previous.saturating_mul(2)].map(offset_of);
                random.between(ends[0].min(ends[1]), ends[0].max(ends[1]))
            }
            Self::Mixed => {
                let aims = [
                    Self::Low,
                    Self::High,
                    Self::Scaled,
                    Self::Uniform,
                    Self::Uniform,
                ];
                return random.pick(&aims).draw(bearings, random);
            }
        };
        low.wrapping_add_unsigned(offset)
    }
}
