//! The classic faults.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Overflow32,
    CatalanOverflow64,
    Rounding,
    /// An obstacle on the first row or column gets 0, but the points after it get 1.
    EdgeFilled,
    /// The first row or column is all 1s. No input tells its two usual causes apart.
    EdgeObstaclesIgnored,
    KnightPointOpen,
    OffBoardKnightIgnored,
    Swapped,
    FactorTwoForgotten,
    DiagonalIgnored,
    AnswerForOneMore,
    AnswerForOneLess,
    ModulusForgotten,
    OtherModulus(u64),
    ExtraText,
}
