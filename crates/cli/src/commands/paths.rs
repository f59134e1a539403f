//! `latpath paths`

use std::hash::{BuildHasher, RandomState};
use std::ops::ControlFlow;

use latpath::{BigUint, Board, Options, Path, Paths};
use latpath_text::number::{Quantity, parse_rank};
use latpath_text::{Counter, Output};

use crate::args::PathsArgs;
use crate::failure::{Failure, Outcome, note};

/// Where a list stops on a terminal, unless `--limit` says otherwise.
const TERMINAL_LIMIT: u64 = 100;

/// A list that goes to a file has no reader to stop it, so it is refused past this size.
const LARGEST_FILE_BYTES: u64 = 4 << 30;

enum Wanted {
    List { limit: Option<u64> },
    Nth(BigUint),
    RankOf(Path),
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
            path.parse()
                .map(Self::RankOf)
                .map_err(|error| Failure::from(error).at("--rank"))
        } else {
            let limit = number("--limit", "a number of paths", &args.limit)?;
            Ok(Self::List { limit })
        }
    }

    /// Whether the work would be accepted without limits. It is cancelled as soon as it starts.
    fn can_be_forced(&self, board: &Board) -> bool {
        let options = Options::new()
            .unlimited()
            .progress(|_| ControlFlow::Break(()));
        let started = board.paths_with(&options).and_then(|paths| match self {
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
    let has_size_limit = destination.is_file() && !args.run.force;
    destination.write(|output| answer(args, has_size_limit, output))
}

fn answer(args: &PathsArgs, has_size_limit: bool, output: &Output) -> Outcome {
    let (counter, wanted) = (args.run.counter()?, Wanted::parse(args)?);
    let board = args.board.query()?.board(&counter)?;
    let explain = |error: latpath::Error, flag: Option<&str>| {
        let is_refusal = matches!(error, latpath::Error::TooLarge(_));
        let failure = Failure::from(error);
        match flag {
            _ if is_refusal && !args.run.force && wanted.can_be_forced(&board) => {
                failure.hint("try a smaller board, or lift the limit with --force")
            }
            _ if is_refusal => failure.hint("try a smaller board"),
            Some(flag) => failure.at(flag),
            None => failure,
        }
    };

    let paths = counter.done(board.paths_with(&counter.options));
    let paths = counter.announce(paths.map_err(|error| explain(error, None))?);
    match &wanted {
        Wanted::Nth(rank) => {
            let path = counter
                .done(paths.nth(rank))
                .map_err(|error| explain(error, Some("--nth")))?;
            Ok(output.line(&path.to_string())?)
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
            if has_size_limit && count > most_in_file(&board) {
                return Err(file_too_large(&board));
            }
            counter.announce(format_args!("the seed is {seed}"));
            let samples = counter
                .done(paths.sample(seed))
                .map_err(|error| explain(error, None))?;
            write(samples, count, output)
        }
        &Wanted::List { limit } => {
            let most = most_in_file(&board);
            if has_size_limit
                && limit.is_none_or(|limit| limit > most)
                && counter.done(board.plan(&counter.options)?.count())? > most.into()
            {
                return Err(file_too_large(&board));
            }
            list(&paths, limit, &board, &counter, output)
        }
    }
}

fn most_in_file(board: &Board) -> u64 {
    let (n, m) = board.size();
    LARGEST_FILE_BYTES / (n + m + 1)
}

fn file_too_large(board: &Board) -> Failure {
    let most = most_in_file(board);
    let message =
        format!("the file would pass the limit of 4 GiB, which holds {most} of these paths");
    Failure::too_large(message)
        .hint("ask for fewer with --limit or --sample, or lift the limit with --force")
}

fn write(paths: impl Iterator<Item = Path>, most: u64, output: &Output) -> Outcome {
    for (_, path) in (0..most).zip(paths) {
        output.line(&path.to_string())?;
    }
    Ok(())
}

fn list(
    paths: &Paths,
    limit: Option<u64>,
    board: &Board,
    counter: &Counter,
    output: &Output,
) -> Outcome {
    if limit.is_some() || !output.is_watched() {
        return write(paths.iter(), limit.unwrap_or(u64::MAX), output);
    }
    let mut listing = paths.iter();
    write(&mut listing, TERMINAL_LIMIT, output)?;
    if listing.next().is_some() {
        output.flush()?;
        let total = counter.count(board)?;
        note(format_args!(
            "These are the first {TERMINAL_LIMIT} of {total} paths. For more, use --limit K or a pipe."
        ));
    }
    Ok(())
}
