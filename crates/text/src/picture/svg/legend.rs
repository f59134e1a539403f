//! The key under a figure.

use std::collections::BTreeSet;

use super::shapes::{GREY, INK, LEFT, TRAIL, colours, frame_colour, shade, square, text};
use crate::picture::Picture;
use crate::{Language, say, text_width};

pub const LEGEND_PIXELS: f64 = 500.0;

/// What the numbers, colours, frames and marks mean, and the height at which that ends.
pub fn legend(picture: &Picture, mut top: f64) -> (String, f64) {
    let Picture { survey, window, .. } = picture;
    let language = picture.language();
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
        _ if window.is_upright => say!(
            language,
            "Line: share of all paths that take the step.",
            "线段：走这一步的路径占全部路径的比例。"
        ),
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
    for role in BTreeSet::from_iter(picture.roles.iter().map(|&(_, role)| role)) {
        swatches.push((
            (frame_colour(role), "white"),
            role.symbol(),
            role.meaning(language),
        ));
    }
    for mark in picture.marks() {
        swatches.push((colours(mark), mark.symbol(), mark.meaning(language)));
    }
    if !picture.trail.is_empty() {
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
