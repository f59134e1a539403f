//! Plain recurrences, and a strict reader for generated inputs.

use std::iter::Peekable;
use std::ops::RangeInclusive;
use std::str::Lines;

pub struct Input<'a>(Peekable<Lines<'a>>);

impl<'a> Input<'a> {
    /// Reads the whole text with `read`.
    pub fn read<T>(text: &'a str, read: impl FnOnce(&mut Self) -> T) -> T {
        let mut input = Self(text.lines().peekable());
        let value = read(&mut input);
        assert!(text.ends_with('\n') && input.0.peek().is_none(), "{text}");
        value
    }

    pub fn line(&mut self) -> &'a str {
        self.0.next().unwrap()
    }

    /// A line of exactly these numbers, with single spaces between them.
    #[track_caller]
    pub fn numbers<const N: usize>(&mut self, limits: [RangeInclusive<i64>; N]) -> [i64; N] {
        let line = self.line();
        let numbers = Vec::from_iter(line.split(' ').map(|word| word.parse().unwrap()));
        let mut pairs = numbers.iter().zip(&limits);
        assert!(
            pairs.all(|(number, limit)| limit.contains(number)),
            "{line}"
        );
        numbers.try_into().unwrap()
    }

    /// Rows of these two cells, with `true` for the second.
    pub fn grid(&mut self, [rows, columns]: [i64; 2], marks: [char; 2]) -> Vec<Vec<bool>> {
        let mut row = |_| {
            let line = self.line();
            assert!(line.chars().all(|mark| marks.contains(&mark)), "{line}");
            assert_eq!(line.chars().count() as i64, columns);
            Vec::from_iter(line.chars().map(|mark| mark == marks[1]))
        };
        (0..rows).map(&mut row).collect()
    }
}

pub fn paths([n, m]: [i64; 2], modulus: u64, is_open: impl Fn(i64, i64) -> bool) -> u64 {
    let mut row = vec![0; m as usize + 1];
    row[0] = 1;
    for x in 0..=n {
        let mut left = 0;
        for (y, count) in (0..).zip(&mut row) {
            *count = u64::from(is_open(x, y)) * (*count + left) % modulus;
            left = *count;
        }
    }
    row[m as usize]
}

pub fn past_knights(size: [i64; 2], modulus: u64, knights: &[[i64; 2]]) -> u64 {
    paths(size, modulus, |x, y| {
        let spares = |&[a, b]: &[i64; 2]| (x, y) != (a, b) && ((x - a) * (y - b)).abs() != 2;
        knights.iter().all(spares)
    })
}

/// Walks every path that has turns to spare.
pub fn with_few_turns(walls: &[Vec<bool>], turns: i64) -> u64 {
    fn walk(walls: &[Vec<bool>], (x, y): (usize, usize), step: (usize, usize), turns: i64) -> u64 {
        let (x, y) = (x + step.0, y + step.1);
        if turns < 0 || x.max(y) == walls.len() || walls[x][y] {
            return 0;
        }
        u64::from(x.min(y) + 1 == walls.len())
            + walk(walls, (x, y), step, turns)
            + walk(walls, (x, y), (step.1, step.0), turns - 1)
    }
    walk(walls, (0, 0), (0, 1), turns) + walk(walls, (0, 0), (1, 0), turns)
}

/// The ballot theorem, modulo 998244353.
pub struct Ballots(Vec<u64>);

impl Ballots {
    const PRIME: u64 = 998_244_353;

    pub fn up_to(votes: u64) -> Self {
        let mut factorials = vec![1];
        for next in 1..=votes + 1 {
            factorials.push(factorials[factorials.len() - 1] * next % Self::PRIME);
        }
        Self(factorials)
    }

    /// (a − b + 1) (a + b)! / ((a + 1)! b!), with the division by Fermat's little theorem.
    pub fn count(&self, [a, b]: [i64; 2]) -> u64 {
        let (a, b, times) = (a as usize, b as usize, |x: u64, y: u64| x * y % Self::PRIME);
        let mut count = times((a - b + 1) as u64, self.0[a + b]);
        let mut power = times(self.0[a + 1], self.0[b]);
        for bit in 0..30 {
            if (Self::PRIME - 2) >> bit & 1 == 1 {
                count = times(count, power);
            }
            power = times(power, power);
        }
        count
    }
}
