//! Absorbing Markov chains with a banded matrix, by the elimination of Grassmann, Taksar and Heyman.
//!
//! States are taken out one by one, and what led to each goes on to where that led. A pivot is the sum of the
//! rates that leave its state, so nothing is ever subtracted.

use crate::{Counted, Semiring};

/// To multiply two entries and add the product, in words.
pub const ELIMINATION_NANOS: f64 = 4.0;

/// The rates between states, of which no two that are linked lie more than `reach` apart.
pub struct Absorption<'a, S: Semiring> {
    semiring: &'a S,
    reach: usize,
    /// For each state, the rates to those from `reach` before it to `reach` after it. That to itself is
    /// ignored, and later replaced by the inverse of its pivot.
    band: Vec<S::Value>,
    /// The rate at which each leaves the chain.
    exits: Vec<S::Value>,
}

impl<'a, S: Semiring> Absorption<'a, S> {
    /// With no links yet. Some exit must be within reach of every state.
    pub fn new(semiring: &'a S, exits: Vec<S::Value>, reach: usize) -> Self {
        let band = vec![S::Value::default(); exits.len() * (2 * reach + 1)];
        Self {
            semiring,
            reach,
            band,
            exits,
        }
    }

    /// The relative error of floats is at most that of this many roundings.
    ///
    /// Times are quotients of sums of products with at most one rate from each state, by the matrix-tree
    /// theorem. Each elimination changes the rates of `reach` states by at most 2·`reach` + 9 roundings. A
    /// right-hand side and the two passes over it take no more than that again.
    pub fn roundings(states: usize, reach: usize) -> u128 {
        8 * (states as u128 + 1) * (reach as u128 + 1) * (2 * reach as u128 + 9)
    }

    fn place(&self, from: usize, to: usize) -> usize {
        2 * self.reach * from + to + self.reach
    }

    /// Adds to a rate.
    pub fn link(&mut self, from: usize, to: usize, rate: &S::Value) {
        let place = self.place(from, to);
        self.semiring.add(&mut self.band[place], rate);
    }

    fn later(&self, state: usize) -> std::ops::Range<usize> {
        state + 1..(state + 1 + self.reach).min(self.exits.len())
    }

    /// Takes every state out. `None` if a pivot has no inverse.
    pub fn eliminated(mut self) -> Counted<Option<Self>> {
        let (semiring, zero) = (self.semiring, S::Value::default());
        for state in 0..self.exits.len() {
            let (later, own) = (self.later(state), self.place(state, state));
            let mut pivot = self.exits[state].clone();
            (self.band[own + 1..][..later.len()].iter())
                .for_each(|rate| semiring.add(&mut pivot, rate));
            let Some(inverse) = semiring.divide(&semiring.small(1), &pivot) else {
                return Ok(None);
            };
            for from in later.clone() {
                let place = self.place(from, state);
                if self.band[place] == zero {
                    continue;
                }
                let (share, (above, below)) = (
                    semiring.mul(&self.band[place], &inverse)?,
                    self.band.split_at_mut(place + 1),
                );
                for (rate, onwards) in below.iter_mut().zip(&above[own + 1..][..later.len()]) {
                    semiring.add(rate, &semiring.mul(&share, onwards)?);
                }
                let leaving = semiring.mul(&share, &self.exits[state])?;
                semiring.add(&mut self.exits[from], &leaving);
            }
            self.band[own] = inverse;
            semiring
                .work()
                .advance((later.len() as f64 + 3.0).powi(2) * ELIMINATION_NANOS)?;
        }
        Ok(Some(self))
    }

    /// Once eliminated: from what enters each state from outside, to the time spent in each.
    pub fn times(&self, mut entering: Vec<S::Value>) -> Counted<Vec<S::Value>> {
        let semiring = self.semiring;
        for state in 0..entering.len() {
            let time = semiring.mul(&entering[state], &self.band[self.place(state, state)])?;
            for to in self.later(state) {
                semiring.add(
                    &mut entering[to],
                    &semiring.mul(&time, &self.band[self.place(state, to)])?,
                );
            }
        }
        for state in (0..entering.len()).rev() {
            let mut all = std::mem::take(&mut entering[state]);
            for from in self.later(state) {
                semiring.add(
                    &mut all,
                    &semiring.mul(&entering[from], &self.band[self.place(from, state)])?,
                );
            }
            entering[state] = semiring.mul(&all, &self.band[self.place(state, state)])?;
        }
        Ok(entering)
    }
}
