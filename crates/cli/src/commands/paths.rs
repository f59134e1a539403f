//! `latpath paths`

use std::hash::{BuildHasher, RandomState};
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use latpath::{BigUint, Board, Options, Walks};
use latpath_text::number::{Quantity, parse_rank};
use latpath_text::{Counter, Output};

use crate::args::PathsArgs;
use crate::failure::{Failure, Outcome, note};

/// Where a list stops on a terminal, unless `--limit` says otherwise.
const TERMINAL_LIMIT: u64 = 100;

/// A list that goes to a file has no reader to stop it, so it is refused past this size.
const LARGEST_FILE_BYTES: u64 = 4 << 30;

/// The length of a board's paths is judged by this much of their list.
const PREVIEW_BYTES: usize = 64 << 10;

enum Wanted {
    List { limit: Option<u64> },
    Nth(BigUint),
    RankOf(String),
    Samples { count: u64, seed: u64 },
}

impl Wanted {
    fn parse(args: &PathsArgs) -> Outcome<Self> {
        let number = |flag, name, text: &Option<String>| {
            let value = text
                .as_deref()
                .map(|text| Quantity::any(name).parse_unsigned(text));
            value
                .transpose()
                .map_err(|error| Failure::from(error).at(flag))
        };
        if let Some(count) = number("--sample", "a number of paths", &args.sample)? {
            let seed = number("--seed", "a seed", &args.seed)?;
            let seed = seed.unwrap_or_else(|| RandomState::new().hash_one(()));
            Ok(Self::Samples { count, seed })
        } else if let Some(rank) = &args.nth {
            parse_rank(rank)
                .map(Self::Nth)
                .map_err(|error| Failure::from(error).at("--nth"))
        } else if let Some(path) = &args.rank {
            Ok(Self::RankOf(path.clone()))
        } else {
            let limit = number("--limit", "a number of paths", &args.limit)?;
            Ok(Self::List { limit })
        }
    }

    /// Whether the work would be accepted without limits. It is cancelled as soon as it starts, but
    /// only after the listing's own set-up if that is known to be within the limits.
    fn can_be_forced(&self, board: &Board, can_list: bool) -> bool {
        let is_setting_up = Arc::new(AtomicBool::new(can_list));
        let may_go_on = Arc::clone(&is_setting_up);
        let options = Options::new()
            .unlimited()
            .progress(move |_| match may_go_on.load(Relaxed) {
                true => ControlFlow::Continue(()),
                false => ControlFlow::Break(()),
            });
        let paths = board.walks(&options);
        is_setting_up.store(false, Relaxed);
        let started = paths.and_then(|paths| match self {
            Self::List { .. } => Ok(()),
            Self::Nth(rank) => paths.nth(rank).map(drop),
            Self::RankOf(path) => paths.rank(path).map(drop),
            Self::Samples { seed, .. } => paths.sample(*seed).map(drop),
        });
        matches!(started, Ok(()) | Err(latpath::Error::Cancelled))
    }
}

pub fn run(args: &PathsArgs) -> Outcome {
    let destination = args.run.destination()?;
    let room = (destination.is_file() && !args.run.force).then_some(LARGEST_FILE_BYTES);
    destination.write(|output| answer(args, room, output))
}

fn answer(args: &PathsArgs, room: Option<u64>, output: &Output) -> Outcome {
    let (counter, wanted) = (args.run.counter()?, Wanted::parse(args)?);
    let board = args.board.query()?.board(&counter)?;
    let paths = counter.done(board.walks(&counter.options));
    let can_list = paths.is_ok();
    let explain = |error: latpath::Error, flag: Option<&str>| {
        let is_refusal = matches!(&error, latpath::Error::TooLarge(cause) if cause.is_cost());
        let failure = Failure::from(error);
        match flag {
            _ if is_refusal && !args.run.force && wanted.can_be_forced(&board, can_list) => {
                failure.hint("try a smaller board, or lift the limit with --force")
            }
            _ if is_refusal => failure.hint("try a smaller board"),
            Some(flag) => failure.at(flag),
            None => failure,
        }
    };

    let paths = counter.announce(paths.map_err(|error| explain(error, None))?);
    let most_in_file = || room.map(|room| room / line_bytes(&paths));
    match &wanted {
        Wanted::Nth(rank) => {
            let path = counter
                .done(paths.nth(rank))
                .map_err(|error| explain(error, Some("--nth")))?;
            Ok(output.line(&path)?)
        }
        Wanted::RankOf(path) => {
            let rank = counter
                .done(paths.rank(path))
                .map_err(|error| explain(error, Some("--rank")))?;
            Ok(output.line(&rank.to_string())?)
        }
        _ if paths.iter().next().is_none() => {
            note("The board has no path.");
            Ok(())
        }
        &Wanted::Samples { count, seed } => {
            if let Some(most) = most_in_file().filter(|&most| count > most) {
                return Err(file_too_large(most));
            }
            counter.announce(format_args!("the seed is {seed}"));
            let samples = counter
                .done(paths.sample(seed))
                .map_err(|error| explain(error, None))?;
            write(samples, count, room, output)
        }
        &Wanted::List { limit: None } if output.is_watched() => {
            list_on_terminal(&paths, &board, &counter, output)
        }
        &Wanted::List { limit } => {
            let limit = limit.unwrap_or(u64::MAX);
            if let Some(most) = most_in_file().filter(|&most| limit > most)
                && counter.done(board.plan(&counter.options)?.count())? > most.into()
            {
                return Err(file_too_large(most));
            }
            write(paths.iter(), limit, room, output)
        }
    }
}

/// The bytes in the longest of the first lines. In alphabetical order, long paths come early.
fn line_bytes(paths: &Walks) -> u64 {
    let (mut longest, mut seen) = (0, 0);
    for path in paths.iter() {
        longest = longest.max(path.len());
        seen += path.len() + 1;
        if seen >= PREVIEW_BYTES {
            break;
        }
    }
    longest as u64 + 1
}

fn file_too_large(most: u64) -> Failure {
    let message =
        format!("the file would pass the limit of 4 GiB, which holds {most} of these paths");
    Failure::too_large(message)
        .hint("ask for fewer with --limit or --sample, or lift the limit with --force")
}

/// `room` is kept as the paths are written too, since later ones may be longer than the first.
fn write(
    paths: impl Iterator<Item = String>,
    most: u64,
    room: Option<u64>,
    output: &Output,
) -> Outcome {
    let mut bytes: u64 = 0;
    for (written, path) in (0..most).zip(paths) {
        bytes = bytes.saturating_add(path.len() as u64 + 1);
        if room.is_some_and(|room| bytes > room) {
            return Err(file_too_large(written));
        }
        output.line(&path)?;
    }
    Ok(())
}

fn list_on_terminal(paths: &Walks, board: &Board, counter: &Counter, output: &Output) -> Outcome {
    let mut listing = paths.iter();
    write(&mut listing, TERMINAL_LIMIT, None, output)?;
    if listing.next().is_some() {
        output.flush()?;
        let total = counter.count(board)?;
        note(format_args!(
            "These are the first {TERMINAL_LIMIT} of {total} paths. For more, use --limit K or a pipe."
        ));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_stops_where_its_room_ends() {
        let sink = Output::new(String::new(), std::io::sink(), false);
        let paths = || ["", "AB", "ABAB"].map(String::from).into_iter();
        assert!(write(paths(), 3, Some(9), &sink).is_ok());
        let failure = write(paths(), 3, Some(8), &sink).unwrap_err();
        assert!(failure.message.contains("holds 2 of"), "{failure:?}");
    }
}
