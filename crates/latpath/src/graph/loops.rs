//! The nested loops over a polytope's whole points. An outer one is bounded by the polytope's shadow.

use crate::geometry::{BigVector, Polyhedron, Span, Vector};

/// Coordinates stay below this, and the value of a loop's bound below the square of twice this.
const MAX_COORDINATE: i128 = 1 << 61;
/// The spans of this many rows are found at once.
const ROWS_AT_ONCE: usize = 64;

/// For each coordinate, all its values and what bounds them, given those before it. There are at least two.
#[derive(Debug)]
pub struct Loops(Vec<(Span, Vec<Inequality>)>);

/// A constant and a coefficient for each coordinate so far, whose sum is at least 0.
type Inequality = Vec<i128>;

impl Loops {
    /// On a line there is a second coordinate, which is 0. `None` if they would not fit in words.
    pub fn new(mut inequalities: Vec<BigVector>, rank: usize) -> Option<Self> {
        let solid = Polyhedron::new(rank, inequalities.iter().cloned())?;
        solid.keep_facets(&mut inequalities);
        let range = |axis| {
            Some(solid.range(&Vector::unit(rank, axis))).and_then(|[low, high]| Some([low?, high?]))
        };
        let ranges: Vec<[i128; 2]> = (0..rank).map(range).collect::<Option<_>>()?;
        // A shadow that is larger than the true one, with the later coordinates at their most favourable.
        let relaxed = |kept: usize| {
            let relax = |inequality: &BigVector| {
                let mut relaxed = inequality[..=kept].to_vec();
                for (slope, &[low, high]) in inequality[1..].iter().zip(&ranges).skip(kept) {
                    relaxed[0] += (slope * low).max(slope * high);
                }
                relaxed
            };
            inequalities.iter().map(relax).collect()
        };
        let (mut loops, mut sizes) = (Vec::new(), vec![1.0]);
        for (axis, &[low, high]) in ranges.iter().enumerate() {
            let size = Some(low.abs().max(high.abs()) + 1).filter(|&size| size < MAX_COORDINATE)?;
            sizes.push(size as f64);
            let in_words = |inequality: &BigVector| {
                let words = inequality.iter().map(|value| i128::try_from(value).ok());
                let words: Inequality = words.collect::<Option<_>>()?;
                let terms = words
                    .iter()
                    .zip(&sizes)
                    .map(|(&word, size)| (word as f64).abs() * size);
                (terms.sum::<f64>() < (2.0 * MAX_COORDINATE as f64).powi(2)).then_some(words)
            };
            let bounds = match axis {
                _ if axis + 1 == rank => {
                    inequalities.iter().map(in_words).collect::<Option<_>>()?
                }
                0 => Vec::new(),
                // Dropping one of these only adds empty rows.
                _ => solid
                    .projection(axis + 1)
                    .unwrap_or_else(|| relaxed(axis + 1))
                    .iter()
                    .filter_map(in_words)
                    .collect(),
            };
            loops.push((Span::new(low as i64, high as i64), bounds));
        }
        loops.extend((rank == 1).then(|| (Span::from(0), Vec::new())));
        Some(Self(loops))
    }

    /// How many coordinates there are.
    pub fn depth(&self) -> usize {
        self.0.len()
    }

    /// A bound on the cells in a row.
    pub fn longest_row(&self) -> f64 {
        self.0[self.depth() - 1].0.len()
    }

    /// The values of the coordinate that follows these.
    pub fn span(&self, key: &[i64]) -> Span {
        let (all, inequalities) = &self.0[key.len()];
        inequalities.iter().fold(*all, |span, inequality| {
            span.not_negative(value(inequality, key), inequality[key.len() + 1])
        })
    }

    /// Calls `visit` with the key and the span of each row whose key starts with these coordinates, in order.
    pub fn for_each_row<E>(
        &self,
        key: &mut Vec<i64>,
        visit: &mut impl FnMut(&[i64], Span) -> Result<(), E>,
    ) -> Result<(), E> {
        let (values, place) = (self.span(key), key.len());
        if place + 1 == self.depth() {
            return visit(key, values);
        }
        key.push(0);
        if place + 2 < self.depth() {
            for value in values.values() {
                key[place] = value;
                self.for_each_row(key, visit)?;
            }
        } else {
            for first in values.values().step_by(ROWS_AT_ONCE) {
                key[place] = first;
                let count = (values.high - first + 1).min(ROWS_AT_ONCE as i64) as usize;
                for (value, &span) in (first..).zip(&self.spans(key, count)[..count]) {
                    key[place] = value;
                    visit(key, span)?;
                }
            }
        }
        key.pop();
        Ok(())
    }

    /// Those of so many neighbouring rows, from this one on.
    fn spans(&self, key: &[i64], count: usize) -> [Span; ROWS_AT_ONCE] {
        let (all, inequalities) = &self.0[key.len()];
        let mut spans = [*all; ROWS_AT_ONCE];
        for inequality in inequalities {
            let (mut value, slope) = (value(inequality, key), inequality[key.len() + 1]);
            for span in &mut spans[..count] {
                *span = span.not_negative(value, slope);
                value += inequality[key.len()];
            }
        }
        spans
    }
}

#[inline]
fn value(inequality: &Inequality, key: &[i64]) -> i128 {
    let terms = inequality[1..].iter().zip(key);
    terms.fold(inequality[0], |sum, (slope, &at)| {
        sum + slope * i128::from(at)
    })
}
