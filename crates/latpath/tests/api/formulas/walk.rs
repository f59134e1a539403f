//! A question in n, both as rules and by a plain walk through every point.

use std::collections::HashMap;

use latpath::{BigInt, Board, Formula, Guesser};
use num_traits::One;

pub type Vector = [i64; 3];

/// Walks from the origin within a region, which end at n times a point after n times a number of steps.
pub struct Walk {
    pub steps: Vec<Vector>,
    pub keep: String,
    pub is_kept: Box<dyn Fn(Vector) -> bool + Sync>,
    pub end: Vector,
    pub length: i64,
}

impl Walk {
    pub fn new(
        steps: &[Vector],
        keep: (&str, fn(Vector) -> bool),
        end: Vector,
        length: i64,
    ) -> Self {
        Self {
            steps: steps.to_vec(),
            keep: keep.0.to_owned(),
            is_kept: Box::new(keep.1),
            end,
            length,
        }
    }

    pub fn formula(&self, guesser: &Guesser) -> Formula {
        let dimension = if self.steps.iter().any(|step| step[2] != 0) {
            3
        } else {
            2
        };
        let spelled =
            |step: &Vector| Vec::from_iter(step[..dimension].iter().map(i64::to_string)).join(",");
        let steps = Vec::from_iter(self.steps.iter().map(spelled)).join(" ");
        let mut rules = Board::space(dimension).steps(steps.parse().unwrap());
        for condition in self.keep.split_terminator(';') {
            rules = rules.keep(condition.parse().unwrap());
        }
        let board = |n: u64| {
            let end = self.end.map(|value| value * n as i64);
            let board = rules.clone().target_at(end[..dimension].to_vec());
            // Steps that lead away need no length.
            if self.end == [0; 3] {
                board.length(self.length * n as i64)
            } else {
                board
            }
        };
        guesser.linear_boards(0, board).unwrap()
    }

    pub fn terms(&self, count: i64) -> Vec<BigInt> {
        let (mut layer, mut terms) = (HashMap::from([([0; 3], BigInt::one())]), Vec::new());
        let last = (count - 1) * self.length;
        for taken in 0..=last {
            if taken % self.length == 0 {
                let end = self.end.map(|value| value * taken / self.length);
                terms.push(layer.get(&end).cloned().unwrap_or_default());
            }
            let mut next = HashMap::new();
            for (point, ways) in &layer {
                for step in &self.steps {
                    let moved = [0, 1, 2].map(|axis| point[axis] + step[axis]);
                    let can_return =
                        self.end != [0; 3] || moved.iter().all(|value| value.abs() < last - taken);
                    if (self.is_kept)(moved) && can_return {
                        *next.entry(moved).or_default() += ways;
                    }
                }
            }
            layer = next;
        }
        terms
    }
}
