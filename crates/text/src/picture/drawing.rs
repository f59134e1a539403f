//! A picture as text. Colour only repeats what the characters already say.

use std::collections::BTreeSet;

use anstyle::{AnsiColor, Style};

use super::scene::{Axis, Mark, Picture, Point, Role, Window};
use crate::error::Result;
use crate::output::Output;
use crate::{memory, say};

/// That of the axes' names, such as `x\y`.
const CORNER_WIDTH: usize = 3;

/// A picture laid out in columns.
pub struct Drawing<'a> {
    picture: &'a Picture,
    across: Axis,
    /// Without counts, each point takes one character.
    has_counts: bool,
    colour: bool,
    /// Ends that are the plain corners need no letters.
    roles: BTreeSet<(Point, Role)>,
    label_width: usize,
    column_widths: Vec<usize>,
}

/// The width of the narrowest drawing of a window.
pub fn narrowest(window: &Window) -> u128 {
    label_width(window) as u128 + 2 * (u128::from(window.size().1) + 1)
}

fn label_width(window: &Window) -> usize {
    window.axes()[0].label_width().max(CORNER_WIDTH)
}

impl<'a> Drawing<'a> {
    /// `colour` adds ANSI escapes.
    pub fn new(picture: &'a Picture, has_counts: bool, colour: bool) -> Result<Self> {
        let window = &picture.window;
        let mut roles = picture.roles.clone();
        roles.retain(|&(_, role)| role == Role::Waypoint || !picture.is_corner_to_corner());
        let [_, across] = window.axes();
        let mut drawing = Self {
            picture,
            across,
            has_counts,
            colour,
            roles,
            label_width: label_width(window),
            column_widths: Vec::new(),
        };
        let columns = usize::try_from(window.size().1).unwrap_or(usize::MAX);
        memory::reserve(&mut drawing.column_widths, columns.saturating_add(1))?;
        for column in drawing.across.values.clone() {
            let width = if has_counts {
                drawing.widest(column)
            } else {
                1
            };
            drawing.column_widths.push(width);
        }
        Ok(drawing)
    }

    fn point(&self, row: i64, column: i64) -> Point {
        self.picture.window.turned([row, column]).into()
    }

    fn widest(&self, column: i64) -> usize {
        let Picture { survey, window, .. } = self.picture;
        let points = window.rows().map(|row| self.point(row, column));
        let counts = points.map(|(x, y)| survey.arrivals(x, y));
        let mut width = counts.max().unwrap_or_default().to_string().len();
        for &(point, _) in &self.roles {
            if window.turned(point.into())[1] == column {
                width = width.max(self.cell(point).0.len());
            }
        }
        width.max(self.across.label(column).to_string().len())
    }

    /// Each count has room for the brackets of a path on both sides.
    fn margins(&self) -> usize {
        1 + usize::from(self.has_counts)
    }

    /// The columns that the widest row takes.
    pub fn width(&self) -> usize {
        self.label_width
            + self
                .column_widths
                .iter()
                .map(|width| width + self.margins())
                .sum::<usize>()
            + self.margins()
            - 1
    }

    /// Writes the rows, a legend and a caption.
    pub fn write(&self, output: &Output) -> Result {
        let window = &self.picture.window;
        let [down, across] = window.axes();
        let heading = |column: i64| match self.has_counts {
            true => across.label(column),
            false => (across.label(column) % 10).abs(),
        };
        let corner = [down.name, across.name].join(if window.is_upright { "/" } else { "\\" });
        let headings = self.row(&corner, |column| {
            (heading(column).to_string(), Style::new().dimmed(), false)
        });
        if !window.is_upright {
            output.line(&headings)?;
        }
        for row in window.rows() {
            let cell = |column| self.cell(self.point(row, column));
            output.line(&self.row(&down.label(row).to_string(), cell))?;
        }
        if window.is_upright {
            output.line(&headings)?;
        }
        let language = self.picture.language();
        output.line(&match (self.has_counts, window.view.has_length) {
            (true, false) if self.picture.has_final_rules() => say!(
                language,
                "\nEach number counts the paths to its point that have broken no rule yet. Some rules apply only at the end.",
                "\n每个数是走到该点时还没有违反规则的路径数。有些规则要到终点才能判定。"
            ),
            (true, false) => say!(
                language,
                "\nEach number counts the paths to its point.",
                "\n每个数是从起点走到该点的路径数。"
            ),
            (true, true) => say!(
                language,
                "\nEach number counts the paths to its point, of all lengths up to the longest.",
                "\n每个数是从起点走到该点的路径数，包括不超过最大步数的各种步数。"
            ),
            (false, _) if window.is_upright => say!(
                language,
                "\nThe counts are too wide to show.\n+ reached",
                "\n路径数太长，显示不下。\n+ 可以到达"
            ),
            (false, _) => say!(
                language,
                "\nThe counts are too wide to show.\n+ reached   0 not reached",
                "\n路径数太长，显示不下。\n+ 可以到达   0 不能到达"
            ),
        })?;
        let legend = self.legend();
        if !legend.is_empty() {
            output.line(&legend.join("   "))?;
        }
        output.line(&self.picture.caption(&self.picture.total().to_string()))
    }

