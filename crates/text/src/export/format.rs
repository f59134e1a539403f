//! What an export is asked to look like.

use std::ffi::OsString;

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

    pub fn has_rows(&self) -> bool {
        matches!(self.entry, Entry::Row { .. })
    }
}
