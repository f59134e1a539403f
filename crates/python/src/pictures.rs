//! The counts at every point of a board: as numbers, as text and as a figure.

use std::time::Duration;

use latpath::Board;
use latpath_text::picture::{Drawing, Picture, View, Window, svg};
use latpath_text::{Error, Output, Result};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::answers::{Count, Held};
use crate::errors::suggest_less;
use crate::running::{Task, go_on};

/// Nobody asked for a preview, so it must not keep a notebook waiting.
const PREVIEW_TIME: Duration = Duration::from_secs(1);

/// The text of a larger board is of no use in one string.
const LARGEST_TEXT_SIDE: u64 = 500;

#[derive(Clone, Copy)]
pub enum Style {
    Text,
    Figure,
    Preview,
}

impl FromPyObject<'_, '_> for Style {
    type Error = PyErr;

    fn extract(name: Borrowed<PyAny>) -> PyResult<Self> {
        match name.extract()? {
            "text" => Ok(Self::Text),
            "figure" => Ok(Self::Figure),
            "preview" => Ok(Self::Preview),
            other => Err(PyValueError::new_err(format!("no style is called {other}"))),
        }
    }
}

pub fn table(task: &Task, board: &Board, view: View) -> Result<Held<Count>> {
    let (n, m) = Window::new(board, view)?.size();
    let mut held = Held::new((n + 1).saturating_mul(m + 1), task.is_forced)?;
    let survey = (board.survey(&task.counter.options)).map_err(suggest_less)?;
    let [rows, columns] = board.extent()?;
    for x in rows {
        go_on()?;
        for y in columns.clone() {
            held.push_count(&survey.arrivals(x, y))?;
        }
    }
    Ok(held)
}

/// A path that breaks a rule is still drawn, because the picture shows why.
pub fn draw(
    task: &Task,
    board: &Board,
    view: View,
    style: Style,
    path: Option<&str>,
) -> Result<String> {
    let options = task.counter.options.clone();
    let (limit, options) = match style {
        Style::Text => (LARGEST_TEXT_SIDE, options),
        Style::Figure => (svg::LARGEST_SIDE, options),
        Style::Preview => (svg::LARGEST_SIDE, options.time_limit(PREVIEW_TIME)),
    };
    let window = Window::new(board, view)?;
    let (n, m) = window.size();
    if n.max(m) > limit {
        return Err(Error::too_large(format!(
            "this picture holds at most {limit}×{limit} steps, but the board has {n}×{m}"
        )));
    }
    let trail = path.map(|word| board.trace(word)).transpose();
    let trail = trail.map_err(|error| Error::from(error).at("path"))?;
    let picture = Picture::new(board, &window, &trail.unwrap_or_default(), &options);
    let picture = picture.map_err(suggest_less)?;
    match style {
        Style::Text => Output::capture(|output| Drawing::new(&picture, true, false)?.write(output)),
        Style::Figure | Style::Preview => {
            svg::draw(&picture, board, &options).map_err(suggest_less)
        }
    }
}
