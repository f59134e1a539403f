//! The colours and the small shapes that figures are made of.

use latpath::BigUint;
use num_traits::ToPrimitive;

use crate::picture::scene::{Mark, Role};

/// The least distance from the left edge to the grid.
pub const LEFT: f64 = 52.0;
/// From few paths to all of them.
const SCALE: [[f64; 3]; 3] = [
    [232.0, 242.0, 252.0],
    [107.0, 174.0, 214.0],
    [8.0, 48.0, 107.0],
];
pub const INK: &str = "#1c2430";
pub const GREY: &str = "#5b6470";
pub const TRAIL: &str = "#f59f00";

/// A mark's fill and the colour of its symbol.
pub fn colours(mark: Mark) -> (&'static str, &'static str) {
    match mark {
        Mark::Knight => ("#b3261e", "white"),
        Mark::Attacked => ("#f6b8b2", "#b3261e"),
        Mark::Wall => ("#3d3a36", "white"),
        Mark::Outside | Mark::PastLines => ("#dedbd5", "#77726a"),
    }
}

pub fn frame_colour(role: Role) -> &'static str {
    ["#12a150", "#e0218a", "#9b5de5"][role as usize]
}

/// A square's outline, within its edge.
pub fn frame(left: f64, top: f64, side: f64, role: Role) -> String {
    let (x, y, side, colour) = (left + 1.5, top + 1.5, side - 3.0, frame_colour(role));
    format!(
        "<rect x='{x}' y='{y}' width='{side}' height='{side}' fill='none' stroke='{colour}' stroke-width='3'/>\n"
    )
}

/// Shares thin out as boards grow, so the scale is their square root.
pub fn shade(place: f64) -> String {
    let half = usize::from(place > 0.5);
    let (from, to, along) = (SCALE[half], SCALE[half + 1], 2.0 * place - half as f64);
    let [red, green, blue] = std::array::from_fn(|channel| {
        (from[channel] + (to[channel] - from[channel]) * along) as u8
    });
    format!("#{red:02x}{green:02x}{blue:02x}")
}

pub fn square(left: f64, top: f64, side: f64, fill: &str) -> String {
    format!("<rect x='{left}' y='{top}' width='{side}' height='{side}' fill='{fill}'/>\n")
}

/// Text whose middle is at height `y`.
pub fn text(x: f64, y: f64, size: f64, fill: &str, anchor: &str, words: &str) -> String {
    let baseline = y + 0.35 * size;
    format!(
        "<text x='{x}' y='{baseline:.1}' font-size='{size}' fill='{fill}' text-anchor='{anchor}'>{words}</text>\n"
    )
}

/// From 0 to 1. Paths that come back may visit a point more than once each.
pub fn share(visits: &BigUint, total: &BigUint) -> f64 {
    let scaled = (visits.min(total) << 20u8) / total;
    scaled.to_f64().unwrap_or(0.0) / f64::from(1 << 20)
}

/// The same with a rim, which keeps it legible on a line.
pub fn haloed(label: impl Fn(&str) -> String, ink: &str, halo: &str) -> String {
    format!(
        "<g stroke='{halo}' stroke-width='5' stroke-linejoin='round'>{}</g>{}",
        label(halo),
        label(ink)
    )
}
