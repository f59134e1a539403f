//! The rule table. The command's flags and help, Python's keywords, the page's fields, the flags of
//! problem files and the conflicts between rules all come from here.

use latpath::Board;

use super::spec::{Group, Spec, Takes};

const PLAIN: Spec<Setting> = Spec {
    flag: "",
    keyword: "",
    group: None,
    takes: Takes::Other,
    words: &[],
    repeats: false,
    is_planar: false,
    conflicts: &[],
    needs: None,
    help: "",
    label: ["", ""],
    hint: ["", ""],
    example: "",
    is_prominent: false,
};

const POINTS: [&str; 2] = ["One X,Y a line.", "每行一个 X,Y。"];
const RECTANGLES: [&str; 2] = [
    "One X,Y a line. X and Y may be ranges.",
    "每行一个 X,Y，可以写成范围。",
];

macro_rules! settings {
    ($($setting:ident $(in $group:ident)? { $($field:ident: $value:expr),* $(,)? })*) => {
        /// A rule, or something else that the user sets. They sort in the order of the table.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[expect(missing_docs, reason = "each is named after its flag")]
        pub enum Setting {
            $($setting,)*
        }

        impl Setting {
            /// Every setting.
            pub const ALL: &[Self] = &[$(Self::$setting,)*];

            /// Its row of the table.
            pub fn spec(self) -> &'static Spec<Self> {
                match self {
                    $(Self::$setting => &Spec {
                        $(group: Some(Group::$group),)?
                        $($field: $value,)*
                        ..PLAIN
                    },)*
                }
            }
        }
    };
}

