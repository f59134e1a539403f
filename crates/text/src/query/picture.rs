//! What a grid's file says about the rules, and the doubts that only the rules can settle.

use latpath::{Board, Grid, Modulus};

use super::rule::{Place, Rule, Value};
use super::term::{Interval, Term};
use crate::counter::Counter;
use crate::error::{Error, Result};
use crate::input::{End, Picture};
use crate::message::Message;
use crate::setting::Setting;

/// Paths are counted modulo this only to see if there are any.
const LARGE_PRIME: u64 = (1 << 61) - 1;

/// Adds the ends that letters mark, unless the rules give them.
pub fn add_ends(picture: &Picture, typed: &mut Vec<Rule>) -> Result {
    let kinds = [
        (Setting::From, "S, so which is the start"),
        (Setting::To, "E, G or T, so which is the target"),
    ];
    for (end, (setting, question)) in picture.ends.iter().zip(kinds) {
        match *end {
            _ if typed.iter().any(|each| each.setting == setting) => {}
            End::Unmarked => {}
            End::At(x, y) => typed.push(Rule {
                statistic: None,
                value: Value::Place(Vec::from([x, y].map(|at| {
                    let end = Some(Term::constant(at.into()));
                    Interval {
                        low: end.clone(),
                        high: end,
                    }
                }))),
                setting,
                text: format!("{x},{y}"),
            }),
            End::Several(count) => {
                let error = Error::invalid(format!("{count} cells are {question} is not clear"));
                let hint = Message::naming("give it with {} X,Y", &[setting]);
                return Err(error.hint(hint).at(picture.name.as_str()));
            }
        }
    }
    Ok(())
}

/// Refuses a grid of 0 and 1 that is closed at both ends, and has paths if 1 means open.
pub fn check_walls(picture: &Picture, typed: &[Rule], n: u64, counter: &Counter) -> Result {
    let grid = &picture.grid;
    let corner = (grid.rows() - 1, grid.columns() - 1);
    let is_closed = |setting, (x, y): (usize, usize)| {
        let given = typed.iter().filter(|each| each.setting == setting);
        let mut places = given.filter_map(|each| each.place()).peekable();
        match places.peek() {
            Some(_) => places.all(|place| has_only_walls(grid, place, n)),
            None => grid.get(x, y) == Some(true),
        }
    };
    if !picture.presumes_walls
        || !is_closed(Setting::From, (0, 0))
        || !is_closed(Setting::To, corner)
    {
        return Ok(());
    }
    let moves = typed.iter().filter(|each| {
        use Setting::{DiagonalSteps, From, Length, Steps, To};
        matches!(each.setting, Steps | DiagonalSteps | From | To | Length)
    });
    let board = Board::from_grid(inverted(grid)?);
    let board = moves.fold(board, |board, each| each.apply(board, n));
    if board
        .plan_mod(&Modulus::new(LARGE_PRIME)?, &counter.options)?
        .count()?
        == 0
    {
        return Ok(());
    }
    let error =
        Error::invalid("the start and the target are both 1, which may mean a wall or a free cell");
    let [zero, one] = ["0", "1"].map(|wall| Message::suggesting(Setting::Walls, wall));
    let hint = Message::from("say which is the wall, with ")
        .then(zero)
        .then(" or ")
        .then(one);
    Err(error.hint(hint).at(picture.name.as_str()))
}

fn has_only_walls(grid: &Grid, place: &Place, n: u64) -> bool {
    let (x, y) = (&place[0], &place[1]);
    let within = |interval: &Interval, side: usize| {
        let (low, high) = interval.ends(n);
        let clamp = |end: i128| end.clamp(0, side as i128) as usize;
        clamp(low)..clamp(high.saturating_add(1))
    };
    let columns = within(y, grid.columns());
    within(x, grid.rows()).all(|x| columns.clone().all(|y| grid.get(x, y) == Some(true)))
}

fn inverted(grid: &Grid) -> Result<Grid> {
    let mut inverted = Grid::new();
    for x in 0..grid.rows() {
        let row = (0..grid.columns()).map(|y| grid.get(x, y) == Some(false));
        inverted.push_row(&Vec::from_iter(row))?;
    }
    Ok(inverted)
}
