//! The steps that a path is made of.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;
use std::sync::{Arc, OnceLock};

use super::moves::Move;
use super::step_syntax::{self, Symbol, Written};
use crate::error::Error;
use crate::geometry::{Cuboid, Directions, MAX_DIMENSION, Vector};

/// A message names at most this many steps.
const MOST_NAMED: usize = 30;

/// Up to 1024 steps, each with the same number of coordinates. Unnamed ones get the first capitals that
/// are free, while there are any. Two letters may share a move.
///
/// | Text | Means |
/// |---|---|
/// | `U=1,1 D=1,-1`, `1 -1` | Named steps in the plane, and unnamed ones on a line. |
/// | `{(-1, 0, 1), (1, 1, 0)}` | A set, as the OEIS prints it. |
/// | `D=1,-3..-1`, `U=1,1..` | Each move in a range. An open one must leave the count finite. |
/// | `1,1*` | Any positive multiple. |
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
    /// They stay as they are when the moves change.
    written: Arc<[Written]>,
    moves: Vec<Move>,
    has_rays: bool,
    /// Kept, since every term of a sequence asks for them.
    directions: OnceLock<Directions>,
    with_length: OnceLock<Steps>,
    basis: OnceLock<Option<[Vector; 2]>>,
}

impl Steps {
    fn new(dimension: usize, written: Arc<[Written]>, moves: Vec<Move>) -> Self {
        Self(Arc::new(Shared {
            dimension,
            written,
            has_rays: moves.iter().any(|own| !own.rays.is_empty()),
            moves,
            directions: OnceLock::new(),
            with_length: OnceLock::new(),
            basis: OnceLock::new(),
        }))
    }

    /// A unit step along each axis, and perhaps every other vector of 0s and 1s, the shortest first. In
    /// the plane they are `D`, `R` and `X`.
    pub(crate) fn classic(dimension: usize, has_diagonals: bool) -> Self {
        static MADE: [[OnceLock<Steps>; 2]; MAX_DIMENSION] =
            [const { [const { OnceLock::new() }; 2] }; MAX_DIMENSION];
        let make = || {
            let corners = Cuboid::between(&Vector::zero(dimension), &[1; MAX_DIMENSION]).points();
            let ones = |corner: &Vector| corner.iter().sum::<i64>();
            let mut corners = Vec::from_iter(
                corners.filter(|corner| ones(corner) == 1 || has_diagonals && ones(corner) > 1),
            );
            corners.sort_by_key(|corner| (ones(corner), -corner));
            let names = if dimension == 2 {
                &["D=", "R=", "X="][..]
            } else {
                &[]
            };
            let word = |(index, corner)| format!("{}{corner} ", names.get(index).unwrap_or(&""));
            let text = String::from_iter(corners.iter().enumerate().map(word));
            text.parse().expect("they are within the limits")
        };
        MADE[dimension - 1][usize::from(has_diagonals)]
            .get_or_init(make)
            .clone()
    }

    /// How many coordinates each has.
    pub fn dimension(&self) -> usize {
        self.0.dimension
    }

    /// In the order of their symbols.
    pub(crate) fn moves(&self) -> &[Move] {
        &self.0.moves
    }

    /// The first vector of each move, which is all of it unless it has rays.
    pub(crate) fn vectors(&self) -> impl Iterator<Item = &Vector> + Clone {
        self.moves().iter().map(|step| &step.by)
    }

    pub(crate) fn rays(&self) -> impl Iterator<Item = &Vector> + Clone {
        self.moves().iter().flat_map(|step| &step.rays)
    }

    pub(crate) fn has_rays(&self) -> bool {
        self.0.has_rays
    }

    /// The steps as the user gave them, in the order of their symbols.
    pub(crate) fn written(&self) -> &[Written] {
        &self.0.written
    }

    /// Those of its moves, each once and in order.
    pub(crate) fn symbols(&self) -> impl Iterator<Item = Symbol> {
        let alike = self
            .moves()
            .chunk_by(|first, second| first.symbol == second.symbol);
        alike.map(|moves| moves[0].symbol)
    }

    /// How a path writes a move: by its letter, with the vector unless that tells it.
    pub(crate) fn name_of(&self, symbol: Symbol, by: &[i64]) -> String {
        let step = &self.written()[self.written().partition_point(|step| step.symbol < symbol)];
        let by = Vector::from(&by[..step.ranges.len()]);
        match symbol.letter() {
            Some(letter) if step.has_one_move() => letter.into(),
            letter => format!("{}({by})", String::from_iter(letter)),
        }
    }

