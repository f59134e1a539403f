//! A picture as a figure, with each point shaded by the share of all paths that visit it.
//!
//! Only numbers and fixed words go into it, so nothing needs escaping.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use num_traits::ToPrimitive;

use super::scene::{Mark, Picture, Point, Role};
use crate::{Language, say, text_width};

/// The largest height or width, in steps. Beyond it a point is a few pixels and the file many megabytes.
pub const LARGEST_SIDE: u64 = 200;

/// The grid is at most about this many pixels across.
const GRID_PIXELS: f64 = 1000.0;
const LEFT: f64 = 52.0;
const TOP: f64 = 76.0;
const LEGEND_PIXELS: f64 = 500.0;

/// The width of a digit, as a share of the font size, in a wide sans-serif font.
const DIGIT_WIDTH: f64 = 0.64;
const SMALLEST_FONT: f64 = 7.0;
const AXIS_FONT: f64 = 11.0;

/// A frame stays this large around a smaller square.
const SMALLEST_FRAME: f64 = 13.0;

/// A square of this size has room for a letter in its corner.
const LETTERED_CELL: f64 = 36.0;

/// From few paths to all of them.
const SCALE: [[f64; 3]; 3] = [
    [232.0, 242.0, 252.0],
    [107.0, 174.0, 214.0],
    [8.0, 48.0, 107.0],
];
const INK: &str = "#1c2430";
const GREY: &str = "#5b6470";
const TRAIL: &str = "#f59f00";

/// A mark's fill and the colour of its symbol.
fn colours(mark: Mark) -> (&'static str, &'static str) {
    match mark {
        Mark::Knight => ("#b3261e", "white"),
        Mark::Attacked => ("#f6b8b2", "#b3261e"),
        Mark::Wall => ("#3d3a36", "white"),
        Mark::Outside | Mark::PastLines => ("#dedbd5", "#77726a"),
    }
}

fn frame_colour(role: Role) -> &'static str {
    ["#12a150", "#e0218a", "#9b5de5"][role as usize]
}

/// A square's outline, within its edge.
fn frame(left: f64, top: f64, side: f64, role: Role) -> String {
    let (x, y, side, colour) = (left + 1.5, top + 1.5, side - 3.0, frame_colour(role));
    format!(
        "<rect x='{x}' y='{y}' width='{side}' height='{side}' fill='none' stroke='{colour}' stroke-width='3'/>\n"
    )
}

/// Shares thin out as boards grow, so the scale is their square root.
fn shade(place: f64) -> String {
    let half = usize::from(place > 0.5);
    let (from, to, along) = (SCALE[half], SCALE[half + 1], 2.0 * place - half as f64);
    let [red, green, blue] = std::array::from_fn(|channel| {
        (from[channel] + (to[channel] - from[channel]) * along) as u8
    });
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn square(left: f64, top: f64, side: f64, fill: &str) -> String {
    format!("<rect x='{left}' y='{top}' width='{side}' height='{side}' fill='{fill}'/>\n")
}

/// Text whose middle is at height `y`.
fn text(x: f64, y: f64, size: f64, fill: &str, anchor: &str, words: &str) -> String {
    let baseline = y + 0.35 * size;
    format!(
        "<text x='{x}' y='{baseline:.1}' font-size='{size}' fill='{fill}' text-anchor='{anchor}'>{words}</text>\n"
    )
}

struct Figure<'a> {
    picture: &'a Picture,
    /// The side of a point's square.
    cell: f64,
    /// Where the grid starts, after the labels of its rows.
    left: f64,
}

