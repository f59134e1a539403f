//! What can go wrong.

use latpath_arith::Cancelled;

/// Why there is no answer. A board with no path is not an error: its count is 0.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The question makes no sense, such as a blocked point off the board.
    #[error(transparent)]
    Invalid(Invalid),
    /// The question makes sense, but the answer would cost too much.
    #[error(transparent)]
    TooLarge(TooLarge),
    /// The progress callback asked to stop.
    #[error("the count was cancelled")]
    Cancelled,
}

/// Displays the bad value and what would be valid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Invalid(String);

/// Displays the size or the estimate, and the limit that it passes.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct TooLarge(String);

impl Error {
    pub(crate) fn invalid(message: impl Into<String>) -> Self {
        Self::Invalid(Invalid(message.into()))
    }

    pub(crate) fn too_large(message: impl Into<String>) -> Self {
        Self::TooLarge(TooLarge(message.into()))
    }

    /// Not a `From`, which would make an internal type part of the interface.
    pub(crate) fn cancelled(_: Cancelled) -> Self {
        Self::Cancelled
    }
}
