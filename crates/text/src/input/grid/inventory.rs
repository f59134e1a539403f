//! The marks that a grid holds, and what they say beyond its walls.

use std::collections::BTreeMap;

use super::marks::{MINUS_ONE, Marks, STARTS, TARGETS, is_end};
use crate::error::{Error, Result};
use crate::message::Message;
use crate::setting::Setting;
use crate::wording::quoted;

/// Where the letters put one end of the paths.
pub enum End {
    Unmarked,
    At(u64, u64),
    /// They mark so many cells.
    Several(u64),
}

#[derive(Clone, Copy)]
struct Sighting {
    first: (u64, u64),
    count: u64,
}

#[derive(Default)]
pub struct CellInventory {
    seen: BTreeMap<char, Sighting>,
    /// Whether a row that came without its marks had any but 0 and 1.
    pub has_signs: bool,
}

impl CellInventory {
    pub fn take(&mut self, row: u64, marks: &[char]) {
        let mut column = 0;
        for run in marks.chunk_by(char::eq) {
            let (first, count) = ((row, column), 0);
            let sighting = self.seen.entry(run[0]).or_insert(Sighting { first, count });
            sighting.count += run.len() as u64;
            column += run.len() as u64;
        }
    }

    pub fn has(&self, mark: char) -> bool {
        self.seen.contains_key(&mark)
    }

    /// Whether the cells are 0 and 1, and nobody has said which is the wall.
    pub fn presumes_walls(&self, marks: &Marks) -> bool {
        !marks.are_named()
            && !self.has_signs
            && self.seen.keys().all(|mark| matches!(mark, '0' | '1'))
    }

    /// The start and the target.
    pub fn ends(&self, marks: &Marks) -> [End; 2] {
        [&STARTS[..], &TARGETS].map(|letters| {
            let free = letters.iter().filter(|&&letter| !marks.is_wall(letter));
            let seen = Vec::from_iter(free.filter_map(|letter| self.seen.get(letter)));
            match seen.iter().map(|sighting| sighting.count).sum() {
                0 => End::Unmarked,
                1 => End::At(seen[0].first.0, seen[0].first.1),
                count => End::Several(count),
            }
        })
    }

    /// Refuses marks that leave the walls in doubt.
    pub fn check(&self, marks: &Marks) -> Result {
        let doubt = |message: String, hint: &str| {
            Err(Error::invalid(message).hint(Message::naming(hint, &[Setting::Walls])))
        };
        let Marks::Named(walls) = marks else {
            let is_terrain = |(mark, seen): &(&char, &Sighting)| is_end(**mark) && seen.count > 1;
            let message = match self.seen.iter().find(is_terrain) {
                Some((letter, Sighting { count, .. })) => {
                    format!("{count} cells are {letter}, which may be free or a wall")
                }
                None if self.has('1') && self.has(MINUS_ONE) => {
                    "the grid has both 1 and -1, and either may be free".to_owned()
                }
                None => return Ok(()),
            };
            return doubt(message, "name the walls with {} CHARS");
        };
        if marks.name(MINUS_ONE) && self.has('-') && !marks.name('-') {
            let message = "the number -1 is named as the wall, but a cell is \"-\"".to_owned();
            return doubt(message, "for the two characters, write {} 1-");
        }
        for &wall in walls.iter().filter(|&&wall| !self.has(wall)) {
            let mut cases = wall.to_lowercase().chain(wall.to_uppercase());
            if let Some(other) = cases.find(|&other| self.has(other) && !marks.name(other)) {
                let [wall, other] = [wall, other].map(|mark| quoted(&mark.to_string()));
                let message = format!("no cell is the wall {wall}, but some are {other}");
                return doubt(message, "in {}, change its case or leave it out");
            }
        }
        Ok(())
    }
}
