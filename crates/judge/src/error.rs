//! Why a problem cannot be answered, or its cases made.

use latpath_text::{ErrorKind, Message, Setting};

/// What the user may set about a suite, besides the modulus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SuiteSetting {
    /// The seed of the random cases.
    Seed,
    /// The number of cases.
    Cases,
    /// The largest side.
    Max,
}

impl SuiteSetting {
    /// Its spelling in a command.
    pub fn flag(self) -> &'static str {
        match self {
            Self::Seed => "--seed",
            Self::Cases => "--cases",
            Self::Max => "--max",
        }
    }
}

/// It displays settings as flags. A front end with other names matches on it.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// Reading, counting or writing failed.
    #[error(transparent)]
    Text(#[from] latpath_text::Error),
    /// A setting's value is bad.
    #[error("{}: {}", .0.flag(), .1)]
    Setting(SuiteSetting, latpath_text::Error),
    /// The size that the user chose makes a case that latpath itself refuses.
    #[error("{} {max} makes a case too large to answer; {hint}", SuiteSetting::Max.flag())]
    CaseTooLarge {
        /// The value of [`SuiteSetting::Max`].
        max: u64,
        /// What would work.
        hint: Message,
    },
    /// The problem's own limits make such a case.
    #[error("the limits of {name} make a case too large to answer; {hint}")]
    LimitsTooLarge {
        /// The problem's name.
        name: &'static str,
        /// What would work.
        hint: Message,
    },
    /// The user gave a largest size to this problem, whose boards have a fixed size.
    #[error("no number in the input of {} gives a board its size, so it takes no {}", .0, SuiteSetting::Max.flag())]
    NoSize(&'static str),
    /// The user gave a modulus to this problem, whose input has one.
    #[error("{} reads its modulus from the input, so it takes no {}", .0, Setting::Modulus.flag())]
    ModulusInInput(&'static str),
}

impl Error {
    /// What kind of thing went wrong.
    pub fn kind(&self) -> ErrorKind {
        match self {
            Self::Text(cause) | Self::Setting(_, cause) => cause.kind(),
            Self::CaseTooLarge { .. } | Self::LimitsTooLarge { .. } => ErrorKind::TooLarge,
            Self::ModulusInInput(_) | Self::NoSize(_) => ErrorKind::Invalid,
        }
    }
}
