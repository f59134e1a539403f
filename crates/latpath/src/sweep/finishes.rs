//! Finds the goals that a row or a point may serve, among many.

use super::setup::Setup;
use crate::course::Goal;
use crate::geometry::{Area, Vector};

pub struct Finish<'a> {
    pub target: Area,
    pub goal: &'a Goal,
    /// The number of the goal's first count.
    pub output: usize,
    /// The least and the greatest key in the target.
    keys: [i128; 2],
}

pub struct Finishes<'a> {
    /// The targets with one key, by that key, and the others.
    thin: Vec<Finish<'a>>,
    wide: Vec<Finish<'a>>,
}

impl<'a> Finishes<'a> {
    /// `key` is linear.
    pub fn new(setup: &'a Setup, key: impl Fn(Vector) -> i128) -> Self {
        let (mut thin, mut wide, mut output) = (Vec::new(), Vec::new(), 0);
        for goal in &setup.goals {
            let inside = goal
                .targets
                .iter()
                .map(|area| area.within(setup.outline.bounds));
            for target in inside.filter(|area| !area.is_empty()) {
                let mut keys = target.corners().map(&key);
                keys.sort_unstable();
                let list = if keys[0] == keys[3] {
                    &mut thin
                } else {
                    &mut wide
                };
                list.push(Finish {
                    target,
                    goal,
                    output,
                    keys: [keys[0], keys[3]],
                });
            }
            output += setup.course.outputs(goal);
        }
        thin.sort_by_key(|finish: &Finish| finish.keys);
        Self { thin, wide }
    }

    /// Those that allow this length and may have a point with this key.
    pub fn at(&self, key: i128, length: i64) -> impl Iterator<Item = &Finish<'a>> {
        let later = &self.thin[self.thin.partition_point(|finish| finish.keys[0] < key)..];
        let thin = later.iter().take_while(move |finish| finish.keys[0] == key);
        let wide =
            (self.wide.iter()).filter(move |finish| finish.keys[0] <= key && key <= finish.keys[1]);
        let allows =
            move |finish: &&Finish| finish.goal.lengths.is_none_or(|all| all.contains(length));
        thin.chain(wide).filter(allows)
    }
}