/// The figure of a window with sides up to [`LARGEST_SIDE`].
pub fn draw(picture: &Picture) -> String {
    let Picture { survey, window, .. } = picture;
    let counts = window.points().map(|(x, y)| survey.arrivals(x, y));
    let digits = counts.max().unwrap_or_default().to_string().len() as f64;
    let (rows, columns) = window.size();
    let room = GRID_PIXELS / (rows.max(columns) + 1) as f64;
    let cell = (digits * 13.0 * DIGIT_WIDTH + 10.0)
        .clamp(40.0, 90.0)
        .min(room)
        .max(5.0)
        .floor();
    let left = LEFT.max(label_pixels(picture, &window.rows) + 12.0);
    let figure = Figure {
        picture,
        cell,
        left,
    };

    let total = picture.total().to_string();
    let caption = picture.caption(&match total.len() {
        ..=30 => total,
        len => {
            let (start, end) = (&total[..8], &total[len - 8..]);
            say!(
                picture.language(),
                "{start}…{end} ({len} digits)",
                "{start}…{end}（{len} 位）"
            )
        }
    });
    let right = left + (columns + 1) as f64 * cell;
    let bottom = TOP + (rows + 1) as f64 * cell;
    let caption_pixels = text_width(&caption) as f64 * 16.0 * DIGIT_WIDTH;
    let overhang = (label_pixels(picture, &window.columns) - cell).max(0.0) / 2.0;
    let width = ((right + overhang).max(LEFT + LEGEND_PIXELS.max(caption_pixels)) + 24.0).ceil();
    let (legend, legend_bottom) = figure.legend(bottom + 24.0);
    let height = legend_bottom + 16.0;
    let (squares, labels): (String, String) =
        window.points().map(|point| figure.point(point)).unzip();
    let edge = if cell >= 12.0 { 0.5 } else { 0.0 };
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' viewBox='0 0 {width} {height}' \
         font-family='sans-serif'>\n<title>{caption}</title>\n\
         <rect width='{width}' height='{height}' fill='white'/>\n{}{}\
         <g stroke='#c4cbd4' stroke-width='{edge}' shape-rendering='crispEdges'>\n{squares}</g>\n\
         <path d='M{left} {TOP}H{right}V{bottom}H{left}Z' fill='none' stroke='{GREY}'/>\n{}{}{labels}{legend}</svg>\n",
        text(LEFT, 24.0, 16.0, INK, "start", &caption),
        figure.axes(),
        figure.trail(),
        figure.roles(),
    )
}

fn label_pixels(picture: &Picture, range: &RangeInclusive<i64>) -> f64 {
    (picture.window.label_width(range) as f64 * AXIS_FONT * DIGIT_WIDTH).ceil()
}

