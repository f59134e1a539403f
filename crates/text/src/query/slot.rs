//! Where each setting goes in a query, for a front end that reads flags by their names.

use super::question::Query;
use crate::message::Setting;

/// The field that a flag fills in, which also says how many words it takes and whether it repeats.
pub enum Slot<'a> {
    /// It takes no word.
    Switch(&'a mut bool),
    /// It takes a word, once.
    Word(&'a mut Option<String>),
    /// It takes a word each time.
    Words(&'a mut Vec<String>),
    /// It takes two words each time.
    Pairs(&'a mut Vec<(String, String)>),
    /// It names a file, which only the front end can open.
    File,
    /// It is no flag of a query.
    None,
}

impl Query<'_> {
    /// The field for a setting.
    pub fn slot(&mut self, setting: Setting) -> Slot<'_> {
        match setting {
            Setting::Knight => Slot::Words(&mut self.knights),
            Setting::Block => Slot::Words(&mut self.blocks),
            Setting::Walls => Slot::Word(&mut self.walls),
            Setting::Band => Slot::Word(&mut self.band),
            Setting::Cells => Slot::Switch(&mut self.cells),
            Setting::For => Slot::Word(&mut self.for_n),
            Setting::NoCross => Slot::Switch(&mut self.no_cross),
            Setting::DiagonalSteps => Slot::Switch(&mut self.diagonal_steps),
            Setting::Steps => Slot::Word(&mut self.steps),
            Setting::Keep => Slot::Words(&mut self.keep),
            Setting::From => Slot::Words(&mut self.starts),
            Setting::To => Slot::Words(&mut self.targets),
            Setting::Via => Slot::Words(&mut self.waypoints),
            Setting::Length => Slot::Word(&mut self.length),
            Setting::Avoid => Slot::Words(&mut self.avoid),
            Setting::Where => Slot::Pairs(&mut self.limits),
            Setting::Weight => Slot::Pairs(&mut self.weights),
            Setting::Total => Slot::Word(&mut self.total),
            Setting::By => Slot::Word(&mut self.by),
            Setting::Values => Slot::Word(&mut self.values),
            Setting::Disjoint => Slot::Switch(&mut self.disjoint),
            Setting::Complement => Slot::Switch(&mut self.complement),
            Setting::Probability => Slot::Switch(&mut self.probability),
            Setting::Blocks | Setting::Grid | Setting::Bounds => Slot::File,
            Setting::Size
            | Setting::Modulus
            | Setting::Threads
            | Setting::Force
            | Setting::Format
            | Setting::Name => Slot::None,
        }
    }
}
