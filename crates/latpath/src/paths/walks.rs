//! The paths of any board, as words.

use std::fmt;
use std::iter::FusedIterator;
use std::sync::Arc;

use num_bigint::BigUint;

use super::checker::Checker;
use super::index::Index;
use super::listing::Listing;
use super::sampling::Sampler;
use crate::error::Error;
use crate::rules::Board;
use crate::run::Options;

/// The paths of any board with one start, as words in its steps' letters and in alphabetical order. A
/// step whose letter does not tell its move is written with the move, as `D(1,-3)`, or as `(1,-3)` if it
/// has no letter. The moves of a step sort by their coordinates, and steps with no letter come last.
///
/// Cloning is cheap, and it displays as a [`Plan`](crate::Plan) does.
///
/// ```
/// let motzkin = latpath::Board::plane()
///     .steps("U=1,1 H=1,0 D=1,-1".parse()?)
///     .keep("y>=0".parse()?)
///     .target(3, 0);
/// let walks = motzkin.walks(&latpath::Options::new())?;
/// assert_eq!(Vec::from_iter(walks.iter()), ["HHH", "HUD", "UDH", "UHD"]);
/// assert_eq!(walks.rank("UDH")?, 2u8.into());
/// # Ok::<(), latpath::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Walks(Arc<Index>);

impl Board {
    /// The paths as words. Unless binomials give them, it makes a table of the ways on from each point
    /// in each state.
    ///
    /// # Errors
    ///
    /// Those of [`Self::plan`], and [`Error::Cancelled`]. [`Error::Invalid`] also for several starts,
    /// and for weights, totals, counts by value, the complement and disjoint paths.
    pub fn walks(&self, options: &Options) -> Result<Walks, Error> {
        Ok(Walks(Index::new(self, options)?.into()))
    }

    /// Checks that a word, in either case, obeys every rule and ends at a target.
    ///
    /// # Errors
    ///
    /// [`Error::Invalid`] names the first step that breaks a rule, counting from 1, or is as for
    /// [`Self::walks`].
    pub fn check_walk(&self, word: &str) -> Result<(), Error> {
        Checker::new(self)?.check(word)
    }
}

impl Walks {
    /// Lists the paths lazily.
    pub fn iter(&self) -> impl FusedIterator<Item = String> + Clone + Send + Sync + use<> {
        let (index, mut listing) = (Arc::clone(&self.0), Listing::new(Arc::clone(&self.0)));
        std::iter::from_fn(move || Some(index.alphabet.text(listing.advance()?))).fuse()
    }

    /// The path with this rank, counting from 0, without listing those before it.
    ///
    /// # Errors
    ///
    /// Those of [`Paths::nth`](crate::Paths::nth).
    pub fn nth(&self, rank: &BigUint) -> Result<String, Error> {
        Ok(self.0.alphabet.text(&self.0.nth(rank)?))
    }

    /// The number of paths before this one, which undoes [`Self::nth`].
    ///
    /// # Errors
    ///
    /// Those of [`Board::check_walk`], and the others of [`Self::nth`].
    pub fn rank(&self, word: &str) -> Result<BigUint, Error> {
        self.0.rank(word)
    }

    /// Endless independent paths, each exactly uniform; none if there is no path. A seed gives the
    /// same paths on every platform and in every release, and those of [`Paths`](crate::Paths).
    ///
    /// # Errors
    ///
    /// Those of [`Self::nth`] that are not about the rank.
    pub fn sample(
        &self,
        seed: u64,
    ) -> Result<impl Iterator<Item = String> + Clone + Send + Sync + use<>, Error> {
        let index = Arc::clone(&self.0);
        Ok(Sampler::new(Arc::clone(&index), seed)?.map(move |word| index.alphabet.text(&word)))
    }
}

impl fmt::Display for Walks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
