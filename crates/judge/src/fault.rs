//! The classic faults, and how each is explained to a student.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Overflow32,
    CatalanOverflow64,
    Rounding,
    EdgeFilled,
    KnightPointOpen,
    OffBoardKnightIgnored,
    Swapped,
    FactorTwoForgotten,
    ModulusForgotten,
    ExtraText,
}

impl Fault {
    pub fn explanation(self) -> &'static str {
        match self {
            Self::Overflow32 => {
                "32-bit overflow. An int ends at 2147483647; count and print in 64 bits (long long, %lld)."
            }
            Self::CatalanOverflow64 => {
                "64-bit overflow in the Catalan recurrence. c * (4n - 2) overflows before the division by n + 1, \
                 although the answer fits; use a recurrence that only adds, or 128 bits."
            }
            Self::Rounding => {
                "floating-point rounding. A double keeps 16 digits and a float 7; count, divide and print in integers."
            }
            Self::EdgeFilled => {
                "an edge filled past a blocked point. No path reaches the first row or column beyond a blocked point, \
                 so the 1s must stop there."
            }
            Self::KnightPointOpen => {
                "the knight's own point left open. It blocks 9 points: 8 that it attacks, and its own."
            }
            Self::OffBoardKnightIgnored => {
                "a knight off the board ignored. It still attacks the points on the board."
            }
            Self::Swapped => {
                "x and y swapped. The first coordinate is the row, which goes with the first size."
            }
            Self::FactorTwoForgotten => {
                "the factor 2 forgotten. Paths may keep to either side of the diagonal: 2 * Catalan(n)."
            }
            Self::ModulusForgotten => {
                "the modulus forgotten. Reduce after every sum, difference and product, to a residue that is not negative."
            }
            Self::ExtraText => {
                "prompts or other text mixed into the output. The numbers are right; print nothing else."
            }
        }
    }
}
