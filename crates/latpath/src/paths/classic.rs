//! The paths of a board with the steps `D`, `R` and `X` from (0, 0), as lists of steps.

use std::fmt;
use std::iter::FusedIterator;
use std::sync::Arc;

use num_bigint::BigUint;

use super::index::Index;
use super::listing::Listing;
use super::path::Path;
use super::sampling::Sampler;
use crate::error::Error;
use crate::rules::Board;
use crate::run::Options;

/// The paths of a board, in alphabetical order. Cloning is cheap, and it displays as a
/// [`Plan`](crate::Plan) does.
///
/// ```
/// let paths = latpath::Board::new(3, 3).band(0..).paths()?;
/// let listed: Vec<String> = paths.iter().map(|path| path.to_string()).collect();
/// assert_eq!(listed, ["DDDRRR", "DDRDRR", "DDRRDR", "DRDDRR", "DRDRDR"]);
/// assert_eq!(paths.nth(&3u8.into())?.to_string(), "DRDDRR");
/// assert_eq!(paths.rank(&"DRDDRR".parse()?)?, 3u8.into());
/// assert!(paths.sample(7)?.take(10).all(|path| listed.contains(&path.to_string())));
/// # Ok::<(), latpath::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Paths(Arc<Index>);

/// The iterator of [`Paths::iter`].
#[derive(Clone, Debug)]
pub struct PathIter(Listing);

/// The iterator of [`Paths::sample`].
#[derive(Clone, Debug)]
pub struct Samples(Sampler);

impl Board {
    /// The paths, with the default [`Options`].
    ///
    /// # Errors
    ///
    /// Those of [`Self::paths_with`].
    pub fn paths(&self) -> Result<Paths, Error> {
        self.paths_with(&Options::new())
    }

    /// The paths. A board with no rule but `no_cross` or a one-sided band needs no preparation. On
    /// others, ranks and samples take a table of the ways on from each point, in O(n·m·(n + m)) time
    /// and memory.
    ///
    /// # Errors
    ///
    /// Those of [`Self::walks`], which is also the way for a board with other steps or another start.
    pub fn paths_with(&self, options: &Options) -> Result<Paths, Error> {
        self.check_has_classic_paths()?;
        Ok(Paths(Index::new(self, options)?.into()))
    }

    /// Checks that a path obeys every rule and ends at the target.
    ///
    /// ```
    /// let board = latpath::Board::new(2, 2).block(1, 1);
    /// assert!(board.check_path(&"DDRR".parse()?).is_ok());
    /// let error = board.check_path(&"DRDR".parse()?).unwrap_err();
    /// assert_eq!(error.to_string(), "step 2 (R) lands on a point that is blocked");
    /// # Ok::<(), latpath::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::Invalid`] names the first step that breaks a rule, counting from 1. Rules that make no
    /// sense are reported as by [`Self::paths_with`].
    pub fn check_path(&self, path: &Path) -> Result<(), Error> {
        self.check_has_classic_paths()?;
        self.check_walk(&path.to_string())
    }

    fn check_has_classic_paths(&self) -> Result<(), Error> {
        if self.steps.is_some() || !self.starts.is_empty() || self.dimension != 2 {
            return Err(Error::invalid(
                "a Path takes the steps D, R and X from (0, 0); Board::walks has this board's paths as words",
            ));
        }
        Ok(())
    }
}

impl Paths {
    /// Lists the paths lazily, each in O(n + m).
    pub fn iter(&self) -> PathIter {
        PathIter(Listing::new(Arc::clone(&self.0)))
    }

    /// The path with this rank, counting from 0, without listing those before it.
    ///
    /// # Errors
    ///
    /// [`Error::Invalid`] if there are not that many paths. On a board with no table the work is
    /// O((n + m)²), so also [`Error::TooLarge`] and [`Error::Cancelled`].
    pub fn nth(&self, rank: &BigUint) -> Result<Path, Error> {
        Ok(Path::from_letters(&self.0.nth(rank)?))
    }

    /// The number of paths before this one, which undoes [`Self::nth`].
    ///
    /// # Errors
    ///
    /// Those of [`Board::check_path`], and the others of [`Self::nth`].
    pub fn rank(&self, path: &Path) -> Result<BigUint, Error> {
        self.0.rank(&path.to_string())
    }

    /// Endless independent paths, each exactly uniform; none if there is no path. A seed gives the
    /// same paths on every platform and in every release.
    ///
    /// Plain, rabbit and ballot boards take O(n + m) for each. Others take as long as [`Self::nth`],
    /// but report no progress.
    ///
    /// # Errors
    ///
    /// Those of [`Self::nth`] that are not about the rank.
    pub fn sample(&self, seed: u64) -> Result<Samples, Error> {
        Sampler::new(Arc::clone(&self.0), seed).map(Samples)
    }
}

impl Iterator for PathIter {
    type Item = Path;

    fn next(&mut self) -> Option<Path> {
        self.0.advance().map(Path::from_letters)
    }
}

impl FusedIterator for PathIter {}

impl Iterator for Samples {
    type Item = Path;

    fn next(&mut self) -> Option<Path> {
        Some(Path::from_letters(&self.0.next()?))
    }
}

impl IntoIterator for Paths {
    type Item = Path;
    type IntoIter = PathIter;

    fn into_iter(self) -> PathIter {
        self.iter()
    }
}

impl IntoIterator for &Paths {
    type Item = Path;
    type IntoIter = PathIter;

    fn into_iter(self) -> PathIter {
        self.iter()
    }
}

impl fmt::Display for Paths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
