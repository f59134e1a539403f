//! All patterns of a model as one minimal deterministic finite automaton over its steps.

use std::collections::HashMap;

use crate::error::Error;
use crate::rules::{Pattern, Symbol};

/// More states or moves than this are refused, before they take a second to find.
const MAX_STATES: usize = 1 << 16;
const MAX_MOVES: usize = 1 << 22;

/// Minimising stops after looking at this many moves. The automaton is then larger, but still right.
const MINIMISING_BUDGET: usize = 1 << 21;

/// A step's next state, and a bit for each pattern that has a match ending there.
pub type Move = Option<(u32, u64)>;

/// It starts in state 0. A move is `None` if it would match a forbidden pattern.
#[derive(Clone, Debug)]
pub struct Dfa {
    steps: usize,
    moves: Vec<Move>,
    /// For each state, the matches that ending the path there adds.
    endings: Vec<Option<u64>>,
}

impl Dfa {
    /// `forbidden` has a bit for each pattern that must never match.
    pub fn new(patterns: &[&Pattern], forbidden: u64, symbols: &[Symbol]) -> Result<Self, Error> {
        let matches = |states: &[u32], test: fn(&Pattern, u32) -> bool| {
            let each = patterns.iter().zip(states).enumerate();
            let bits = each.map(|(bit, (pattern, &state))| u64::from(test(pattern, state)) << bit);
            Some(bits.sum::<u64>()).filter(|bits| bits & forbidden == 0)
        };
        let most_states = MAX_STATES.min(MAX_MOVES / symbols.len().max(1));
        let start = vec![0; patterns.len()];
        let (mut found, mut numbers) = (vec![start.clone()], HashMap::from([(start, 0)]));
        let (mut moves, mut endings) = (Vec::new(), Vec::new());
        while let Some(states) = found.get(endings.len()).cloned() {
            endings.push(matches(&states, Pattern::matches_at_end));
            for &symbol in symbols {
                let each = patterns.iter().zip(&states);
                let next: Vec<u32> = each.map(|(one, &at)| one.next(at, symbol)).collect();
                moves.push(matches(&next, Pattern::matches).map(|bits| {
                    let number = numbers.entry(next).or_insert_with_key(|next| {
                        found.push(next.clone());
                        found.len() as u32 - 1
                    });
                    (*number, bits)
                }));
            }
            if found.len() > most_states {
                return Err(Error::past_limit(format!(
                    "the patterns together make an automaton past the limit of {most_states} states"
                )));
            }
        }
        Ok(Self {
            steps: symbols.len(),
            moves,
            endings,
        }
        .minimised())
    }

    pub fn states(&self) -> usize {
        self.endings.len()
    }

    /// In how many states a step is not forbidden.
    pub fn allowing(&self, step: usize) -> usize {
        self.moves
            .iter()
            .skip(step)
            .step_by(self.steps)
            .flatten()
            .count()
    }

    pub fn after(&self, state: u32, step: usize) -> Move {
        self.moves[state as usize * self.steps + step]
    }

    pub fn ending(&self, state: u32) -> Option<u64> {
        self.endings[state as usize]
    }

    /// Moore's algorithm: starts with all states in one class, and splits those that behave apart.
    fn minimised(self) -> Self {
        let (mut classes, mut count) = (vec![0; self.states()], 1);
        for _ in 0..MINIMISING_BUDGET / (self.moves.len() + self.states()) {
            let mut behaviours: HashMap<(Option<u64>, Vec<Move>), u32> = HashMap::new();
            let mut split = Vec::with_capacity(classes.len());
            for (state, &ending) in self.endings.iter().enumerate() {
                let moves = self.moves[state * self.steps..][..self.steps].iter();
                let moves =
                    moves.map(|step| step.map(|(next, bits)| (classes[next as usize], bits)));
                let fresh = behaviours.len() as u32;
                split.push(*behaviours.entry((ending, moves.collect())).or_insert(fresh));
            }
            if behaviours.len() == count {
                // Classes are numbered by their first state, so the start is still 0.
                let mut merged: Vec<_> = behaviours.into_iter().collect();
                merged.sort_unstable_by_key(|&(_, class)| class);
                return Self {
                    steps: self.steps,
                    endings: merged.iter().map(|((ending, _), _)| *ending).collect(),
                    moves: merged
                        .into_iter()
                        .flat_map(|((_, moves), _)| moves)
                        .collect(),
                };
            }
            (classes, count) = (split, behaviours.len());
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_states_that_matter_are_kept() {
        let states = |text: &str, forbidden| {
            let pattern = Pattern::compile(text, text.len()).unwrap();
            let dfa = Dfa::new(
                &[&pattern],
                forbidden,
                &['D', 'R', 'X'].map(|letter| Symbol::of(letter).unwrap()),
            );
            dfa.unwrap().states()
        };
        // The longest proper prefix that the path ends with; the last letter; nothing.
        assert_eq!(states("DDRDX", 1), 5);
        assert_eq!(states("DD|RR|XX", 0), 4);
        assert_eq!(states("D|RD|XXD", 0), 1);
    }
}
