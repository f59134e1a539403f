//! What an export is asked to look like.

use std::ffi::OsString;
use std::ops::RangeInclusive;

use crate::error::Result;

/// How counts are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    /// Bare numbers.
    #[default]
    Plain,
    /// `n value` lines for the OEIS.
    Bfile,
    /// A header, and a record for each count.
    Csv,
    /// An array of objects.
    Json,
    /// A constant of `u64` or `u128`.
    Rust,
    /// A constant of `uint64_t`.
    C,
    /// A constant of any size.
    Python,
    /// As plain, with each chance, mean or probability in lowest terms.
    Fraction,
}

impl Format {
    /// Every format, under the name that users type.
    pub const NAMED: [(&str, Self); 8] = [
        ("plain", Self::Plain),
        ("bfile", Self::Bfile),
        ("csv", Self::Csv),
        ("json", Self::Json),
        ("rust", Self::Rust),
        ("c", Self::C),
        ("python", Self::Python),
        ("fraction", Self::Fraction),
    ];

    /// The format with this name, in any case.
    pub fn find(name: &str) -> Option<Self> {
        let mut formats = Self::NAMED.into_iter();
        formats.find_map(|(known, format)| known.eq_ignore_ascii_case(name).then_some(format))
    }
}

/// How to write the counts of a query.
#[derive(Default)]
pub struct Export {
    /// The format.
    pub format: Format,
    /// The name of a constant.
    pub name: Option<String>,
    /// The words after `latpath` in the command that a constant's comment credits.
    pub command: Vec<OsString>,
}

/// How the counts of a query are laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Single,
    /// A sequence whose index is n.
    ByN,
    /// A sequence whose index is m.
    ByM,
    Table {
        columns: u64,
    },
}

/// What each board of a query gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    One,
    /// A count for each value of a statistic.
    Row {
        /// Whether the user chose its last value, so that its zeros are wanted too.
        is_closed: bool,
    },
    /// A count for each combination of the values of several.
    Joint {
        statistics: usize,
        /// The places of the keys that a bare list has to show, since they change.
        shown: &'static [usize],
    },
}

/// What an export holds.
#[derive(Clone, Copy)]
pub struct Shape {
    /// What a constant is called by default.
    pub name: &'static str,
    /// The names of the numbers, two at most, that tell the boards apart.
    pub keys: &'static [&'static str],
    pub layout: Layout,
    pub entry: Entry,
    /// What a record calls its answer.
    pub answer: &'static str,
    /// Whether the answers are integers.
    pub is_whole: bool,
}

impl Shape {
    /// Such as "n = 8, m = 6". It is empty if there are no keys.
    pub fn describe(&self, key: [u64; 2]) -> String {
        let each = self.keys.iter().zip(key);
        Vec::from_iter(each.map(|(name, number)| format!("{name} = {number}"))).join(", ")
    }

    /// The names of a record's numbers: the keys, and then the value of each statistic.
    pub fn record_names(&self) -> Vec<&'static str> {
        let values = match self.entry {
            Entry::One => &[][..],
            Entry::Row { .. } => &["value"],
            Entry::Joint { statistics, .. } => &["value1", "value2", "value3"][..statistics.min(3)],
        };
        [self.keys, values].concat()
    }

    /// A record for each count of a board that is worth one, with the numbers that name it.
    pub fn records<'a>(
        self,
        key: [u64; 2],
        ranges: &'a [RangeInclusive<i64>],
        counts: &'a [impl AsRef<str>],
    ) -> impl Iterator<Item = (Vec<i64>, &'a str)> {
        let wants_zeros = matches!(self.entry, Entry::One | Entry::Row { is_closed: true });
        let counts = counts.iter().map(AsRef::as_ref).enumerate();
        let numbers = move |mut index: usize| {
            let mut numbers = Vec::from_iter(key[..self.keys.len()].iter().map(|&key| key as i64));
            for range in ranges.iter().rev() {
                let len = u128::from(range.end().abs_diff(*range.start())) + 1;
                numbers.insert(
                    self.keys.len(),
                    range.start() + (index as u128 % len) as i64,
                );
                index = (index as u128 / len) as usize;
            }
            numbers
        };
        counts
            .filter(move |(_, count)| wants_zeros || *count != "0")
            .map(move |(index, count)| (numbers(index), count))
    }

    pub fn has_rows(&self) -> bool {
        self.entry != Entry::One
    }
}

/// Takes the answers of a query, board by board.
pub trait Sink {
    /// `key` starts with the numbers that the shape's keys name. The counts are one, or else those for
    /// the values of each statistic in its range, the last changing fastest.
    fn take(
        &mut self,
        key: [u64; 2],
        ranges: &[RangeInclusive<i64>],
        counts: &[impl AsRef<str>],
    ) -> Result;
}
