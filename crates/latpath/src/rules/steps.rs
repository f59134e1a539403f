//! The moves that a path is made of.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;
use std::sync::{Arc, OnceLock};

use crate::error::Error;
use crate::expr::Scanner;
use crate::geometry::{Cone, MAX_SIDE, Vector};

const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// An ASCII capital.
    pub letter: u8,
    pub by: Vector,
}

/// Up to 26 steps `dx,dy`, each named by a capital. Unnamed ones get the first letters that are
/// free, and two letters may share a move.
///
/// ```
/// let horse: latpath::Steps = "1,2 B=2,1 -1,2 -2,1".parse()?;
/// assert_eq!(horse.to_string(), "A=1,2 B=2,1 C=-1,2 D=-2,1");
/// assert_eq!(latpath::Board::new(4, 8).steps(horse).count_decimal()?, "37");
/// # Ok::<(), latpath::Error>(())
/// ```
#[derive(Clone)]
pub struct Steps(Arc<Shared>);

struct Shared {
    dimension: usize,
    moves: Vec<Move>,
    /// Kept, since every term of a sequence asks for them.
    directions: OnceLock<Vec<Vector>>,
    with_length: OnceLock<Steps>,
    basis: OnceLock<Option<[Vector; 2]>>,
}

impl Steps {
    fn new(dimension: usize, moves: Vec<Move>) -> Self {
        Self(Arc::new(Shared {
            dimension,
            moves,
            directions: OnceLock::new(),
            with_length: OnceLock::new(),
            basis: OnceLock::new(),
        }))
    }

    /// `D` and `R`, and perhaps `X`.
    pub(crate) fn classic(has_diagonal: bool) -> Self {
        let moves = [(b'D', [1, 0]), (b'R', [0, 1]), (b'X', [1, 1])].into_iter();
        let moves = moves.map(|(letter, by)| Move {
            letter,
            by: by.into(),
        });
        Self::new(2, moves.take(2 + usize::from(has_diagonal)).collect())
    }

    pub(crate) fn dimension(&self) -> usize {
        self.0.dimension
    }

    /// In alphabetical order.
    pub(crate) fn moves(&self) -> &[Move] {
        &self.0.moves
    }

    pub(crate) fn vectors(&self) -> impl Iterator<Item = &Vector> + Clone {
        self.moves().iter().map(|step| &step.by)
    }

    /// The same letters with other moves, but for those that get none.
    pub(crate) fn mapped(
        &self,
        dimension: usize,
        mut by: impl FnMut(&Vector) -> Option<Vector>,
    ) -> Self {
        let change = |step: &Move| {
            Some(Move {
                letter: step.letter,
                by: by(&step.by)?,
            })
        };
        Self::new(dimension, self.moves().iter().filter_map(change).collect())
    }

    pub(crate) fn filtered(&self, mut keeps: impl FnMut(&Vector) -> bool) -> Self {
        self.mapped(self.dimension(), |step| keeps(step).then(|| step.clone()))
    }

    /// With a further coordinate that counts the steps.
    pub(crate) fn with_length(&self) -> Self {
        let lift = || self.mapped(self.dimension() + 1, |step| Some(step.extended(1)));
        self.0.with_length.get_or_init(lift).clone()
    }

    pub(crate) fn truncated(&self, dimension: usize) -> Self {
        match dimension == self.dimension() {
            true => self.clone(),
            false => self.mapped(dimension, |step| Some(step[..dimension].into())),
        }
    }

    /// The least that one step moves in a direction.
    pub(crate) fn least(&self, direction: &Vector) -> i128 {
        let along = self.vectors().map(|step| direction.dot(step));
        along.min().unwrap_or(0)
    }

    /// Directions in which no step goes back: the axes that do, the normals of the cone that sums of
    /// steps fill, and the sum of those.
    pub(crate) fn directions(&self) -> &[Vector] {
        self.0.directions.get_or_init(|| {
            let dimension = self.dimension();
            let axes = (0..dimension)
                .rev()
                .map(|axis| Vector::unit(dimension, axis));
            let axes = Vec::from_iter(axes.flat_map(|axis| [-&axis, axis]));
            let dual = Cone::new(dimension, self.vectors().map(Vector::to_big));
            let sum = (0..dimension).map(|axis| dual.rays.iter().map(|ray| &ray[axis]).sum());
            let normals = dual.generators().chain([sum.collect()]);
            let mut candidates = axes.clone();
            for normal in normals {
                match Vector::from_big(&normal) {
                    Some(normal) => candidates.push(normal),
                    // With a length, each axis is still bounded by the longest step along it.
                    None => candidates.extend(axes.iter().map(|axis| {
                        axis.moved(
                            &Vector::unit(dimension, dimension - 1),
                            -self.least(axis) as i64,
                        )
                    })),
                }
            }
            let mut directions = Vec::new();
            for direction in candidates {
                let is_new = !direction.is_zero() && !directions.contains(&direction);
                directions.extend((is_new && self.least(&direction) >= 0).then_some(direction));
            }
            directions
        })
    }