settings! {
    Size { flag: "N M", label: ["Size", "大小"] }
    Knight in Obstacles {
        flag: "--knight", keyword: "knights", words: &["X,Y"], repeats: true,
        takes: Takes::Point(|board, point| board.knight(point[0], point[1])), is_planar: true,
        help: "Block this point and the 8 that a knight attacks from it (repeatable)",
        label: ["Knights", "马"], example: "0,4", hint: POINTS,
    }
    Block in Obstacles {
        flag: "--block", keyword: "blocks", words: &["X,Y"], repeats: true,
        takes: Takes::Rectangle(Board::block_at),
        help: "Block this point, or a rectangle such as 2..4,5.. (repeatable)",
        label: ["Walls", "墙"], example: "2..4,5", hint: RECTANGLES,
    }
    Blocks in Obstacles {
        flag: "--blocks", words: &["FILE"], repeats: true, takes: Takes::List,
        help: "Block the points in a file, one \"x y\" a line",
        label: ["Pasted list of walls", "粘贴墙的列表"], example: "[(1, 1), (2, 0)]",
    }
    Grid in Obstacles {
        flag: "--grid", keyword: "grid", words: &["FILE"], takes: Takes::Grid, is_planar: true,
        help: "Take the size and the walls from a picture: . is free and # is a wall",
        label: ["Drawn grid", "字符地图"], example: "..#\n...",
        hint: [". is free and # is a wall. Leave the size empty.", ". 是空地，# 是墙。大小要留空。"],
    }
    Walls in Obstacles {
        flag: "--walls", keyword: "walls", words: &["CHARS"], needs: Some(Setting::Grid),
        help: "Only these characters of the grid are walls; all other cells, empty ones too, are free",
        label: ["Wall characters", "表示墙的字符"], example: "#*",
    }
    Band in Obstacles {
        flag: "--band", keyword: "band", words: &["LO..HI"], takes: Takes::Band(Board::band), is_planar: true,
        help: "Keep LO ≤ x−y ≤ HI; either end may be left out",
        label: ["Band of x − y", "x − y 的范围"], example: "0..3",
    }
    NoCross in Obstacles {
        flag: "--no-cross", keyword: "no_cross", takes: Takes::Switch(Board::no_cross), is_planar: true,
        help: "Keep x ≥ y all the way, or x ≤ y all the way",
        label: ["Never cross the diagonal", "不穿过对角线"], is_prominent: true,
    }
    Bounds in Obstacles {
        flag: "--bounds", keyword: "bounds", words: &["FILE"], takes: Takes::List, is_planar: true,
        help: "Keep lo ≤ y ≤ hi, from a file with one \"lo hi\" for each row",
        label: ["Bounds of each row", "每行的上下界"], example: "0 2\n1 3",
        hint: ["The lowest and highest y, a line for each x.", "每个 x 一行：y 的最小值和最大值。"],
    }
    DiagonalSteps in Obstacles {
        flag: "--diagonal-steps", keyword: "diagonal_steps", takes: Takes::Switch(Board::diagonal_steps),
        help: "Also allow the step X, from (x,y) to (x+1,y+1); in space, every step of 0s and 1s",
        label: ["Diagonal steps", "允许斜着走"], is_prominent: true,
    }
    Cells in Obstacles {
        flag: "--cells", keyword: "cells",
        help: "Sizes count cells and coordinates start at 1, as on CSES and AtCoder",
        label: ["Count cells, from 1", "按格子计，坐标从 1 开始"],
    }
    Steps in Paths {
        flag: "--steps", keyword: "steps", words: &["STEPS"], takes: Takes::Steps(Board::steps),
        conflicts: &[Setting::DiagonalSteps],
        help: "Replace D and R by steps such as 'U=1,1 D=1,-1', '1 -1', '1,0,0 0,1,1', '1,1..' or '1,0*'",
        label: ["Steps", "走法"], example: "U=1,1 H=1,0 D=1,-1",
        hint: ["Moves dx,dy, in place of D and R.", "每种走法写成 dx,dy，代替 D 和 R。"],
    }
    Keep in Paths {
        flag: "--keep", keyword: "keep", words: &["CONDITION"], repeats: true,
        takes: Takes::Condition(Board::keep),
        help: "Keep every point within linear inequalities, such as '3y<=2x' (repeatable)",
        label: ["Inequalities", "不等式"], example: "3y<=2x",
        hint: ["Every point obeys each line.", "每行一条，路径上的点都要满足。"],
    }
    From in Paths {
        flag: "--from", keyword: "start", words: &["X,Y"], repeats: true, takes: Takes::Ends(Board::start_at),
        help: "Start here, not at (0,0); a count takes ranges and repeats",
        label: ["Starts", "起点"], example: "1,0", hint: RECTANGLES,
    }
    To in Paths {
        flag: "--to", keyword: "target", words: &["X,Y"], repeats: true, takes: Takes::Ends(Board::target_at),
        help: "End here, not at (N,M), or anywhere with ..; with no N M, the board has no edges",
        label: ["Targets", "终点"], example: "8,0",
        hint: ["With no size, the board is the whole plane.", "大小留空时，棋盘是整个平面。"],
    }
    Via in Paths {
        flag: "--via", keyword: "via", words: &["X,Y"], repeats: true, takes: Takes::Point(Board::via_point),
        help: "Visit this point (repeatable, in any order)",
        label: ["Waypoints", "必经点"], example: "3,3", hint: POINTS,
    }
    Length in Paths {
        flag: "--length", keyword: "length", words: &["L"], takes: Takes::Lengths(Board::length),
        help: "Take exactly L steps, or a range of them; steps may then go back",
        label: ["Length", "步数"], example: "10",
        hint: ["With a length, steps may go back.", "限定步数后，可以往回走。"],
    }
    Stop in Paths {
        flag: "--stop", keyword: "stop", words: &["CONDITION"], repeats: true,
        takes: Takes::Condition(Board::stop),
        help: "Go no further once a point meets this (repeatable); with no N M or --to, paths end there",
        label: ["Stops", "停止条件"], example: "x=4",
        hint: ["A path goes no further once it meets any line.", "每行一条，满足其中任何一条就不再往下走。"],
    }
    For in Paths {
        flag: "--for", keyword: "ns", words: &["A..B"],
        help: "Give n a value, or for a count a range; sizes and rules may use terms such as 2n+1 or n/2",
        label: ["Values of n", "n 的取值"], example: "0..20", is_prominent: true,
        hint: ["For a sequence. Write n or 2n+1 in a size or a rule.", "用来生成数列：在大小或规则里写 n、2n+1。"],
    }
    Avoid in Statistics {
        flag: "--avoid", keyword: "avoid", words: &["STAT"], repeats: true,
        takes: Takes::Statistic(Board::avoid),
        help: "Keep the paths where STAT is 0 (repeatable)",
        label: ["Avoid", "禁止出现"], example: "DDD",
        hint: ["One a line: DDD, or a step and a place, as in R at x=y.", "每行一个，如 DDD，或带位置的 R at x=y。"],
    }
    Where in Statistics {
        flag: "--where", keyword: "where", words: &["STAT", "RANGE"], repeats: true,
        takes: Takes::Limit(Board::where_in),
        help: "Keep the paths where STAT is a value, or in a range such as ..3 (repeatable)",
        label: ["Limit", "限制取值"], example: "turns ..2",
        hint: ["A statistic, a space, and a value or a range.", "统计量、空格，再写一个值或范围。"],
    }
    By in Counts {
        flag: "--by", keyword: "by", words: &["STAT"], repeats: true, takes: Takes::Statistic(Board::by),
        conflicts: &[Setting::Total, Setting::Mean, Setting::Complement, Setting::Probability],
        help: "Give a count for each value 0, 1, 2, … of STAT; with two or three, a line for each combination",
        label: ["Distribution by", "按统计量分类"], example: "turns", is_prominent: true,
        hint: ["turns, area, height, or a pattern such as DR. Up to three lines.", "turns（拐弯）、area（面积）、height（高度）或 DR 这样的走法，最多三行。"],
    }
    Values in Counts {
        flag: "--values", keyword: "values", words: &["A..B"], takes: Takes::Values(Board::values),
        needs: Some(Setting::By),
        help: "Make --by give exactly these values, zeros included",
        label: ["Values", "分类的取值"], example: "0..5",
        hint: ["Which values a distribution lists.", "分类时列出哪些值。"],
    }
    Total in Counts {
        flag: "--total", keyword: "total", words: &["STAT"], takes: Takes::Statistic(Board::total),
        conflicts: &[Setting::Complement, Setting::Probability],
        help: "Sum STAT over all paths",
        label: ["Total of", "求和"], example: "area",
        hint: ["A statistic, summed over all paths.", "把一个统计量对所有路径求和。"],
    }
    Mean in Counts {
        flag: "--mean", keyword: "mean", words: &["STAT"], takes: Takes::Statistic(Board::mean),
        conflicts: &[Setting::Total, Setting::Complement, Setting::Probability],
        help: "Give the mean of STAT, to 17 digits",
        label: ["Mean of", "求平均值"], example: "height",
        hint: ["A statistic, averaged over all paths.", "一个统计量在所有路径上的平均值。"],
    }
    Weight in Counts {
        flag: "--weight", keyword: "weight", words: &["STAT", "Q"], repeats: true,
        takes: Takes::Weight(Board::weight),
        help: "Count each path Q^STAT times (repeatable)",
        label: ["Weight", "加权"], example: "DR 2",
        hint: ["A statistic S and a number Q: a path counts Q^S times.", "统计量 S 和数 Q：每条路径算 Q^S 次。"],
    }
    Disjoint in Counts {
        flag: "--disjoint", keyword: "disjoint", takes: Takes::Switch(Board::disjoint), is_planar: true,
        help: "Count tuples of paths that share no point, from each --from to its own --to",
        label: ["Disjoint paths", "互不相交的路径组"],
        hint: ["From each start to its own target.", "每个起点走到对应的终点。"],
    }
    Complement in Counts {
        flag: "--complement", keyword: "complement", takes: Takes::Switch(Board::complement),
        help: "Count the paths that break some rule",
        label: ["Paths that break a rule", "只数违反规则的路径"],
    }
    Probability in Counts {
        flag: "--probability", keyword: "probability",
        help: "Divide by the number of paths on the bare board, to 17 digits",
        label: ["As a probability", "求概率"],
    }
    Odds in Counts {
        flag: "--odds", keyword: "odds", words: &["ODDS"], takes: Takes::Odds(Board::chance),
        conflicts: &[Setting::Probability],
        help: "The chances of steps, such as 'U=0.49' or 'W=3/5 T=0.1'; the others share the rest equally",
        label: ["Odds of steps", "走法的概率"], example: "U=0.49",
        hint: ["For the chance of a random walk. Steps that are not named share the rest equally.", "求随机游走的概率。没写到的走法平分剩下的概率。"],
    }
    Modulus {
        flag: "--mod", words: &["P"], label: ["Modulus", "模数"], example: "1e9+7", is_prominent: true,
    }
    Force {
        flag: "--force", label: ["Lift the limits", "解除限制"],
        hint: ["They are about 10 minutes and 1 GiB.", "默认限制约为 10 分钟和 1 GiB 内存。"],
    }
    Threads { flag: "--threads" }
    Format { flag: "--format", label: ["Format", "格式"] }
    Name { flag: "--name" }
    Terms { flag: "--terms" }
    Budget { flag: "--budget" }
    Extend { flag: "--extend" }
}

impl Setting {
    /// Those that make the answers fractions, each with what a record calls them. The first that is given decides.
    pub const RATIOS: [(Self, &str); 3] = [
        (Self::Mean, "mean"),
        (Self::Odds, "chance"),
        (Self::Probability, "probability"),
    ];

    /// Those that a query holds.
    pub fn rules() -> impl Iterator<Item = Self> {
        Self::ALL
            .iter()
            .copied()
            .filter(|rule| rule.spec().group.is_some())
    }

    /// Its spelling in a command.
    pub fn flag(self) -> &'static str {
        self.spec().flag
    }

    /// Its flag without the dashes.
    pub fn name(self) -> &'static str {
        self.flag().trim_start_matches('-')
    }

    /// Whether its word names a file, which only a front end can open.
    pub fn takes_file(self) -> bool {
        matches!(self.spec().takes, Takes::Grid | Takes::List)
    }
}
