//! A pattern of step letters, as an automaton.

use std::collections::{BTreeSet, HashMap};

use regex_automata::dfa::{Automaton, StartKind, dense};
use regex_automata::nfa::thompson;
use regex_automata::util::start;
use regex_automata::{Anchored, MatchKind};
use regex_syntax::hir::Hir;

use super::pattern_syntax::parse;
use super::step_syntax::Symbol;
use super::steps::Steps;
use crate::error::Error;
use crate::expr::quoted;

/// The bytes that steps are read as: a capital, or the last for any step that has none.
const BYTES: &[u8; 27] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ_";
/// Each stage of building an automaton may take this much. `D.{13}` fits, with 2¹⁴ states.
const MAX_BYTES: usize = 4 << 20;

/// Reads letters from state 0. After each, it knows whether a match ends there.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Pattern {
    /// `None` for turns. After the start they have two states for each last step: reached straight on,
    /// and by a turn.
    states: Option<Vec<State>>,
    /// The letters that it names.
    pub letters: Vec<u8>,
}

#[derive(Debug, PartialEq, Eq, Hash)]
struct State {
    next: [u32; BYTES.len()],
    matches: bool,
    /// Whether a match ends here only if the path does too.
    matches_at_end: bool,
}

impl Pattern {
    /// Matches every step.
    pub fn any_step() -> Self {
        let only = State {
            next: [0; BYTES.len()],
            matches: true,
            matches_at_end: false,
        };
        Self {
            states: Some(vec![only]),
            letters: Vec::new(),
        }
    }

    /// Matches a step that differs from the one before.
    pub fn turns() -> Self {
        Self {
            states: None,
            letters: Vec::new(),
        }
    }

    /// Compiles the regular expression that fills `text` up to the byte `end`.
    pub fn compile(text: &str, end: usize) -> Result<Self, Error> {
        let source = &text[..end];
        let Some(automaton) = determinise(&parse(text, end)?) else {
            return Err(Error::past_limit(format!(
                "the automaton of the pattern {} is past the limit of {} MiB",
                quoted(source.trim()),
                MAX_BYTES >> 20
            )));
        };
        let pattern = Self {
            states: Some(tabulate(&automaton)),
            letters: source.bytes().filter(u8::is_ascii_uppercase).collect(),
        };
        if pattern.matches(0) || pattern.matches_at_end(0) {
            return Err(Error::invalid(format!(
                "the pattern {} matches the empty word, but a match must end at a step",
                quoted(source.trim())
            )));
        }
        Ok(pattern)
    }

    /// The states that words of these steps lead to.
    fn reachable(&self, steps: &Steps) -> impl Iterator<Item = u32> {
        let (mut open, mut seen) = (vec![0], BTreeSet::from([0]));
        std::iter::from_fn(move || {
            let state = open.pop()?;
            let next = steps.symbols().map(|symbol| self.next(state, symbol));
            open.extend(next.filter(|&next| seen.insert(next)));
            Some(state)
        })
    }

    /// The letters that it takes to reach its farthest state.
    pub fn depth(&self) -> usize {
        let Some(states) = &self.states else {
            return 2;
        };
        let (mut seen, mut layer, mut depth) = (BTreeSet::from([0]), vec![0], 0);
        while !layer.is_empty() {
            let next = layer.iter().flat_map(|&state| states[state as usize].next);
            (layer, depth) = (
                next.filter(|&state| seen.insert(state)).collect(),
                depth + 1,
            );
        }
        depth - 1
    }

    /// Whether any word of these steps has a match.
    pub fn can_match(&self, steps: &Steps) -> bool {
        (self.reachable(steps)).any(|state| self.matches(state) || self.matches_at_end(state))
    }

    /// Whether each move is a match, if that is the same in every state.
    pub fn matching_steps(&self, steps: &Steps) -> Option<Vec<bool>> {
        let matches = |state, symbol| self.matches(self.next(state, symbol));
        let symbols = Vec::from_iter(steps.symbols());
        let is_alike = |state| {
            !self.matches_at_end(state)
                && (symbols.iter()).all(|&symbol| matches(state, symbol) == matches(0, symbol))
        };
        let each = steps.moves().iter().map(|step| matches(0, step.symbol));
        self.reachable(steps).all(is_alike).then(|| each.collect())
    }

    /// Whether its matches are those of a word of two different steps.
    pub fn is_word(&self, [first, second]: [Symbol; 2], steps: &Steps) -> bool {
        let pairs = || {
            [first, second]
                .into_iter()
                .flat_map(|own| [[own, first], [own, second]])
        };
        let is_alike = |state| {
            let matches =
                |[own, next]: [Symbol; 2]| self.matches(self.next(self.next(state, own), next));
            !self.matches_at_end(state)
                && pairs().all(|pair| matches(pair) == (pair == [first, second]))
        };
        pairs().all(|[own, _]| !self.matches(self.next(0, own)))
            && self.reachable(steps).all(is_alike)
    }

    pub fn next(&self, state: u32, Symbol(symbol): Symbol) -> u32 {
        match &self.states {
            Some(states) => states[state as usize].next[usize::from(symbol).min(BYTES.len() - 1)],
            None => {
                let turns = state > 0 && (state - 1) / 2 != symbol.into();
                1 + 2 * u32::from(symbol) + u32::from(turns)
            }
        }
    }

    pub fn matches(&self, state: u32) -> bool {
        match &self.states {
            Some(states) => states[state as usize].matches,
            None => state > 0 && state.is_multiple_of(2),
        }
    }

    /// Whether ending the path here makes one more match, by `$`.
    pub fn matches_at_end(&self, state: u32) -> bool {
        (self.states.iter()).any(|states| states[state as usize].matches_at_end)
    }
}

/// `None` if it is too large, which is all that can go wrong with a pattern of plain letters.
fn determinise(pattern: &Hir) -> Option<dense::DFA<Vec<u32>>> {
    let limit = Some(MAX_BYTES);
    let choices = thompson::Config::new()
        .utf8(false)
        .which_captures(thompson::WhichCaptures::None)
        .nfa_size_limit(limit);
    let mut compiler = thompson::Compiler::new();
    let nondeterministic = compiler.configure(choices).build_from_hir(pattern).ok()?;
    let every_match = dense::Config::new()
        .match_kind(MatchKind::All)
        .start_kind(StartKind::Unanchored)
        .accelerate(false)
        .determinize_size_limit(limit)
        .dfa_size_limit(limit);
    let mut builder = dense::Builder::new();
    builder.configure(every_match);
    builder.build_from_nfa(&nondeterministic).ok()
}

/// The states that steps lead to. The library reports a match one byte late, so each looks ahead.
fn tabulate(automaton: &dense::DFA<Vec<u32>>) -> Vec<State> {
    let start = automaton.start_state(&start::Config::new().anchored(Anchored::No));
    let start = start.expect("the automaton is unanchored and quits on no byte");
    let (mut found, mut numbers) = (vec![start], HashMap::from([(start, 0)]));
    let mut states = Vec::new();
    while let Some(&state) = found.get(states.len()) {
        let next = BYTES.map(|byte| {
            let next = automaton.next_state(state, byte);
            *numbers.entry(next).or_insert_with(|| {
                found.push(next);
                found.len() as u32 - 1
            })
        });
        let matches = automaton.is_match_state(automaton.next_state(state, b'A'));
        states.push(State {
            next,
            matches,
            matches_at_end: !matches && automaton.is_match_state(automaton.next_eoi_state(state)),
        });
    }
    states
}
