//! A picture as a figure, with each point shaded by the share of all paths that visit it.
//!
//! Only numbers and fixed words go into it, so nothing needs escaping.

use latpath::BigUint;
use num_traits::ToPrimitive;

use super::scene::{Mark, Picture};

/// The largest n or m. Beyond it a point is a few pixels and the file many megabytes.
pub const LARGEST_SIDE: u64 = 200;

/// The grid is at most about this many pixels across.
const GRID_PIXELS: f64 = 1000.0;
const LEFT: f64 = 52.0;
const TOP: f64 = 76.0;
const LEGEND_PIXELS: f64 = 500.0;

/// The width of a digit, as a share of the font size, in a wide sans-serif font.
const DIGIT_WIDTH: f64 = 0.64;
const SMALLEST_FONT: f64 = 7.0;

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
        Mark::Outside => ("#dedbd5", "#77726a"),
    }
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
    total: BigUint,
    /// The side of a point's square.
    cell: f64,
}

/// The figure of a board with sides up to [`LARGEST_SIDE`].
pub fn draw(picture: &Picture) -> String {
    let counts = picture.points().map(|(x, y)| picture.survey.paths_to(x, y));
    let digits = counts.max().unwrap_or_default().to_string().len() as f64;
    let room = GRID_PIXELS / (picture.n.max(picture.m) + 1) as f64;
    let cell = (digits * 13.0 * DIGIT_WIDTH + 10.0)
        .clamp(40.0, 90.0)
        .min(room)
        .max(5.0)
        .floor();
    let figure = Figure {
        picture,
        total: picture.total(),
        cell,
    };

    let total = figure.total.to_string();
    let caption = picture.caption(&match total.len() {
        ..=30 => total,
        len => format!("{}…{} ({len} digits)", &total[..8], &total[len - 8..]),
    });
    let (right, bottom) = figure.corner(picture.n + 1, picture.m + 1);
    let caption_pixels = caption.chars().count() as f64 * 16.0 * DIGIT_WIDTH;
    let width = (right.max(LEFT + LEGEND_PIXELS).max(LEFT + caption_pixels) + 24.0).ceil();
    let height = bottom + 116.0;
    let (squares, labels): (String, String) =
        picture.points().map(|(x, y)| figure.point(x, y)).unzip();
    let edge = if cell >= 12.0 { 0.5 } else { 0.0 };
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' viewBox='0 0 {width} {height}' \
         font-family='sans-serif'>\n<title>{caption}</title>\n\
         <rect width='{width}' height='{height}' fill='white'/>\n{}{}\
         <g stroke='#c4cbd4' stroke-width='{edge}' shape-rendering='crispEdges'>\n{squares}</g>\n\
         <path d='M{LEFT} {TOP}H{right}V{bottom}H{LEFT}Z' fill='none' stroke='{GREY}'/>\n{}{labels}{}{}</svg>\n",
        text(LEFT, 24.0, 16.0, INK, "start", &caption),
        figure.axes(),
        figure.trail(),
        colour_scale(bottom + 24.0),
        figure.legend(bottom + 84.0),
    )
}

