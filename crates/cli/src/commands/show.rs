//! `latpath show`

use std::env;

use console::Term;
use latpath::{Board, Path};

use crate::args::ShowArgs;
use crate::counter::Counter;
use crate::failure::{Failure, Outcome, Status, note};
use crate::output::Output;
use crate::picture::terminal::{Drawing, narrowest};
use crate::picture::{Picture, svg};
use crate::rules::one_board;

const WAYS_TO_SEE_MORE: &str =
    "scroll sideways with `| less -S`, write a file with -o FILE, or draw a figure with --svg FILE";

pub fn run(args: &ShowArgs) -> Outcome {
    let counter = Counter::exact(&args.cost)?;
    let blame = |error| Failure::from(error).at("--path");
    let path: Option<Path> = args
        .path
        .as_deref()
        .map(str::parse)
        .transpose()
        .map_err(blame)?;
    let (board, origin) = (one_board(&args.board)?, u64::from(args.board.rules.cells));
    let picture = || {
        let picture = counter.done(Picture::new(
            &board,
            origin,
            path.as_ref(),
            &counter.options,
        ));
        picture
            .inspect(|picture| _ = counter.announce(&picture.survey))
            .map_err(suggest_counting)
    };
    Output::write_to(args.cost.output.as_deref(), |output| match &args.svg {
        None => draw(&board, origin, picture, output),
        Some(file) => Output::write_to(Some(file), |figure| {
            check_fits_figure(&board)?;
            let picture = picture()?;
            figure.text(&svg::draw(&picture))?;
            // The count is the answer, unless the figure has taken its place.
            if figure.is_stdout() && output.is_stdout() {
                Ok(())
            } else {
                output.line(&picture.total().to_string())
            }
        }),
    })?;
    // A path that breaks a rule is still drawn, because the picture shows why.
    path.map_or(Ok(()), |path| board.check_path(&path).map_err(blame))
}

fn suggest_counting(failure: Failure) -> Failure {
    match failure.status {
        Status::TooLarge => {
            failure.hint("draw a smaller board, or get the number alone from `latpath count`")
        }
        _ => failure,
    }
}

fn check_fits_figure(board: &Board) -> Outcome {
    let ((n, m), limit) = (board.size(), svg::LARGEST_SIDE);
    if n.max(m) > limit {
        let message =
            format!("a figure holds at most {limit}×{limit} steps, but this board has {n}×{m}");
        return Err(suggest_counting(Failure::too_large(message)));
    }
    Ok(())
}

fn draw(
    board: &Board,
    origin: u64,
    picture: impl Fn() -> Outcome<Picture>,
    output: &Output,
) -> Outcome {
    let terminal = output.is_terminal().then(Term::stdout);
    let room = terminal
        .as_ref()
        .and_then(Term::size_checked)
        .map_or(usize::MAX, |(_, columns)| columns.into());
    let wants_plain = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    let colour =
        !wants_plain && terminal.is_some_and(|terminal| terminal.features().colors_supported());
    let least = narrowest(board.size(), origin);
    if least > room as u64 {
        let message =
            format!("the board needs at least {least} columns, but the terminal has {room}");
        return Err(Failure::too_large(message).hint(WAYS_TO_SEE_MORE));
    }
    let picture = picture()?;
    let full = Drawing::new(&picture, true, colour);
    if full.width() <= room {
        return full.write(output);
    }
    Drawing::new(&picture, false, colour).write(output)?;
    output.flush()?;
    note(format_args!(
        "The counts need {} columns. To see them, {WAYS_TO_SEE_MORE}.",
        full.width()
    ));
    Ok(())
}
