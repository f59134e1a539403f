//! `latpath show`

use std::env;
use std::ops::ControlFlow;

use console::Term;
use latpath::Board;
use latpath_text::picture::{Drawing, Picture, Window, narrowest, svg};
use latpath_text::{Counter, Language, Output, say};

use crate::args::ShowArgs;
use crate::destination::Destination;
use crate::failure::{Failure, Outcome, note};

/// A few far-flung paths are cheap to count, but their table would take hours to print.
const MOST_POINTS: u128 = 1 << 32;

/// A row is put together in memory.
const MOST_COLUMNS: u64 = 1 << 26;

struct Show {
    board: Board,
    window: Window,
    trail: Vec<(i64, i64)>,
    counter: Counter,
    language: Language,
    is_forced: bool,
}

pub fn run(args: &ShowArgs) -> Outcome {
    let (counter, query) = (args.run.counter()?, args.board.query()?);
    let language = args.lang.language();
    let (view, board) = (query.view().speaking(language), query.board(&counter)?);
    let window = Window::new(&board, view).map_err(|error| match board.sides() {
        // These are the four numbers of the pawn's problem.
        Some([n, m, x, y]) => {
            let command = format!("latpath show {n} {m} --knight {x},{y}");
            error.hint(say!(
                language,
                "a flag places the knight: {command}",
                "马的位置要用 --knight 给出：{command}"
            ))
        }
        _ => error,
    })?;
    let blame = |error: latpath::Error| Failure::from(error).at("--path");
    let trail = match &args.path {
        Some(word) => board.trace(word).map_err(blame)?,
        None => Vec::new(),
    };
    let show = Show {
        board,
        window,
        trail,
        counter,
        language,
        is_forced: args.run.force,
    };
    // A path that breaks a rule is still drawn, because the picture shows why.
    let check_path = || match &args.path {
        Some(word) => show.board.check_walk(word).map_err(blame),
        None => Ok(()),
    };
    let destination = args.run.destination()?;
    let Some(file) = &args.svg else {
        return destination.write(|output| show.draw_text(output).and_then(|()| check_path()));
    };
    let figure = Destination::open(Some(file))?;
    if figure.replaces_same_file_as(&destination) {
        return Err(Failure::bad(format!(
            "the figure and the count would both go to {}, and one would be lost",
            file.display()
        ))
        .hint("--svg writes its file by itself"));
    }
    // The count is the answer, unless the figure has taken its place.
    let has_count = !destination.is_stdout() || !figure.is_stdout();
    // The figure is put in place last, so that a failure anywhere keeps the old one.
    figure.write(|figure| {
        destination.write(|output| {
            show.draw_figure(figure, has_count.then_some(output))?;
            figure.flush()?;
            check_path()
        })
    })
}

impl Show {
    fn picture(&self) -> Outcome<Picture> {
        let picture = Picture::new(
            &self.board,
            &self.window,
            &self.trail,
            &self.counter.options,
        );
        let picture = self
            .counter
            .done(picture)
            .map_err(|error| match error.is_cost() {
                true => self.suggest_less(error.into()),
                false => error.into(),
            })?;
        self.counter.announce(&picture.survey);
        Ok(picture)
    }

    fn suggest_less(&self, failure: Failure) -> Failure {
        if self.board.plan(&self.counter.options).is_ok() {
            failure.hint("draw a smaller board, or get the number alone from `latpath count`")
        } else {
            failure.hint("draw a smaller board")
        }
    }

    fn fits_figure(&self) -> bool {
        let (n, m) = self.window.size();
        n.max(m) <= svg::LARGEST_SIDE
    }

    fn fits_text(&self) -> bool {
        let (n, m) = self.window.size();
        let points = (u128::from(n) + 1).saturating_mul(u128::from(m) + 1);
        self.is_forced || points <= MOST_POINTS && m < MOST_COLUMNS
    }

    fn ways_to_see_more(&self) -> &'static str {
        if self.fits_figure() {
            "scroll sideways with `| less -S`, write a file with -o FILE, or draw a figure with --svg FILE"
        } else {
            "scroll sideways with `| less -S`, or write a file with -o FILE"
        }
    }

    /// Whether the survey would be accepted. It is cancelled as soon as it starts.
    fn can_be_surveyed(&self) -> bool {
        let options = self
            .counter
            .options
            .clone()
            .progress(|_| ControlFlow::Break(()));
        !matches!(
            self.board.survey(&options),
            Err(latpath::Error::TooLarge(_))
        )
    }

    fn draw_figure(&self, figure: &Output, count_output: Option<&Output>) -> Outcome {
        if !self.fits_figure() {
            let ((n, m), limit) = (self.window.size(), svg::LARGEST_SIDE);
            let message =
                format!("a figure holds at most {limit}×{limit} steps, but this board has {n}×{m}");
            return Err(self.suggest_less(Failure::too_large(message)));
        }
        let picture = self.picture()?;
        let drawn = self
            .counter
            .done(svg::draw(&picture, &self.board, &self.counter.options));
        figure.text(&drawn.map_err(|error| self.suggest_less(error.into()))?)?;
        if let Some(output) = count_output {
            output.line(&picture.total().to_string())?;
        }
        Ok(())
    }

    fn draw_text(&self, output: &Output) -> Outcome {
        let terminal = output.is_watched().then(Term::stdout);
        let room = terminal
            .as_ref()
            .and_then(Term::size_checked)
            .map_or(usize::MAX, |(_, columns)| columns.into());
        let wants_plain = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let colour =
            !wants_plain && terminal.is_some_and(|terminal| terminal.features().colors_supported());
        let least = narrowest(&self.window);
        if least > room as u128 {
            let message =
                format!("the board needs at least {least} columns, but the terminal has {room}");
            let failure = Failure::too_large(message);
            return Err(if self.fits_text() && self.can_be_surveyed() {
                failure.hint(self.ways_to_see_more())
            } else {
                self.suggest_less(failure)
            });
        }
        if !self.fits_text() {
            let (n, m) = self.window.size();
            let message = format!("a table of {n}×{m} steps is too large to print");
            return Err(self.suggest_less(Failure::too_large(message)));
        }
        let picture = self.picture()?;
        let full = Drawing::new(&picture, true, colour)?;
        if full.width() <= room {
            return Ok(full.write(output)?);
        }
        Drawing::new(&picture, false, colour)?.write(output)?;
        output.flush()?;
        let (width, ways) = (full.width(), self.ways_to_see_more());
        note(say!(
            self.language,
            "The counts need {width} columns. To see them, {ways}.",
            "显示路径数需要 {width} 列。可以用 -o FILE 写入文件后查看。"
        ));
        Ok(())
    }
}
