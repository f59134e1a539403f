//! An upright figure's own parts: steps as segments, and points as dots with their counts.

use latpath::{Board, Options};

use super::shapes::{INK, colours, haloed, shade, share, square, text};
use super::{DIGIT_WIDTH, Figure, SMALLEST_FONT};
use crate::error::Result;
use crate::picture::scene::Point;

/// Only the most used are drawn, which takes about 3 MB.
const MOST_SEGMENTS: usize = 40_000;
/// The colour scale starts too pale for a thin line.
const PALEST: f64 = 0.12;

impl Figure<'_> {
    pub(super) fn segments(&self, board: &Board, options: &Options) -> Result<String> {
        let mut segments = Vec::from_iter(board.segments(options)?);
        segments.retain(|(_, uses)| uses.bits() > 0);
        segments.sort_by(|first, second| first.1.cmp(&second.1));
        let thickest = (self.cell / 8.0).clamp(2.5, 5.0);
        let line = |(ends, uses): &([Point; 2], _)| {
            let [(x, y), (to_x, to_y)] = ends.map(|end| self.centre(end));
            let place = share(uses, self.picture.total()).sqrt();
            let (colour, width) = (shade(place.max(PALEST)), thickest * (0.3 + 0.7 * place));
            format!(
                "<path d='M{x} {y}L{to_x} {to_y}' stroke='{colour}' stroke-width='{width:.1}'/>\n"
            )
        };
        let lines = segments[segments.len().saturating_sub(MOST_SEGMENTS)..]
            .iter()
            .map(line);
        Ok(format!(
            "<g stroke-linecap='round'>\n{}</g>\n",
            String::from_iter(lines)
        ))
    }

    /// A point's mark, and its count if that fits.
    pub(super) fn dot(&self, point @ (x, y): Point) -> (String, String) {
        let (survey, (across, down)) = (&self.picture.survey, self.centre(point));
        if let Some(mark) = self.picture.mark(point) {
            let (side, (fill, ink)) = ((self.cell * 0.5).floor(), colours(mark));
            let symbol =
                (side >= 12.0).then(|| text(across, down, 11.0, ink, "middle", mark.symbol()));
            return (
                square(across - side / 2.0, down - side / 2.0, side, fill),
                symbol.unwrap_or_default(),
            );
        }
        let count = survey.arrivals(x, y).to_string();
        let size = ((self.cell - 4.0) / (DIGIT_WIDTH * count.len() as f64))
            .min(self.cell * 0.4)
            .min(13.0)
            .floor();
        if count == "0" || size < SMALLEST_FONT {
            let dot = (self.cell >= 12.0)
                .then(|| format!("<circle cx='{across}' cy='{down}' r='1' fill='#c4cbd4'/>\n"));
            return (dot.unwrap_or_default(), String::new());
        }
        let ink = if survey.visits(x, y).bits() > 0 {
            INK
        } else {
            "#a3aab4"
        };
        (
            String::new(),
            haloed(
                |ink| text(across, down, size, ink, "middle", &count),
                ink,
                "white",
            ),
        )
    }
}