    /// A direction in which every step goes forward, unless a path can come back to a point.
    pub(crate) fn heading(&self) -> Option<&Vector> {
        let advances = |direction: &&Vector| self.vectors().all(|step| direction.dot(step) > 0);
        self.directions().iter().find(advances)
    }

    /// Those of its moves, in their order.
    pub(crate) fn letters(&self) -> impl Iterator<Item = u8> {
        self.moves().iter().map(|step| step.letter)
    }

    /// Two independent steps, turning as `D` and `R` do, if every other step is one of them or
    /// their sum.
    pub(crate) fn basis(&self) -> Option<&[Vector; 2]> {
        let find = || Some(self.find_basis()?.map(Vector::clone));
        self.0.basis.get_or_init(find).as_ref()
    }

    fn find_basis(&self) -> Option<[&Vector; 2]> {
        let mut pairs =
            (self.vectors()).flat_map(|down| self.vectors().map(move |right| [down, right]));
        pairs.find(|&[down, right]| {
            let turns = |axes| down.minor(right, axes) > 0;
            let is_known = |step: &Vector| step == down || step == right || *step == down + right;
            down.independent_axes(right).is_some_and(turns) && self.vectors().all(is_known)
        })
    }
}

impl PartialEq for Steps {
    fn eq(&self, other: &Self) -> bool {
        self.dimension() == other.dimension() && self.moves() == other.moves()
    }
}

impl Eq for Steps {}

impl Hash for Steps {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.moves().hash(state);
    }
}

impl fmt::Debug for Steps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Steps({self})")
    }
}

impl FromStr for Steps {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut scanner = Scanner::new(text, 0);
        let mut given: Vec<(Option<char>, Vector)> = Vec::new();
        while given.is_empty() || scanner.peek().is_some() {
            let start = scanner;
            let (letter, by) = read_step(&mut scanner)?;
            if let Some(letter) = letter.filter(|_| given.iter().any(|step| step.0 == letter)) {
                return Err(start.fault(&format!("the letter {letter} names two steps")));
            }
            if given.len() == LETTERS.len() {
                return Err(start.fault("there can be at most 26 steps, one for each capital"));
            }
            given.push((letter, by));
            skip_separator(&mut scanner)?;
        }
        let mut free =
            (LETTERS.chars()).filter(|&free| given.iter().all(|step| step.0 != Some(free)));
        let mut moves = Vec::new();
        for (letter, by) in given.iter().cloned() {
            let letter = letter.or_else(|| free.next()).expect("there are enough") as u8;
            moves.push(Move { letter, by });
        }
        moves.sort_unstable_by_key(|step| step.letter);
        Ok(Self::new(2, moves))
    }
}

fn read_step(scanner: &mut Scanner) -> Result<(Option<char>, Vector), Error> {
    let letter = scanner.take_any(LETTERS);
    if letter.is_some() {
        scanner.expect("=")?;
    } else if scanner.peek().is_none_or(char::is_alphabetic) {
        return Err(scanner.expected("a step such as 1,0, or with a capital as in U=1,1"));
    }
    let has_brackets = scanner.take("(");
    let x = read_coordinate(scanner)?;
    scanner.expect(",")?;
    let y = read_coordinate(scanner)?;
    if has_brackets {
        scanner.expect(")")?;
    }
    Ok((letter, [x, y].into()))
}

fn read_coordinate(scanner: &mut Scanner) -> Result<i64, Error> {
    let start = *scanner;
    match scanner.signed_number()? {
        value if value.unsigned_abs() <= MAX_SIDE as u128 => Ok(value as i64),
        _ => Err(start.past_limit()),
    }
}

/// A comma may part two steps only where it cannot belong to one.
fn skip_separator(scanner: &mut Scanner) -> Result<(), Error> {
    let start = *scanner;
    let is_comma = scanner.take_any(",;") == Some(',');
    match scanner.peek() {
        Some(next) if is_comma && next != '(' && !next.is_alphabetic() => {
            Err(start.expected("a space before the next step"))
        }
        _ => Ok(()),
    }
}

impl fmt::Display for Steps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word = |step: &Move| {
            let by = Vec::from_iter(step.by.iter().map(i64::to_string));
            format!("{}={}", char::from(step.letter), by.join(","))
        };
        f.pad(&Vec::from_iter(self.moves().iter().map(word)).join(" "))
    }
}
