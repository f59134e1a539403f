//! `latpath check`: the child processes and the clock behind the judge's checker.

#[cfg_attr(unix, path = "group_unix.rs")]
#[cfg_attr(not(unix), path = "group_other.rs")]
mod group;
mod program;

use std::io::Write;
use std::time::{Duration, Instant};

use latpath_judge::{Run, Runner};
use latpath_text::wording::{quoted, shell_line};

use crate::args::CheckArgs;
use crate::destination::Destination;
use crate::failure::{Failure, Outcome, Status};
use crate::progress::Progress;
use program::Program;

/// A longer input is replayed from a file.
const INLINE_BYTES: usize = 200;

struct Solution {
    program: Program,
    started: Instant,
    progress: Option<Progress>,
}

pub fn run(args: &CheckArgs) -> Outcome {
    let (suite, timeout) = (args.suite.suite()?, parse_timeout(&args.timeout)?);
    let mut solution = Solution {
        program: Program::new(&args.command, timeout)?,
        started: Instant::now(),
        progress: Progress::after(Duration::ZERO),
    };
    let report = latpath_judge::check(&suite, &mut solution, args.lang.language())?;
    // The progress bar goes before the report comes.
    drop(solution);
    match Destination::stdout().write(|output| Ok(output.text(&report.text)?)) {
        // A closed pipe must not hide the verdict.
        Err(failure) if failure.status != Status::Done => Err(failure),
        _ if report.has_passed => Ok(()),
        _ => Err(Failure::silent(Status::Fault)),
    }
}

fn parse_timeout(text: &str) -> Outcome<Duration> {
    match text.parse().map(Duration::try_from_secs_f64) {
        Ok(Ok(timeout)) if !timeout.is_zero() => Ok(timeout),
        _ => {
            let message = format!(
                "expected seconds above 0, such as 2 or 0.5, found {}",
                quoted(text)
            );
            Err(Failure::bad(message).at("--timeout"))
        }
    }
}

impl Runner for Solution {
    type Error = Failure;

    fn run(&mut self, input: &str, most_output: usize) -> Outcome<Run> {
        self.program.run(input, most_output)
    }

    fn has_large_stack(&self) -> bool {
        false
    }

    fn clock(&self) -> Duration {
        self.started.elapsed()
    }

    fn replay(&self, input: &str) -> Outcome<String> {
        let command = self.program.command_line();
        if cfg!(unix) && input.len() <= INLINE_BYTES {
            // An input holds no quote, backslash or percent sign.
            return Ok(format!(
                "printf '{}' | {command}",
                input.replace('\n', "\\n")
            ));
        }
        let saved = tempfile::Builder::new()
            .prefix("latpath-")
            .suffix(".in")
            .tempfile()
            .and_then(|mut file| {
                file.write_all(input.as_bytes())?;
                Ok(file.keep()?.1)
            });
        let path = saved.map_err(|error| Failure::io("save the failing input", &error))?;
        Ok(format!("{command} < {}", shell_line([path])))
    }

    fn progress(&self, fraction: f64) {
        if let Some(progress) = &self.progress {
            progress.report(fraction);
        }
    }
}
