//! Lists paths in order, by a depth-first search that never enters a dead end. It needs no counts.

use std::sync::Arc;

use super::alphabet::Letter;
use super::index::Index;
use crate::geometry::Point;

#[derive(Clone, Debug)]
pub struct Listing {
    index: Arc<Index>,
    has_begun: bool,
    /// The last path listed, and its position in each side, or where it left that.
    word: Vec<Letter>,
    positions: Vec<Point>,
    /// For the start and each step, a bit for each side that can still finish the prefix.
    live_sides: Vec<u8>,
    /// The earlier positions that undoing a step does not give.
    history: Vec<Point>,
}

impl Listing {
    pub fn new(index: Arc<Index>) -> Self {
        let sides = index.sides.len();
        Self {
            index,
            has_begun: false,
            word: Vec::new(),
            positions: vec![Point::START; sides],
            live_sides: vec![(1 << sides) - 1],
            history: Vec::new(),
        }
    }

    fn live(&self) -> impl DoubleEndedIterator<Item = usize> + use<> {
        let live = self.live_sides[self.word.len()];
        (0..self.positions.len()).filter(move |side| live >> side & 1 == 1)
    }

    fn is_path(&self) -> bool {
        self.live()
            .any(|side| self.index.sides[side].is_end(self.positions[side]))
    }

    /// Takes the first step that comes after this letter and can be finished.
    fn push_after(&mut self, tried: Option<Letter>) -> bool {
        let letters = self.index.alphabet.letters.iter();
        for &letter in letters.skip_while(|&&letter| Some(letter) <= tried) {
            let mut live = 0;
            for number in self.live() {
                let (side, position) = (&self.index.sides[number], &mut self.positions[number]);
                if let Some(next) = side.after(*position, letter) {
                    self.history
                        .extend(side.step(letter).is_none().then_some(*position));
                    (*position, live) = (next, live | 1 << number);
                }
            }
            if live != 0 {
                self.word.push(letter);
                self.live_sides.push(live);
                return true;
            }
        }
        false
    }

    fn pop(&mut self) -> Option<Letter> {
        let (live, letter) = (self.live(), self.word.pop()?);
        self.live_sides.pop();
        for number in live.rev() {
            self.positions[number] = match self.index.sides[number].step(letter) {
                Some(step) => self.positions[number] - step,
                None => self.history.pop()?,
            };
        }
        Some(letter)
    }

    /// The next path.
    pub fn advance(&mut self) -> Option<&[Letter]> {
        // A path comes before those that go on from it.
        let (mut is_new, mut tried) = (!std::mem::replace(&mut self.has_begun, true), None);
        while !(is_new && self.is_path()) {
            is_new = self.push_after(tried);
            if !is_new && self.word.is_empty() {
                self.live_sides[0] = 0;
            }
            tried = if is_new { None } else { Some(self.pop()?) };
        }
        Some(&self.word)
    }
}
