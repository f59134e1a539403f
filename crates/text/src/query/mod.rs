//! Questions as users type them, from their text to their answers.

mod answerer;
mod blocks;
mod bounds;
mod classics;
mod count;
mod formula;
mod limits;
mod list;
mod locate;
mod numbers;
mod picture;
mod question;
mod rule;
mod rules;
mod sizes;
mod term;
#[cfg(test)]
mod tests;
mod transcript;

pub use classics::{
    PAWN_COLUMNS, answer_pawn, count_pawn, count_pawns, count_rabbit, count_rabbits,
};
pub use list::List;
pub use numbers::Numbers;
pub use question::Query;
pub use transcript::{Answers, Transcript};
