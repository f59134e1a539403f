//! What a path remembers, and what matters about its next step.

use super::counter::Gains;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct State {
    pub dfa: u32,
    /// The counters as digits of a mixed radix.
    pub counters: u64,
    /// A total is a second sweep beside the count, which each step feeds with the count times its gain.
    pub is_total: bool,
    pub is_stopped: bool,
}

/// What matters about the point that a step lands on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Site {
    /// A bit for each pattern whose condition holds here.
    pub allowed: u64,
    /// 0 unless area is measured.
    pub y: i64,
    pub stops: bool,
    pub may_end: bool,
}

/// A step from some state, wherever it lands.
pub struct Step {
    /// Its counters are yet to take the gains.
    pub state: State,
    pub matches: u64,
    /// 0 unless area is measured.
    pub width: i64,
    pub rise: i64,
}

impl Step {
    #[inline]
    pub fn gains(&self, site: Site) -> Gains {
        Gains {
            matches: self.matches & site.allowed,
            area: (i128::from(self.width) * i128::from(site.y - self.rise)) as u128,
            stops: site.stops,
        }
    }
}