impl Figure<'_> {
    /// The left and top of a point's square.
    fn corner(&self, (x, y): Point) -> (f64, f64) {
        let window = &self.picture.window;
        let (row, column) = (x - window.rows.start(), y - window.columns.start());
        (
            self.left + column as f64 * self.cell,
            TOP + row as f64 * self.cell,
        )
    }

    fn centre(&self, point: Point) -> (f64, f64) {
        let (left, top) = self.corner(point);
        (left + self.cell / 2.0, top + self.cell / 2.0)
    }

    /// A point's square, and its count or symbol if that fits.
    fn point(&self, point @ (x, y): Point) -> (String, String) {
        let survey = &self.picture.survey;
        let (visits, count) = (survey.visits(x, y), || survey.arrivals(x, y).to_string());
        let (fill, ink, words) = match self.picture.mark(point) {
            Some(mark) => (
                colours(mark).0.to_owned(),
                colours(mark).1,
                mark.symbol().to_owned(),
            ),
            None if visits.bits() == 0 => ("white".to_owned(), GREY, count()),
            None => {
                // Paths that come back may visit a point more than once each.
                let total = survey.total();
                let scaled = (visits.min(total.clone()) << 20u8) / total;
                let share = scaled.to_f64().unwrap_or(0.0) / f64::from(1 << 20);
                let ink = if share > 0.42 { "white" } else { INK };
                (shade(share.sqrt()), ink, count())
            }
        };
        let size = ((self.cell - 4.0) / (DIGIT_WIDTH * words.len() as f64))
            .min(13.0)
            .min(self.cell * 0.7)
            .floor();
        let ((left, top), (middle_x, middle_y)) = (self.corner(point), self.centre(point));
        let label = |ink| text(middle_x, middle_y, size, ink, "middle", &words);
        let label = (size >= SMALLEST_FONT).then(|| match self.picture.is_on_trail(point) {
            // A halo keeps a count legible where it is wider than the path.
            true => format!(
                "<g stroke='{TRAIL}' stroke-width='5' stroke-linejoin='round'>{}</g>{}",
                label(TRAIL),
                label(INK)
            ),
            false => label(ink),
        });
        (
            square(left, top, self.cell, &fill),
            label.unwrap_or_default(),
        )
    }

    /// The coordinates to label, which are round and at least `pixels` apart.
    fn labelled(&self, range: &RangeInclusive<i64>, pixels: f64) -> Vec<i64> {
        let mut gaps = [1, 2, 5, 10, 20].into_iter();
        let every = (gaps.find(|&every| every as f64 * self.cell >= pixels)).unwrap_or(50);
        let is_round = |coordinate: &i64| self.picture.window.label(*coordinate) % every == 0;
        let mut labelled = Vec::from_iter(range.clone().filter(is_round));
        if labelled.is_empty() {
            labelled.push(*range.start());
        }
        labelled
    }

    fn axes(&self) -> String {
        let window = &self.picture.window;
        let label = |x, y, anchor, coordinate| {
            let words = window.label(coordinate).to_string();
            text(x, y, AXIS_FONT, GREY, anchor, &words)
        };
        let mut axes = String::new();
        for x in self.labelled(&window.rows, 26.0) {
            let (_, middle) = self.centre((x, *window.columns.start()));
            axes += &label(self.left - 7.0, middle, "end", x);
        }
        let pixels = (label_pixels(self.picture, &window.columns) + 4.0).max(26.0);
        for y in self.labelled(&window.columns, pixels) {
            let (middle, _) = self.centre((*window.rows.start(), y));
            axes += &label(middle, TOP - 11.0, "middle", y);
        }
        axes += &text(self.left, TOP - 28.0, AXIS_FONT, GREY, "start", "y →");
        axes + &text(6.0, TOP - 11.0, AXIS_FONT, GREY, "start", "x ↓")
    }

    fn trail(&self) -> String {
        let trail = &self.picture.trail;
        if trail.is_empty() {
            return String::new();
        }
        let centres = || trail.iter().map(|&point| self.centre(point));
        let points = Vec::from_iter(centres().map(|(x, y)| format!("{x},{y}"))).join(" ");
        let is_jump =
            |step: &[Point]| (step[0].0.abs_diff(step[1].0)).max(step[0].1.abs_diff(step[1].1)) > 1;
        // A step that jumps must not hide the points under it, and must show where it lands.
        let (mut width, mut landings) = ((self.cell * 0.4).min(16.0), String::new());
        if trail.windows(2).any(is_jump) {
            let radius = width * 0.75;
            for (x, y) in centres() {
                landings +=
                    &format!("<circle cx='{x}' cy='{y}' r='{radius:.1}' fill='{TRAIL}'/>\n");
            }
            width = (width / 5.0).max(1.0);
        }
        format!(
            "<polyline points='{points}' fill='none' stroke='{TRAIL}' stroke-width='{width:.1}' \
             stroke-linejoin='round' stroke-linecap='round'/>\n{landings}"
        )
    }

    /// Frames the ends and the waypoints. A point with several roles has a frame in a frame.
    fn roles(&self) -> String {
        let (mut frames, mut before) = (String::new(), None);
        let mut depth = 0.0;
        for &(point, role) in &self.picture.roles {
            depth = if before.replace(point) == Some(point) {
                depth + 1.0
            } else {
                0.0
            };
            let (x, y) = self.centre(point);
            let side = self.cell.max(SMALLEST_FRAME) + 6.0 * depth;
            frames += &frame(x - side / 2.0, y - side / 2.0, side, role);
            if self.cell >= LETTERED_CELL {
                let (left, top) = self.corner(point);
                let left = left + 12.0 * depth;
                frames += &square(left, top, 12.0, frame_colour(role));
                frames += &text(
                    left + 6.0,
                    top + 6.0,
                    10.0,
                    "white",
                    "middle",
                    role.symbol(),
                );
            }
        }
        frames
    }

    /// What the numbers, colours, frames and marks mean, and the height at which that ends.
    fn legend(&self, mut top: f64) -> (String, f64) {
        let Picture { survey, window, .. } = self.picture;
        let language = self.picture.language();
        let number = match window.view.has_length {
            true => say!(
                language,
                "Number: paths to the point, of all lengths up to the longest.",
                "数字：到该点的路径数，包括不超过最大步数的各种步数。"
            ),
            false => say!(
                language,
                "Number: paths to the point.",
                "数字：到该点的路径数。"
            ),
        };
        let colour = match survey.has_returns() {
            true => say!(
                language,
                "Colour: visits per path, where 100% is one or more.",
                "颜色：平均每条路径经过的次数，100% 表示至少一次。"
            ),
            false => say!(
                language,
                "Colour: share of all paths that pass through it.",
                "颜色：经过该点的路径占全部路径的比例。"
            ),
        };
        let mut legend = String::new();
        for line in [number, colour] {
            legend += &text(LEFT, top, 12.0, INK, "start", &line);
            top += 17.0;
        }
        legend += &colour_scale(top - 5.0, language);
        top += 43.0;

        let mut swatches = Vec::new();
        for role in BTreeSet::from_iter(self.picture.roles.iter().map(|&(_, role)| role)) {
            swatches.push((
                (frame_colour(role), "white"),
                role.symbol(),
                role.meaning(language),
            ));
        }
        for mark in self.picture.marks() {
            swatches.push((colours(mark), mark.symbol(), mark.meaning(language)));
        }
        if !self.picture.trail.is_empty() {
            swatches.push(((TRAIL, INK), "", say!(language, "the path", "所给的路径")));
        }
        let mut left = LEFT;
        for ((fill, ink), symbol, meaning) in swatches {
            let pixels = 34.0 + (text_width(&meaning) as f64 * 6.5).ceil();
            if left + pixels > LEFT + LEGEND_PIXELS {
                (left, top) = (LEFT, top + 24.0);
            }
            legend += &square(left, top, 16.0, fill);
            legend += &text(left + 8.0, top + 8.0, 11.0, ink, "middle", symbol);
            legend += &text(left + 21.0, top + 8.0, 12.0, INK, "start", &meaning);
            left += pixels;
        }
        (legend, top + 16.0)
    }
}

fn colour_scale(bar: f64, language: Language) -> String {
    let (left, length) = (LEFT + 56.0, 260.0);
    let stops = [0.0, 0.5, 1.0]
        .map(|place| format!("<stop offset='{place}' stop-color='{}'/>", shade(place)));
    let tick = |percent: f64| {
        text(
            (left + length * percent.sqrt() / 10.0).round(),
            bar + 26.0,
            11.0,
            GREY,
            "middle",
            &format!("{percent}%"),
        )
    };
    format!(
        "<linearGradient id='share'>{}</linearGradient>\n\
         <rect x='{LEFT}' y='{bar}' width='28' height='14' fill='white' stroke='#c4cbd4'/>\n{}\
         <rect x='{left}' y='{bar}' width='{length}' height='14' fill='url(#share)'/>\n{}",
        stops.concat(),
        text(
            LEFT + 14.0,
            bar + 26.0,
            11.0,
            GREY,
            "middle",
            &say!(language, "none", "无")
        ),
        [1.0, 10.0, 25.0, 50.0, 100.0].map(tick).concat(),
    )
}
