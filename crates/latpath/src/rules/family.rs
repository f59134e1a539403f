//! The classic families of paths, as rows of data.

use std::fmt;
use std::str::FromStr;

use super::board::{Board, Presets};
use super::steps::Steps;
use crate::error::Error;
use crate::expr::quoted;
use crate::geometry::Span;

/// A named board for each n. It displays and parses as its name.
///
/// | Name | Steps | Rules |
/// |---|---|---|
/// | `dyck` | `U=1,1 D=1,-1` | y ≥ 0, to (2n, 0) |
/// | `bridge` | the same | to (2n, 0) |
/// | `motzkin` | `U=1,1 H=1,0 D=1,-1` | y ≥ 0, to (n, 0) |
/// | `schroeder` | `U=1,1 H=2,0 D=1,-1` | y ≥ 0, to (2n, 0) |
/// | `lukasiewicz` | `U=1,1.. H=1,0 D=1,-1` | y ≥ 0, to (n, 0) |
/// | `quadrant` | `N=0,1 E=1,0 S=0,-1 W=-1,0` | x, y ≥ 0, n steps to any end |
/// | `octant` | the six unit steps | x, y, z ≥ 0, n steps to any end |
///
/// ```
/// let dyck: latpath::Family = "dyck".parse()?;
/// assert_eq!(dyck.board(9).avoid("UDDU".parse()?).count_decimal()?, "1515");
/// # Ok::<(), latpath::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Family {
    name: &'static str,
    steps: &'static str,
    keep: Option<&'static str>,
    /// Paths end at (n times this, 0). Otherwise they take n steps, and end anywhere.
    width: Option<u64>,
}

const fn across(name: &'static str, steps: &'static str, width: u64) -> Family {
    Family {
        name,
        steps,
        keep: Some("y>=0"),
        width: Some(width),
    }
}

const fn within(name: &'static str, steps: &'static str, keep: &'static str) -> Family {
    Family {
        name,
        steps,
        keep: Some(keep),
        width: None,
    }
}

impl Family {
    /// Every family.
    pub const ALL: &[Self] = &[
        across("dyck", "U=1,1 D=1,-1", 2),
        Self {
            keep: None,
            ..across("bridge", "U=1,1 D=1,-1", 2)
        },
        across("motzkin", "U=1,1 H=1,0 D=1,-1", 1),
        across("schroeder", "U=1,1 H=2,0 D=1,-1", 2),
        across("lukasiewicz", "U=1,1.. H=1,0 D=1,-1", 1),
        within("quadrant", "N=0,1 E=1,0 S=0,-1 W=-1,0", "x>=0,y>=0"),
        within(
            "octant",
            "1,0,0 -1,0,0 0,1,0 0,-1,0 0,0,1 0,0,-1",
            "x>=0,y>=0,z>=0",
        ),
    ];

    /// Its board for one n. Steps, targets or a length that the board is then given replace the
    /// family's, and other rules add to it.
    pub fn board(self, n: u64) -> Board {
        let steps: Steps = self.steps.parse().expect("the table is valid");
        let dimension = steps.dimension();
        let kept = self
            .keep
            .iter()
            .map(|keep| keep.parse().expect("the table is valid"));
        let board = kept.fold(Board::space(dimension).steps(steps), Board::keep);
        // What does not fit is far past the limit, and stays so.
        let signed = |value: u64| value.min(2 * Board::MAX_SIDE) as i64;
        let mut board = match self.width {
            Some(width) => board.target(signed(n.saturating_mul(width)), 0),
            None => board
                .length(signed(n))
                .target_at(vec![Span::ALL; dimension]),
        };
        board.presets = Presets {
            steps: true,
            targets: true,
            length: true,
        };
        board
    }

    /// Its rules as text in n, by the names of their methods. It is for front ends, and not promised.
    #[doc(hidden)]
    pub fn rules(self) -> Vec<(&'static str, String)> {
        let mut rules = vec![("steps", self.steps.to_owned())];
        rules.extend(self.keep.map(|keep| ("keep", keep.to_owned())));
        match self.width {
            Some(1) => rules.push(("target", "n,0".to_owned())),
            Some(width) => rules.push(("target", format!("{width}n,0"))),
            None => rules.extend([("target", "..".to_owned()), ("length", "n".to_owned())]),
        }
        rules
    }
}

impl fmt::Display for Family {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}

/// Takes the name in either case. An error suggests the nearest one.
impl FromStr for Family {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let name = text.trim().to_ascii_lowercase();
        let distance = |family: &&Self| strsim::levenshtein(family.name, &name);
        let nearest = *Self::ALL
            .iter()
            .min_by_key(distance)
            .expect("there are families");
        if nearest.name == name {
            return Ok(nearest);
        }
        let all = Vec::from_iter(Self::ALL.iter().map(|family| family.name)).join(", ");
        let text = quoted(text);
        Err(Error::invalid(format!(
            "no family is called {text}; the nearest is {nearest}, among {all}"
        )))
    }
}
