//! What an export is asked to look like.

use std::ffi::OsString;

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
}

impl Format {
    /// Every format, under the name that users type.
    pub const NAMED: [(&str, Self); 7] = [
        ("plain", Self::Plain),
        ("bfile", Self::Bfile),
        ("csv", Self::Csv),
        ("json", Self::Json),
        ("rust", Self::Rust),
        ("c", Self::C),
        ("python", Self::Python),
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
    Count,
    Probability,
    /// A count for each value of a statistic.
    Row {
        /// Whether the user chose its last value, so that its zeros are wanted too.
        is_closed: bool,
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
}

impl Shape {
    /// Such as "n = 8, m = 6". It is empty if there are no keys.
    pub fn describe(&self, key: [u64; 2]) -> String {
        let each = self.keys.iter().zip(key);
        Vec::from_iter(each.map(|(name, number)| format!("{name} = {number}"))).join(", ")
    }

    /// The names of a record's numbers: the keys, and then the value of a statistic if it has rows.
    pub fn record_names(&self) -> Vec<&'static str> {
        let value = self.has_rows().then_some("value");
        self.keys.iter().copied().chain(value).collect()
    }

    /// A record for each count of a board that is worth one, with the numbers that name it.
    pub fn records(
        self,
        key: [u64; 2],
        first_value: u64,
        counts: &[impl AsRef<str>],
    ) -> impl Iterator<Item = (impl Iterator<Item = u64>, &str)> {
        let wants_zeros = self.entry != Entry::Row { is_closed: false };
        let counts = (first_value..).zip(counts.iter().map(AsRef::as_ref));
        counts
            .filter(move |(_, count)| wants_zeros || *count != "0")
            .map(move |(value, count)| {
                let keys = key.into_iter().take(self.keys.len());
                (keys.chain(self.has_rows().then_some(value)), count)
            })
    }

    pub fn has_rows(&self) -> bool {
        matches!(self.entry, Entry::Row { .. })
    }
}

/// Takes the answers of a query, board by board.
pub trait Sink {
    /// `key` starts with the numbers that the shape's keys name. The counts are one, or else those for
    /// the values of a statistic from `first_value` on.
    fn take(&mut self, key: [u64; 2], first_value: u64, counts: &[impl AsRef<str>]) -> Result;
}
