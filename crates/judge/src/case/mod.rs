//! Test inputs, in a form that one shrinker can cut down for every problem.

mod random;

use smallvec::SmallVec;

pub use random::Random;

/// The values in a whole input, in one of its queries, or on one line of a list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Case {
    pub(crate) numbers: SmallVec<[i64; 2]>,
    pub(crate) lists: Vec<Vec<Case>>,
    /// The rows of a grid, with `true` for a wall.
    pub(crate) walls: Vec<Vec<bool>>,
}

/// A built-in problem has no negative number, and at most one list.
impl Case {
    pub(crate) fn of<const N: usize>(head: [u64; N]) -> Self {
        Self {
            numbers: head.into_iter().map(|number| number as i64).collect(),
            ..Self::default()
        }
    }

    pub(crate) fn listing<const N: usize, const K: usize>(
        head: [u64; N],
        items: impl IntoIterator<Item = [u64; K]>,
    ) -> Self {
        Self {
            lists: vec![items.into_iter().map(Self::of).collect()],
            ..Self::of(head)
        }
    }

    /// Its first numbers.
    pub(crate) fn head<const N: usize>(&self) -> [u64; N] {
        std::array::from_fn(|index| self.numbers[index] as u64)
    }

    /// Its walls, queries or bounds.
    pub(crate) fn items<const K: usize>(&self) -> impl ExactSizeIterator<Item = [u64; K]> + Clone {
        self.lists[0].iter().map(Self::head)
    }

    pub(crate) fn item_count(&self) -> u64 {
        self.lists.iter().map(|list| list.len() as u64).sum()
    }

    pub(crate) fn item_lines(&self) -> String {
        let line = |[first, second]: [u64; 2]| format!("{first} {second}\n");
        self.items().map(line).collect()
    }
}
