//! What the rule table says about each setting.

use std::ops::RangeInclusive;

use latpath::{Board, Condition, Odds, Span, Statistic, Steps};

/// What a setting's value is, and how a board takes it.
#[derive(Clone, Copy)]
#[expect(missing_docs, reason = "each is named after its value")]
pub enum Takes {
    Switch(fn(Board) -> Board),
    Point(fn(Board, Vec<i64>) -> Board),
    Rectangle(fn(Board, Vec<Span>) -> Board),
    /// A cuboid of starts or of targets.
    Ends(fn(Board, Vec<Span>) -> Board),
    Band(fn(Board, RangeInclusive<i64>) -> Board),
    Lengths(fn(Board, Span) -> Board),
    Values(fn(Board, Span) -> Board),
    Steps(fn(Board, Steps) -> Board),
    Condition(fn(Board, Condition) -> Board),
    Statistic(fn(Board, Statistic) -> Board),
    Limit(fn(Board, Statistic, Span) -> Board),
    Weight(fn(Board, Statistic, u64) -> Board),
    /// Even none make the question a chance.
    Odds(fn(Board, Odds) -> Board),
    /// A file that holds a picture.
    Grid,
    /// A file that holds points, or pairs of numbers.
    List,
    /// Words, if any, that say how to read the rules or what to do with the boards.
    Other,
}

/// Where a rule is offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    /// What closes points.
    Obstacles,
    /// Steps, lines and ends.
    Paths,
    /// Limits on statistics.
    Statistics,
    /// What is counted, if not single paths.
    Counts,
}

impl Group {
    /// Every group.
    pub const ALL: [Self; 4] = [Self::Obstacles, Self::Paths, Self::Statistics, Self::Counts];

    /// Its heading in the command's help, and its title on the page in English and in Chinese.
    pub fn titles(self) -> (&'static str, [&'static str; 2]) {
        match self {
            Self::Obstacles => ("Rules", ["Obstacles", "障碍"]),
            Self::Paths => (
                "Steps, lines and ends",
                ["Steps, lines and ends", "走法、直线与端点"],
            ),
            Self::Statistics => (
                "Statistics (a STAT is a pattern such as UD, 'UD at y=0' or 'at x=y', turns, area, length, height, 'max x-y', 'min y' or 'end x')",
                ["Patterns", "模式"],
            ),
            Self::Counts => ("What to count", ["What to count", "计算什么"]),
        }
    }
}

/// A row of the table, which names other rows by `S`.
pub struct Spec<S: 'static> {
    /// Its spelling in a command. Links and problem files store it, so it may never change.
    pub flag: &'static str,
    /// Python's keyword, which pickles store. It is empty if there is none.
    pub keyword: &'static str,
    /// `None` if it is no part of a query.
    pub group: Option<Group>,
    /// Its value.
    pub takes: Takes,
    /// What help calls each word that follows the flag.
    pub words: &'static [&'static str],
    /// Whether it may be given more than once.
    pub repeats: bool,
    /// Whether it is only for points with two coordinates.
    pub is_planar: bool,
    /// The settings that it cannot be used with.
    pub conflicts: &'static [S],
    /// A setting without which it means nothing.
    pub needs: Option<S>,
    /// Its line in the command's help.
    pub help: &'static str,
    /// Its name on the page, in English and in Chinese. It is empty if the page has no field for it.
    pub label: [&'static str; 2],
    /// A note under its field.
    pub hint: [&'static str; 2],
    /// A value that its field suggests.
    pub example: &'static str,
    /// Whether the page shows it before "More rules".
    pub is_prominent: bool,
}