    fn legend(&self) -> Vec<String> {
        let explain =
            |symbol: &str, style, meaning| format!("{} {meaning}", self.paint(symbol, style));
        let (mut legend, language) = (Vec::new(), self.picture.language());
        for role in BTreeSet::from_iter(self.roles.iter().map(|&(_, role)| role)) {
            legend.push(explain(role.symbol(), role_style(), role.meaning(language)));
        }
        for mark in self.picture.marks() {
            legend.push(explain(mark.symbol(), style(mark), mark.meaning(language)));
        }
        if !self.picture.trail.is_empty() {
            let symbol = if self.has_counts { "[ ]" } else { "@" };
            legend.push(explain(
                symbol,
                trail_style(),
                say!(language, "the path", "所给的路径"),
            ));
        }
        legend
    }

    /// A point's text, its style, and whether it is in brackets.
    fn cell(&self, point: Point) -> (String, Style, bool) {
        let count = self.picture.survey.arrivals(point.0, point.1);
        let on_trail = self.picture.is_on_trail(point);
        let (text, style) = match self.picture.mark(point) {
            Some(mark) => (mark.symbol().to_owned(), style(mark)),
            None if on_trail && self.has_counts => (count.to_string(), trail_style()),
            None if on_trail => ("@".to_owned(), trail_style()),
            // Zeros would hide the shape of the paths.
            None if self.picture.window.is_upright && count.bits() == 0 => {
                (String::new(), Style::new())
            }
            None if self.has_counts || count.bits() == 0 => (count.to_string(), Style::new()),
            None => ("+".to_owned(), Style::new()),
        };
        let roles = (self.roles).range((point, Role::Start)..=(point, Role::Waypoint));
        let letters: String = roles.map(|(_, role)| role.symbol()).collect();
        let (text, style) = match self.has_counts {
            _ if letters.is_empty() => (text, style),
            true => (
                format!("{letters}:{}", if text.is_empty() { "0" } else { &text }),
                role_style(),
            ),
            false => (letters[..1].to_owned(), role_style()),
        };
        (text, style, on_trail && self.has_counts)
    }

    fn row(&self, label: &str, cell: impl Fn(i64) -> (String, Style, bool)) -> String {
        let mut row = self.paint(
            &format!("{label:>0$}", self.label_width),
            Style::new().dimmed(),
        );
        row += &" ".repeat(self.margins() - 1);
        for (column, width) in self.across.values.clone().zip(&self.column_widths) {
            let (text, style, in_brackets) = cell(column);
            row += &" ".repeat(width - text.len());
            let painted = self.paint(&text, style);
            row += &match in_brackets {
                true => format!("[{painted}]"),
                false => format!(" {painted}{}", " ".repeat(self.margins() - 1)),
            };
        }
        row.trim_end().to_owned()
    }

    fn paint(&self, text: &str, style: Style) -> String {
        if self.colour {
            format!("{style}{text}{style:#}")
        } else {
            text.to_owned()
        }
    }
}

fn style(mark: Mark) -> Style {
    match mark {
        Mark::Knight => AnsiColor::Red.on_default().bold(),
        Mark::Attacked => AnsiColor::Red.on_default(),
        Mark::Wall => AnsiColor::Yellow.on_default(),
        Mark::Outside | Mark::PastLines => Style::new().dimmed(),
    }
}

fn trail_style() -> Style {
    AnsiColor::Green.on_default().bold()
}

fn role_style() -> Style {
    AnsiColor::Cyan.on_default().bold()
}