    /// For a message.
    pub(crate) fn name(&self) -> String {
        let named = self
            .written()
            .iter()
            .take(MOST_NAMED)
            .map(Written::to_string);
        let rest = (self.written().len() > MOST_NAMED).then(|| "…".to_owned());
        Vec::from_iter(named.chain(rest)).join(" ")
    }

    /// The same steps with other moves.
    fn with_moves(&self, dimension: usize, moves: impl IntoIterator<Item = Move>) -> Self {
        Self::new(
            dimension,
            Arc::clone(&self.0.written),
            moves.into_iter().collect(),
        )
    }

    /// With a linear map applied to every move, unless that leaves one with no image.
    pub(crate) fn mapped(
        &self,
        dimension: usize,
        map: impl Fn(&Vector) -> Option<Vector>,
    ) -> Option<Self> {
        let change = |step: &Move| {
            Some(Move {
                by: map(&step.by)?,
                rays: step.rays.iter().map(&map).collect::<Option<_>>()?,
                ..*step
            })
        };
        let moves: Option<Vec<_>> = self.moves().iter().map(change).collect();
        Some(self.with_moves(dimension, moves?))
    }

    pub(crate) fn filtered(&self, keeps: impl FnMut(&&Move) -> bool) -> Self {
        self.with_moves(self.dimension(), self.moves().iter().filter(keeps).cloned())
    }

    /// With no rays, but each of their moves that fits in a cuboid.
    pub(crate) fn spelled_out(&self, bounds: &Cuboid) -> Result<Self, Error> {
        if !self.has_rays() {
            return Ok(self.clone());
        }
        Ok(self.with_moves(self.dimension(), Move::spelled_out(self.moves(), bounds)?))
    }

    /// With a further coordinate that counts the steps.
    pub(crate) fn with_length(&self) -> Self {
        let lift = |step: &Move| Move {
            by: step.by.extended(1),
            rays: step.rays.iter().map(|ray| ray.extended(0)).collect(),
            ..*step
        };
        let lifted = || self.with_moves(self.dimension() + 1, self.moves().iter().map(lift));
        self.0.with_length.get_or_init(lifted).clone()
    }

    pub(crate) fn truncated(&self, dimension: usize) -> Self {
        let shorter = || self.mapped(dimension, |step| Some(step[..dimension].into()));
        (dimension < self.dimension())
            .then(shorter)
            .flatten()
            .unwrap_or_else(|| self.clone())
    }

    /// The least that one step moves in a direction. It is far below every coordinate if a ray goes back.
    pub(crate) fn least(&self, direction: &Vector) -> i128 {
        if self.has_rays() && self.rays().any(|ray| direction.dot(ray) < 0) {
            return i128::MIN / 4;
        }
        let along = self.vectors().map(|step| direction.dot(step));
        along.min().unwrap_or(0)
    }

    pub(super) fn cone(&self) -> &Directions {
        self.0.directions.get_or_init(|| {
            let (steps, rays) = (Vec::from_iter(self.vectors()), Vec::from_iter(self.rays()));
            Directions::new(self.dimension(), &steps, &rays)
        })
    }

    /// Directions in which no step goes back.
    pub(crate) fn directions(&self) -> &[Vector] {
        &self.cone().all
    }

    /// A direction in which every step goes forward, unless a path can come back to a point.
    pub(crate) fn heading(&self) -> Option<&Vector> {
        self.cone().heading.as_ref()
    }

    /// Two independent steps, turning as `D` and `R` do, if every other step is one of them or
    /// their sum.
    pub(crate) fn basis(&self) -> Option<&[Vector; 2]> {
        let find = || Some(self.find_basis()?.map(Vector::clone));
        self.0.basis.get_or_init(find).as_ref()
    }

    fn find_basis(&self) -> Option<[&Vector; 2]> {
        let mut distinct = Vec::new();
        for step in self.vectors() {
            distinct.extend((!distinct.contains(&step)).then_some(step));
            (distinct.len() <= 3 && !self.has_rays()).then_some(())?;
        }
        let mut pairs =
            (distinct.iter()).flat_map(|&down| distinct.iter().map(move |&right| [down, right]));
        pairs.find(|&[down, right]| {
            let turns = |axes| down.minor(right, axes) > 0;
            let is_known = |&step: &&Vector| step == down || step == right || *step == down + right;
            down.independent_axes(right).is_some_and(turns) && distinct.iter().all(is_known)
        })
    }
}

impl PartialEq for Steps {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
            || self.dimension() == other.dimension() && self.moves() == other.moves()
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
        let written = step_syntax::parse(text)?;
        let (dimension, moves) = (written[0].ranges.len(), Move::all_of(&written)?);
        Ok(Self::new(dimension, written.into(), moves))
    }
}

impl fmt::Display for Steps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Vec::from_iter(self.written().iter().map(Written::to_string)).join(" "))
    }
}
