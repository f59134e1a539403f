//! One path of the board, and the figure that may show it.

use latpath::Board;
use latpath_text::number::{Quantity, parse_rank};
use latpath_text::picture::{Picture, Window, svg};
use latpath_text::{Counter, Error, Result};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::command::Command;
use crate::fault::Fault;
use crate::question::Question;
use crate::scene::Frame;
use crate::session::{self, Progress};
use crate::wording::{Figure, Locale};

/// Which path, as the user typed it.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Choice {
    Nth(String),
    Seed(String),
}

#[derive(Deserialize, Tsify)]
pub struct TrailRequest {
    pub question: Question,
    pub choice: Choice,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Trail {
    pub word: String,
    /// Its rank and its cells, if the board is drawn.
    pub rank: Option<Figure>,
    pub cells: Vec<usize>,
    pub command: String,
}

#[derive(Deserialize, Tsify)]
pub struct FigureRequest {
    pub question: Question,
    /// A path to overlay.
    pub word: Option<String>,
    pub locale: Locale,
}

pub fn trail(request: TrailRequest, progress: Progress) -> Result<Trail, Fault> {
    let question = request.question.without_tallies();
    let (counter, _) = session::counter(&question, false, progress)?;
    let board = question.query()?.board(&counter)?;
    let found = find(&question, &request.choice, &board, &counter);
    Ok(found.map_err(suggest_less)?)
}

fn find(question: &Question, choice: &Choice, board: &Board, counter: &Counter) -> Result<Trail> {
    let (walks, frame) = (board.walks(&counter.options)?, Frame::new(board)?);
    let (word, flags) = match choice {
        Choice::Nth(rank) => (walks.nth(&parse_rank(rank)?)?, vec!["--nth", rank]),
        Choice::Seed(seed) => {
            let word = (walks.sample(Quantity::any("a seed").parse_unsigned(seed)?)?).next();
            let word = word.ok_or_else(|| Error::invalid("the board has no path"))?;
            (word, vec!["--sample", "1", "--seed", seed])
        }
    };
    let (mut rank, mut cells) = (None, Vec::new());
    if let Some(frame) = frame {
        rank = Some(Figure::new(&walks.rank(&word)?.to_string()));
        cells.extend((board.trace(&word)?.into_iter()).filter_map(|point| frame.index(point)));
    }
    Ok(Trail {
        word,
        rank,
        cells,
        command: Command::new("paths", question, &flags).line(),
    })
}

fn suggest_less(error: Error) -> Error {
    match error.is_cost() {
        true => error.hint("try a smaller board"),
        false => error,
    }
}

pub fn figure(request: FigureRequest, progress: Progress) -> Result<String, Fault> {
    let question = request.question.without_tallies();
    let (counter, _) = session::counter(&question, false, progress)?;
    let query = question.query()?;
    let (view, board) = (query.view(), query.board(&counter)?);
    let window = Window::new(&board, view.speaking(request.locale.into()))?;
    let draw = || {
        let ((n, m), limit) = (window.size(), svg::LARGEST_SIDE);
        if n.max(m) > limit {
            return Err(Error::too_large(format!(
                "a figure holds at most {limit}×{limit} steps, but this board has {n}×{m}"
            )));
        }
        let trail = request.word.map(|word| board.trace(&word)).transpose()?;
        let picture = Picture::new(
            &board,
            &window,
            &trail.unwrap_or_default(),
            &counter.options,
        )?;
        svg::draw(&picture, &board, &counter.options)
    };
    Ok(draw().map_err(suggest_less)?)
}
