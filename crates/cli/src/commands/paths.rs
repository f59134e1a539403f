//! `latpath paths`

use std::hash::{BuildHasher, RandomState};

use latpath::{BigUint, Board, Path, Paths};

use crate::args::PathsArgs;
use crate::counter::Counter;
use crate::failure::{Failure, Outcome, note};
use crate::number::{self, Flaw, Quantity};
use crate::output::Output;
use crate::rules::one_board;
use crate::text::quoted;

/// Where a list stops on a terminal, unless `--limit` says otherwise.
const TERMINAL_LIMIT: u64 = 100;

/// A list that goes to a file has no reader to stop it, so it is refused past this size.
const LARGEST_FILE_BYTES: u64 = 4 << 30;

pub fn run(args: &PathsArgs, output: &Output) -> Outcome {
    let blame = |flag| move |error| explain(error, flag, args.cost.force);
    let counter = Counter::exact(&args.cost)?;
    let limit = Quantity::any("a number of paths").parse_flag("--limit", args.limit.as_deref())?;
    let samples =
        Quantity::any("a number of paths").parse_flag("--sample", args.sample.as_deref())?;
    let seed = Quantity::any("a seed").parse_flag("--seed", args.seed.as_deref())?;
    let rank = args
        .nth
        .as_deref()
        .map(parse_rank)
        .transpose()
        .map_err(|failure| failure.at("--nth"))?;
    let path = args
        .rank
        .as_deref()
        .map(str::parse::<Path>)
        .transpose()
        .map_err(blame("--rank"))?;
    let board = one_board(&args.board)?;

    let paths = board.paths_with(&counter.options);
    let paths = counter.announce(counter.done(paths).map_err(blame(""))?);
    if let Some(rank) = rank {
        return output.line(
            &counter
                .done(paths.nth(&rank))
                .map_err(blame("--nth"))?
                .to_string(),
        );
    }
    if let Some(path) = path {
        return output.line(
            &counter
                .done(paths.rank(&path))
                .map_err(blame("--rank"))?
                .to_string(),
        );
    }
    if paths.iter().next().is_none() {
        note("The board has no path.");
        return Ok(());
    }
    if output.is_file() && !args.cost.force {
        let total = || Ok(counter.done(board.plan(&counter.options)?.count())?);
        check_file_size(&board, samples, limit, total)?;
    }
    match samples {
        Some(samples) => {
            let seed = seed.unwrap_or_else(|| RandomState::new().hash_one(()));
            counter.announce(format_args!("the seed is {seed}"));
            write(
                counter.done(paths.sample(seed)).map_err(blame(""))?,
                samples,
                output,
            )
        }
        None => list(&paths, limit, &board, &counter, output),
    }
}

fn explain(error: latpath::Error, flag: &str, is_forced: bool) -> Failure {
    match error {
        latpath::Error::TooLarge(_) if is_forced => {
            Failure::from(error).hint("try a smaller board")
        }
        latpath::Error::TooLarge(_) => {
            Failure::from(error).hint("try a smaller board, or lift the limit with --force")
        }
        _ if flag.is_empty() => error.into(),
        _ => Failure::from(error).at(flag),
    }
}

fn parse_rank(text: &str) -> Outcome<BigUint> {
    let quantity = Quantity::any("a rank");
    match number::parse(text).map(|rank| rank.to_biguint()) {
        Ok(Some(rank)) => Ok(rank),
        Err(Flaw::Ambiguous(why)) => Err(quantity.ambiguity(text, why)),
        Err(Flaw::Enormous(_)) => Err(Failure::too_large(format!(
            "the rank {} has too many digits",
            quoted(text)
        ))),
        _ => Err(Failure::bad(format!(
            "expected a rank, a whole number from 0, found {}",
            quoted(text)
        ))),
    }
}

fn check_file_size(
    board: &Board,
    samples: Option<u64>,
    limit: Option<u64>,
    total: impl Fn() -> Outcome<BigUint>,
) -> Outcome {
    let (n, m) = board.size();
    let most = LARGEST_FILE_BYTES / (n + m + 1);
    let fits = match samples {
        Some(samples) => samples <= most,
        None => limit.is_some_and(|limit| limit <= most) || total()? <= most.into(),
    };
    if fits {
        return Ok(());
    }
    let message =
        format!("the file would pass the limit of 4 GiB, which holds {most} of these paths");
    Err(Failure::too_large(message)
        .hint("ask for fewer with --limit or --sample, or lift the limit with --force"))
}

fn write(paths: impl Iterator<Item = Path>, most: u64, output: &Output) -> Outcome {
    (0..most)
        .zip(paths)
        .try_for_each(|(_, path)| output.line(&path.to_string()))
}

fn list(
    paths: &Paths,
    limit: Option<u64>,
    board: &Board,
    counter: &Counter,
    output: &Output,
) -> Outcome {
    if limit.is_some() || !output.is_terminal() {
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
