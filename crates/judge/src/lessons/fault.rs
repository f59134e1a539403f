//! The classic faults.

use super::chart::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Overflow32,
    CatalanOverflow64,
    BinomialOverflow,
    FactorialOverflow,
    EarlyDivision,
    Rounding,
    /// An obstacle on the first row or column gets 0, but the points after it get 1.
    EdgeFilled,
    /// The first row or column is all 1s. No input tells its two usual causes apart.
    EdgeObstaclesIgnored,
    KnightPointOpen,
    OffBoardKnightIgnored,
    /// A knight's move, and what stands in its place, if that changes any count.
    MoveMistyped(Point, Option<Point>),
    Swapped,
    LoopBoundsSwapped,
    LargestSizeMissed,
    NeverFilled,
    SumTooShort,
    FactorTwoForgotten,
    DiagonalIgnored,
    AnswerForOneMore,
    AnswerForOneLess,
    ModulusForgotten,
    OtherModulus(u64),
    ExtraText,
    /// Whatever the faults beside it leave unexplained.
    Another,
}

impl Fault {
    /// Whether a number that outgrows its type is part of it.
    pub fn may_overflow(self) -> bool {
        use Fault::*;
        matches!(
            self,
            Overflow32
                | CatalanOverflow64
                | BinomialOverflow
                | FactorialOverflow
                | ModulusForgotten
                | Another
        )
    }
}
