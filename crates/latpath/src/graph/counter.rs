//! What a step adds to the statistics, and the counters that keep those within their limits.

/// What one step adds to the statistics.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Gains {
    pub matches: u64,
    pub area: u128,
    pub stops: bool,
}

/// Where a statistic's share of the gains is found.
#[derive(Clone, Copy, Debug)]
pub enum Increment {
    /// The number of a pattern's bit.
    Matches(usize),
    Area,
}

impl Increment {
    pub fn read(self, gains: Gains) -> u128 {
        match self {
            Self::Matches(bit) => (gains.matches >> bit & 1).into(),
            Self::Area => gains.area,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Counter {
    pub increment: Increment,
    pub least: u64,
    pub cap: u64,
    /// Whether it stays at the cap, which is then the least value, or ends a path that passes it.
    pub saturates: bool,
    /// Whether the start counts as a landing, as it does for a waypoint.
    pub counts_start: bool,
    /// The weight of its digit.
    pub unit: u64,
}

impl Counter {
    pub fn value(&self, counters: u64) -> u64 {
        counters / self.unit % (self.cap + 1)
    }

    pub fn after(&self, counters: u64, gain: u128) -> Option<u64> {
        if gain == 0 {
            return Some(counters);
        }
        let room = self.cap - self.value(counters);
        (self.saturates || gain <= room.into())
            .then(|| counters + gain.min(room.into()) as u64 * self.unit)
    }
}
