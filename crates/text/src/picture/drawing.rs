//! A picture as text. Colour only repeats what the characters already say.

use anstyle::{AnsiColor, Style};

use super::scene::{Mark, Picture};
use crate::error::Result;
use crate::output::Output;

const CORNER: &str = "x\\y";

/// A picture laid out in columns.
pub struct Drawing<'a> {
    picture: &'a Picture,
    /// Without counts, each point takes one character.
    has_counts: bool,
    colour: bool,
    label_width: usize,
    column_widths: Vec<usize>,
}

/// The width of the narrowest drawing of a board.
pub fn narrowest((n, m): (u64, u64), origin: u64) -> u64 {
    label_width(n + origin) as u64 + 2 * (m + 1)
}

fn label_width(last_row: u64) -> usize {
    last_row.to_string().len().max(CORNER.len())
}

impl<'a> Drawing<'a> {
    /// `colour` adds ANSI escapes.
    pub fn new(picture: &'a Picture, has_counts: bool, colour: bool) -> Self {
        let widest = |y: u64| {
            let largest = (0..=picture.n)
                .map(|x| picture.survey.paths_to(x, y))
                .max()
                .unwrap_or_default();
            largest.max((y + picture.origin).into()).to_string().len()
        };
        Self {
            picture,
            has_counts,
            colour,
            label_width: label_width(picture.n + picture.origin),
            column_widths: (0..=picture.m)
                .map(|y| if has_counts { widest(y) } else { 1 })
                .collect(),
        }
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
        let Picture { n, origin, .. } = *self.picture;
        let heading = |y: u64| {
            if self.has_counts {
                y + origin
            } else {
                (y + origin) % 10
            }
        };
        output.line(&self.row(CORNER, |y| {
            (heading(y).to_string(), Style::new().dimmed(), false)
        }))?;
        for x in 0..=n {
            output.line(&self.row(&(x + origin).to_string(), |y| self.cell(x, y)))?;
        }
        let explain =
            |symbol: &str, style, meaning| format!("{} {meaning}", self.paint(symbol, style));
        let mut legend = vec![match self.has_counts {
            true => "Each number counts the paths to its point.".to_owned(),
            false => "The counts are too wide to show.\n+ reached   0 not reached".to_owned(),
        }];
        let marks = self.picture.marks().into_iter();
        let mut marks: Vec<_> = marks
            .map(|mark| explain(mark.symbol(), style(mark), mark.meaning()))
            .collect();
        if !self.picture.trail.is_empty() {
            marks.push(explain(
                if self.has_counts { "[ ]" } else { "@" },
                trail_style(),
                "the path",
            ));
        }
        legend.extend((!marks.is_empty()).then(|| marks.join("   ")));
        output.line(&format!("\n{}", legend.join("\n")))?;
        output.line(&self.picture.caption(&self.picture.total().to_string()))
    }

    /// A point's text, its style, and whether it is in brackets.
    fn cell(&self, x: u64, y: u64) -> (String, Style, bool) {
        let (count, on_trail) = (
            self.picture.survey.paths_to(x, y),
            self.picture.is_on_trail(x, y),
        );
        let (text, style) = match self.picture.mark(x, y) {
            Some(mark) => (mark.symbol().to_owned(), style(mark)),
            None if on_trail => (
                if self.has_counts {
                    count.to_string()
                } else {
                    "@".to_owned()
                },
                trail_style(),
            ),
            None if self.has_counts || count.bits() == 0 => (count.to_string(), Style::new()),
            None => ("+".to_owned(), Style::new()),
        };
        (text, style, on_trail && self.has_counts)
    }

    fn row(&self, label: &str, cell: impl Fn(u64) -> (String, Style, bool)) -> String {
        let mut row = self.paint(
            &format!("{label:>0$}", self.label_width),
            Style::new().dimmed(),
        );
        row += &" ".repeat(self.margins() - 1);
        for (y, width) in (0..).zip(&self.column_widths) {
            let (text, style, in_brackets) = cell(y);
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
        Mark::Outside => Style::new().dimmed(),
    }
}

fn trail_style() -> Style {
    AnsiColor::Green.on_default().bold()
}
