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
    remedies: Vec<&'static str>,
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
        &self.remedies
    }
}

/// Displays the size or the estimate, and the limit that it passes.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct TooLarge {
    message: String,
    is_cost: bool,
}

impl TooLarge {
    /// Whether time or memory is short, so that a smaller board may do. Otherwise the rules pass a
    /// fixed limit, which no [`Options`](crate::Options) lift.
    pub fn is_cost(&self) -> bool {
        self.is_cost
    }
}

impl Error {
    pub(crate) fn invalid(message: impl Into<String>) -> Self {
        Self::lacking(message, &[])
    }

    pub(crate) fn lacking(message: impl Into<String>, remedies: &'static [&'static str]) -> Self {
        let (message, remedies) = (message.into(), remedies.to_vec());
        Self::Invalid(Invalid { message, remedies })
    }

    /// For a fault that only a board's free paths have. They ignore the kept lines, so those are no remedy.
    pub(crate) fn among_free_paths(mut self, whose: &str) -> Self {
        if let Self::Invalid(Invalid { message, remedies }) = &mut self {
            message.insert_str(0, &format!("among the free paths{whose}: "));
            remedies.retain(|&remedy| remedy != "keep");
        }
        self
    }

    pub(crate) fn not_planar(subject: &str, dimension: usize) -> Self {
        let own = coordinates(dimension);
        Self::invalid(format!(
            "{subject} only for the plane, but this board's points have {own}"
        ))
    }

    pub(crate) fn too_costly(message: impl Into<String>) -> Self {
        let (message, is_cost) = (message.into(), true);
        Self::TooLarge(TooLarge { message, is_cost })
    }

    pub(crate) fn past_limit(message: impl Into<String>) -> Self {
        let (message, is_cost) = (message.into(), false);
        Self::TooLarge(TooLarge { message, is_cost })
    }

    /// Not a `From`, which would make an internal type part of the interface.
    pub(crate) fn cancelled(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

/// Such as "3 coordinates".
pub fn coordinates(dimension: usize) -> String {
    format!(
        "{dimension} coordinate{}",
        if dimension == 1 { "" } else { "s" }
    )
}
