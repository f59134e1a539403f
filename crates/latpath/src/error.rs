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
#[error("{message}")]
pub struct Invalid {
    message: String,
    remedies: &'static [&'static str],
}

impl Invalid {
    /// The rules of which the question may lack one, so that a front end can name its own words for
    /// them. Each is a method of [`Board`](crate::Board), `"size"`, or `"for"` to give n a value.
    ///
    /// ```
    /// let board = latpath::Board::new(3, 3).steps("1,0 -1,0".parse()?);
    /// let Err(latpath::Error::Invalid(fault)) = board.count() else { panic!() };
    /// assert_eq!(fault.remedies(), ["length"]);
    /// # Ok::<(), latpath::Error>(())
    /// ```
    pub fn remedies(&self) -> &[&str] {
        self.remedies
    }
}

/// Displays the size or the estimate, and the limit that it passes.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct TooLarge(String);

impl Error {
    pub(crate) fn invalid(message: impl Into<String>) -> Self {
        Self::lacking(message, &[])
    }

    pub(crate) fn lacking(message: impl Into<String>, remedies: &'static [&'static str]) -> Self {
        let message = message.into();
        Self::Invalid(Invalid { message, remedies })
    }

    pub(crate) fn too_large(message: impl Into<String>) -> Self {
        Self::TooLarge(TooLarge(message.into()))
    }

    /// Not a `From`, which would make an internal type part of the interface.
    pub(crate) fn cancelled(_: Cancelled) -> Self {
        Self::Cancelled
    }
}
