//! The statistics of a listed path.

use latpath::Statistic;
use regex_lite::Regex;

use super::{Coordinates, Question, Walk, pick};
use crate::reference::Random;

/// A linear form % modulus, compared with a number.
#[derive(Clone, Debug)]
pub struct Test {
    /// The coefficients, and then the constant.
    pub form: Vec<i64>,
    pub modulus: Option<i64>,
    pub sign: &'static str,
    pub number: i64,
}

impl Test {
    pub fn holds(&self, point: impl Coordinates) -> bool {
        let terms = point.all().into_iter().chain([1]).zip(&self.form);
        let value: i64 = terms.map(|(value, times)| value * times).sum();
        let value = self
            .modulus
            .map_or(value, |modulus| value.rem_euclid(modulus));
        match self.sign {
            "=" => value == self.number,
            "!=" => value != self.number,
            "<" => value < self.number,
            "<=" => value <= self.number,
            ">" => value > self.number,
            _ => value >= self.number,
        }
    }

    pub fn text(&self) -> String {
        let (constant, slopes) = self.form.split_last().unwrap();
        let term = |(axis, slope): (usize, &i64)| match slopes.len() {
            ..=4 => format!("{slope:+}{}", ["x", "y", "z", "w"][axis]),
            _ => format!("{slope:+}x{}", axis + 1),
        };
        let terms = String::from_iter(slopes.iter().enumerate().map(term));
        let modulus = self.modulus.map(|modulus| format!("%{modulus}"));
        format!(
            "{terms}{constant:+}{}{}{}",
            modulus.unwrap_or_default(),
            self.sign,
            self.number
        )
    }
}

#[derive(Clone, Debug)]
pub enum Stat {
    Area,
    Turns,
    /// An empty pattern is any step.
    Matches(String, Vec<Test>),
}

impl Stat {
    pub fn random(random: &mut Random, question: &Question) -> Self {
        let letters: Vec<char> = question.moves().iter().map(|step| step.0).collect();
        let stays_up = question.size.is_some() && question.moves().iter().all(|step| step.1.0 >= 0);
        Self::among(random, &letters, 2, stays_up)
    }

    /// For steps with these letters.
    pub fn among(random: &mut Random, letters: &[char], dimension: usize, has_area: bool) -> Self {
        match random.between(0, 7) {
            0 | 1 if has_area => return Self::Area,
            2 => return Self::Turns,
            _ => {}
        }
        let shapes = [
            "", "", "a", "ab", "aa", "aba", "a|bb", "^a", "a$", "ab$|b", "(^|a)b", "a.b", "a{2,3}",
            "[^a]b", "ab*a", "^a+b", "a(b|$)", "[ab]{2}", "^..$",
        ];
        let [a, b] = [0; 2].map(|_| pick(random, letters).to_string());
        let can_match = |shape: &&str| letters.len() > 1 || !shape.contains("[^");
        let shapes = Vec::from_iter(shapes.into_iter().filter(can_match));
        let pattern = pick(random, &shapes).replace('a', &a).replace('b', &b);
        let test = |random: &mut Random| Test {
            form: (0..=dimension)
                .map(|axis| match axis {
                    _ if axis == dimension => random.between(-2, 1),
                    _ => random.between(-1, 1 + i64::from(axis == 1)),
                })
                .collect(),
            modulus: random.one_in(3).then(|| random.between(2, 3)),
            sign: pick(random, &["=", "=", "!=", "<", "<=", ">", ">="]),
            number: random.between(0, 2),
        };
        let tests = pick(random, &[0, 0, 0, 1, 1, 2]).max(pattern.is_empty().into());
        Self::Matches(pattern, (0..tests).map(|_| test(random)).collect())
    }

    pub fn parsed(&self) -> Statistic {
        let text = match self {
            Self::Area => "area".to_owned(),
            Self::Turns => "turns".to_owned(),
            Self::Matches(pattern, tests) if tests.is_empty() => pattern.clone(),
            Self::Matches(pattern, tests) => {
                format!(
                    "{pattern} at {}",
                    Vec::from_iter(tests.iter().map(Test::text)).join(", ")
                )
            }
        };
        text.parse().unwrap()
    }

    /// Gives the value on a walk, which may be only the start of a path.
    pub fn meter<P: Coordinates + Clone>(&self) -> impl Fn(&Walk<P>, bool) -> i64 {
        // A mark after a prefix keeps `$` from matching there.
        let engines = match self {
            Self::Matches(pattern, _) => {
                let pattern = pattern.replace("[^", "[^a-z");
                ["#$", "$"].map(|end| Regex::new(&format!("(?:{pattern}){end}")).ok())
            }
            _ => [None, None],
        };
        move |walk, is_whole| match (self, &engines) {
            (Self::Matches(_, tests), [Some(within), Some(at_end)]) => {
                let counts = |&len: &usize| {
                    let matches = match is_whole && len == walk.word.len() {
                        true => at_end.is_match(&walk.word),
                        false => within.is_match(&format!("{}#", &walk.word[..len])),
                    };
                    matches
                        && tests
                            .iter()
                            .all(|test| test.holds(walk.points[len].clone()))
                };
                (1..=walk.word.len()).filter(counts).count() as i64
            }
            (Self::Area, _) => walk
                .points
                .windows(2)
                .map(|pair| (pair[1].all()[0] - pair[0].all()[0]) * pair[0].all()[1])
                .sum(),
            _ => walk
                .word
                .as_bytes()
                .windows(2)
                .filter(|pair| pair[0] != pair[1])
                .count() as i64,
        }
    }
}
