//! `latpath check`: the child processes and the clock behind the judge's checker.

#[cfg_attr(unix, path = "group_unix.rs")]
#[cfg_attr(windows, path = "group_windows.rs")]
mod group;
mod invocation;
mod launcher;
#[cfg(target_os = "linux")]
mod orphans;
mod replay;
mod solution;
mod source;
mod toolchain;

use std::time::Duration;

use latpath_judge::Report;
use latpath_text::wording::quoted;

use crate::args::CheckArgs;
use crate::destination::Destination;
use crate::failure::{Failure, Outcome, Status};
use solution::Solution;

pub fn run(args: &CheckArgs) -> Outcome {
    let report = examine(args)?;
    match Destination::stdout().write(|output| Ok(output.text(&report.text)?)) {
        // A closed pipe must not hide the verdict.
        Err(failure) if failure.status != Status::Done => Err(failure),
        _ if report.has_passed => Ok(()),
        _ => Err(Failure::silent(Status::Negative)),
    }
}

/// The progress bar and the temporary folder go before the report comes.
fn examine(args: &CheckArgs) -> Outcome<Report> {
    let (suite, timeout) = (args.suite.suite()?, parse_timeout(&args.timeout)?);
    let language = args.lang.language();
    let solution = match &args.source {
        Some(file) => Solution::of_source(file, suite.is_judged_on_windows(), timeout, language)?,
        None => Ok(Solution::of_command(&args.command, timeout, language)?),
    };
    match solution {
        Ok(mut solution) => latpath_judge::check(&suite, &mut solution, language),
        Err(compile_error) => Ok(compile_error),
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