impl Figure<'_> {
    /// The left and top of a point's square.
    fn corner(&self, x: u64, y: u64) -> (f64, f64) {
        (LEFT + y as f64 * self.cell, TOP + x as f64 * self.cell)
    }

    fn centre(&self, x: u64, y: u64) -> (f64, f64) {
        let (left, top) = self.corner(x, y);
        (left + self.cell / 2.0, top + self.cell / 2.0)
    }

    /// A point's square, and its count or symbol if that fits.
    fn point(&self, x: u64, y: u64) -> (String, String) {
        let survey = &self.picture.survey;
        let through = survey.paths_through(x, y);
        let (fill, ink, words) = match self.picture.mark(x, y) {
            Some(mark) => (
                colours(mark).0.to_owned(),
                colours(mark).1,
                mark.symbol().to_owned(),
            ),
            None if through.bits() == 0 => {
                ("white".to_owned(), GREY, survey.paths_to(x, y).to_string())
            }
            None => {
                let share =
                    ((through << 20u8) / &self.total).to_f64().unwrap_or(0.0) / f64::from(1 << 20);
                (
                    shade(share.sqrt()),
                    if share > 0.42 { "white" } else { INK },
                    survey.paths_to(x, y).to_string(),
                )
            }
        };
        let size = ((self.cell - 4.0) / (DIGIT_WIDTH * words.len() as f64))
            .min(13.0)
            .min(self.cell * 0.7)
            .floor();
        let ((left, top), (middle_x, middle_y)) = (self.corner(x, y), self.centre(x, y));
        let label = |ink| text(middle_x, middle_y, size, ink, "middle", &words);
        let label = (size >= SMALLEST_FONT).then(|| match self.picture.is_on_trail(x, y) {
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

    fn axes(&self) -> String {
        let Picture { n, m, origin, .. } = *self.picture;
        let every = [1, 2, 5, 10]
            .into_iter()
            .find(|&every| every as f64 * self.cell >= 26.0)
            .unwrap_or(10);
        let labelled =
            |last: u64| (0..=last).filter(move |index| (index + origin).is_multiple_of(every));
        let label = |x, y, anchor, index: u64| {
            text(x, y, 11.0, GREY, anchor, &(index + origin).to_string())
        };
        let rows = labelled(n).map(|x| label(LEFT - 7.0, self.centre(x, 0).1, "end", x));
        let columns = labelled(m).map(|y| label(self.centre(0, y).0, TOP - 11.0, "middle", y));
        let names = [
            text(LEFT, TOP - 28.0, 11.0, GREY, "start", "y →"),
            text(6.0, TOP - 11.0, 11.0, GREY, "start", "x ↓"),
        ];
        rows.chain(columns).chain(names).collect()
    }

    fn trail(&self) -> String {
        let points = self.picture.trail.iter().map(|&(x, y)| self.centre(x, y));
        let points: Vec<String> = points.map(|(x, y)| format!("{x},{y}")).collect();
        if points.is_empty() {
            return String::new();
        }
        format!(
            "<polyline points='{}' fill='none' stroke='{TRAIL}' stroke-width='{:.1}' \
             stroke-linejoin='round' stroke-linecap='round'/>\n",
            points.join(" "),
            (self.cell * 0.4).min(16.0),
        )
    }

    fn legend(&self, top: f64) -> String {
        let marks = self
            .picture
            .marks()
            .into_iter()
            .map(|mark| (colours(mark), mark.symbol(), mark.meaning()));
        let trail = (!self.picture.trail.is_empty()).then_some(((TRAIL, INK), "", "the path"));
        let (mut legend, mut left) = (String::new(), LEFT);
        for ((fill, ink), symbol, meaning) in marks.chain(trail) {
            legend += &square(left, top, 16.0, fill);
            legend += &text(left + 8.0, top + 8.0, 11.0, ink, "middle", symbol);
            legend += &text(left + 21.0, top + 8.0, 12.0, INK, "start", meaning);
            left += 34.0 + (meaning.len() as f64 * 6.5).ceil();
        }
        legend
    }
}

fn colour_scale(top: f64) -> String {
    let (left, length, bar) = (LEFT + 56.0, 260.0, top + 12.0);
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
        "{}<linearGradient id='share'>{}</linearGradient>\n\
         <rect x='{LEFT}' y='{bar}' width='28' height='14' fill='white' stroke='#c4cbd4'/>\n{}\
         <rect x='{left}' y='{bar}' width='{length}' height='14' fill='url(#share)'/>\n{}",
        text(
            LEFT,
            top,
            12.0,
            INK,
            "start",
            "Number: paths to the point. Colour: share of all paths that pass through it."
        ),
        stops.concat(),
        text(LEFT + 14.0, bar + 26.0, 11.0, GREY, "middle", "none"),
        [1.0, 10.0, 25.0, 50.0, 100.0].map(tick).concat(),
    )
}
