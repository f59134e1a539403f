//! A picture as a figure, with each point shaded by the share of all paths that visit it. An upright one
//! shades its steps instead.
//!
//! Only numbers and fixed words go into it, so nothing needs escaping.

mod legend;
mod mountains;
mod shapes;

use latpath::{Board, Options};

use super::scene::{Axis, Picture, Point};
use crate::error::Result;
use crate::{say, text_width};
use legend::{LEGEND_PIXELS, legend};
use shapes::{
    GREY, INK, LEFT, TRAIL, colours, frame, frame_colour, haloed, shade, share, square, text,
};

/// The largest height or width, in steps. Beyond it a point is a few pixels and the file many megabytes.
pub const LARGEST_SIDE: u64 = 200;

/// The grid is at most about this many pixels across.
const GRID_PIXELS: f64 = 1000.0;
const TOP: f64 = 76.0;

/// The width of a digit, as a share of the font size, in a wide sans-serif font.
const DIGIT_WIDTH: f64 = 0.64;
const SMALLEST_FONT: f64 = 7.0;
const AXIS_FONT: f64 = 11.0;

/// A frame stays this large around a smaller square.
const SMALLEST_FRAME: f64 = 13.0;

/// A square of this size has room for a letter in its corner.
const LETTERED_CELL: f64 = 36.0;

struct Figure<'a> {
    picture: &'a Picture,
    /// The side of a point's square.
    cell: f64,
    /// Where the grid starts, after the labels of its rows.
    left: f64,
}

/// The figure of a board's picture, whose window has sides up to [`LARGEST_SIDE`].
pub fn draw(picture: &Picture, board: &Board, options: &Options) -> Result<String> {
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
    let [down, across] = window.axes();
    let left = LEFT.max(label_pixels(&down) + 12.0);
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
    let overhang = (label_pixels(&across) - cell).max(0.0) / 2.0;
    let width = ((right + overhang).max(LEFT + LEGEND_PIXELS.max(caption_pixels)) + 24.0).ceil();
    let (legend, legend_bottom) = legend(
        picture,
        bottom + if window.is_upright { 48.0 } else { 24.0 },
    );
    let height = legend_bottom + 16.0;
    let part = if window.is_upright {
        Figure::dot
    } else {
        Figure::point
    };
    let (shapes, labels): (String, String) =
        window.points().map(|point| part(&figure, point)).unzip();
    let edge = if cell >= 12.0 { 0.5 } else { 0.0 };
    let ground = match window.is_upright {
        true => format!(
            "<path d='M{left} {TOP}V{bottom}H{right}' fill='none' stroke='{GREY}'/>\n{shapes}{}",
            figure.segments(board, options)?
        ),
        false => format!(
            "<g stroke='#c4cbd4' stroke-width='{edge}' shape-rendering='crispEdges'>\n{shapes}</g>\n\
             <path d='M{left} {TOP}H{right}V{bottom}H{left}Z' fill='none' stroke='{GREY}'/>\n"
        ),
    };
    Ok(format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' viewBox='0 0 {width} {height}' \
         font-family='sans-serif'>\n<title>{caption}</title>\n\
         <rect width='{width}' height='{height}' fill='white'/>\n{}{}{ground}{}{}{labels}{legend}</svg>\n",
        text(LEFT, 24.0, 16.0, INK, "start", &caption),
        figure.axes([right, bottom]),
        figure.trail(),
        figure.roles(),
    ))
}

fn label_pixels(axis: &Axis) -> f64 {
    (axis.label_width() as f64 * AXIS_FONT * DIGIT_WIDTH).ceil()
}

impl Figure<'_> {
    /// The left and top of a point's square.
    fn corner(&self, point: Point) -> (f64, f64) {
        let window = &self.picture.window;
        let ([row, column], [down, across]) = (window.turned(point.into()), window.axes());
        let top = if window.is_upright {
            down.values.end()
        } else {
            down.values.start()
        };
        let (row, column) = (row.abs_diff(*top), column - across.values.start());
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
                let share = share(&visits, survey.total());
                let ink = if share > 0.42 { "white" } else { INK };
                (shade(share.sqrt()), ink, count())
            }
        };
        let size = ((self.cell - 4.0) / (DIGIT_WIDTH * words.len() as f64))
            .min(13.0)
            .min(self.cell * 0.7)
            .floor();
        let ((left, top), (middle_x, middle_y)) = (self.corner(point), self.centre(point));
        let label = |ink: &str| text(middle_x, middle_y, size, ink, "middle", &words);
        let label = (size >= SMALLEST_FONT).then(|| match self.picture.is_on_trail(point) {
            true => haloed(label, INK, TRAIL),
            false => label(ink),
        });
        (
            square(left, top, self.cell, &fill),
            label.unwrap_or_default(),
        )
    }

    /// The coordinates to label, which are round and at least `pixels` apart.
    fn labelled(&self, axis: &Axis, pixels: f64) -> Vec<i64> {
        let mut gaps = [1, 2, 5, 10, 20].into_iter();
        let every = (gaps.find(|&every| every as f64 * self.cell >= pixels)).unwrap_or(50);
        let is_round = |coordinate: &i64| axis.label(*coordinate) % every == 0;
        let mut labelled = Vec::from_iter(axis.values.clone().filter(is_round));
        if labelled.is_empty() {
            labelled.push(*axis.values.start());
        }
        labelled
    }

    fn axes(&self, [right, bottom]: [f64; 2]) -> String {
        let window = &self.picture.window;
        let ([down, across], mut axes) = (window.axes(), String::new());
        let centre = |row, column| self.centre(window.turned([row, column]).into());
        let label = |x, y, anchor, words: String| text(x, y, AXIS_FONT, GREY, anchor, &words);
        for row in self.labelled(&down, 26.0) {
            let (_, middle) = centre(row, *across.values.start());
            axes += &label(self.left - 7.0, middle, "end", down.label(row).to_string());
        }
        let height = if window.is_upright {
            bottom + 12.0
        } else {
            TOP - 11.0
        };
        for column in self.labelled(&across, (label_pixels(&across) + 4.0).max(26.0)) {
            let (middle, _) = centre(*down.values.start(), column);
            axes += &label(middle, height, "middle", across.label(column).to_string());
        }
        let (x, y, anchor, arrow) = match window.is_upright {
            true => (right, bottom + 27.0, "end", '↑'),
            false => (self.left, TOP - 28.0, "start", '↓'),
        };
        axes += &label(x, y, anchor, format!("{} →", across.name));
        axes + &label(6.0, TOP - 11.0, "start", format!("{} {arrow}", down.name))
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
        if self.picture.window.is_upright {
            width = (self.cell / 5.0).clamp(2.5, 7.0);
        } else if trail.windows(2).any(is_jump) {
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
}
