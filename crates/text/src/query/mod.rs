//! Questions as users type them, from their text to their answers.

mod blocks;
mod classics;
mod count;
mod question;
mod rules;
mod sizes;

pub use classics::{
    PAWN_COLUMNS, answer_pawn, count_pawn, count_pawns, count_rabbit, count_rabbits,
};
pub use question::Query;
