//! `latpath check`: the child processes and the clock behind the judge's checker.

#[cfg_attr(unix, path = "group_unix.rs")]
#[cfg_attr(windows, path = "group_windows.rs")]
mod group;
mod invocation;
#[cfg(target_os = "linux")]
mod orphans;
mod program;
mod replay;
mod solution;

use std::time::Duration;

use latpath_text::wording::quoted;

use crate::args::CheckArgs;
use crate::destination::Destination;
use crate::failure::{Failure, Outcome, Status};
use solution::Solution;

pub fn run(args: &CheckArgs) -> Outcome {
    let (suite, timeout) = (args.suite.suite()?, parse_timeout(&args.timeout)?);
    let mut solution = Solution::new(&args.command, timeout)?;
    let report = latpath_judge::check(&suite, &mut solution, args.lang.language())?;
    // The progress bar goes before the report comes.
    drop(solution);
    match Destination::stdout().write(|output| Ok(output.text(&report.text)?)) {
        // A closed pipe must not hide the verdict.
        Err(failure) if failure.status != Status::Done => Err(failure),
        _ if report.has_passed => Ok(()),
        _ => Err(Failure::silent(Status::Negative)),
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
