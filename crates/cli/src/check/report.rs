//! What `check` tells the student.

use std::io::Write;
use std::process::ExitStatus;

use latpath::Options;

use super::group::describe_crash;
use super::program::Ending;
use super::{Checker, Trial, Verdict};
use crate::failure::{Failure, Outcome};
use crate::output::Output;
use crate::picture::Picture;
use crate::picture::terminal::Drawing;
use crate::problems::faults::Fault;
use crate::text::{printable, quoted, shell_line};

const SHOWN_LINES: usize = 26;
const SHOWN_COLUMNS: usize = 100;

/// A board is drawn up to this side, with its counts if they fit in a usual terminal.
const DRAWN_SIDE: u64 = 20;
const DRAWN_COLUMNS: usize = 78;

/// A longer input is replayed from a file.
const INLINE_BYTES: usize = 200;

pub fn failure(
    checker: &Checker,
    trial: &Trial,
    number: u64,
    fault: Option<Fault>,
) -> Outcome<String> {
    let Trial {
        sighting,
        input,
        stderr,
        ..
    } = trial;
    let mut parts = vec![
        format!(
            "{} on case {number} of {}. The smallest such input found:\n",
            headline(trial),
            checker.suite.len
        ),
        section("Input", input.lines()),
        section("Expected output", sighting.expected.lines()),
        section("Your output", sighting.output.lines()),
    ];
    if !stderr.trim().is_empty() {
        let lines: Vec<&str> = stderr.lines().collect();
        parts.push(section(
            "The end of your stderr",
            lines[lines.len().saturating_sub(8)..].iter().copied(),
        ));
    }
    parts.extend(first_difference(trial));
    parts.extend(board(checker, trial)?.map(|board| section("Board", board.lines())));
    let cause = match trial.ending {
        _ if trial.verdict == Verdict::Wrong => fault.map(|fault| format!("Likely cause: {}", fault.explanation())),
        _ if trial.verdict == Verdict::Silent => {
            Some("The program printed nothing. A leftover freopen sends output to a file; use stdin and stdout.".to_owned())
        }
        Ending::Exited(status) => Some(describe_crash(status)),
        Ending::Flooded => Some("The program printed far more than the answer and was stopped. Look for a loop that misses the end of the input.".to_owned()),
        Ending::TimedOut => Some(format!(
            "The program was stopped after {:?}. Look for an endless loop or for recursion without memory, or raise --timeout.",
            checker.program.timeout
        )),
    };
    parts.extend(cause.map(|cause| cause + "\n"));
    parts.push(format!("Replay:\n  {}\n", replay(checker, input)?));
    Ok(parts.join("\n"))
}

/// A difference on an input that the judge never gives.
pub fn note(trial: &Trial, what: &str) -> String {
    let [input, expected, output] = [
        &trial.input,
        &trial.sighting.expected,
        &trial.sighting.output,
    ]
    .map(|text| quoted(text.trim()));
    let yours = if trial.verdict == Verdict::Wrong {
        format!("your output is {output}")
    } else {
        format!("your program fails: {}", headline(trial).to_lowercase())
    };
    format!("Note: in {input}, {what}. The answer is {expected}, but {yours}.\n")
}

fn headline(trial: &Trial) -> &'static str {
    match trial.verdict {
        Verdict::Right | Verdict::Wrong => "Wrong answer",
        Verdict::Silent => "No output",
        Verdict::Crashed => "Crash",
        Verdict::TimedOut => "Time-out",
        Verdict::Flooded => "Too much output",
    }
}

pub fn describe_exit_code(status: ExitStatus) -> String {
    format!(
        "The program ended with {status}, but judges need 0. Look for an uncaught error, or a main that returns something else."
    )
}

fn section<'a>(title: &str, lines: impl Iterator<Item = &'a str>) -> String {
    let (mut text, mut count) = (format!("{title}:\n"), 0);
    for line in lines
        .inspect(|_| count += 1)
        .enumerate()
        .filter_map(|(index, line)| (index < SHOWN_LINES).then_some(line))
    {
        let shown: String = line.chars().take(SHOWN_COLUMNS).collect();
        text += format!(
            "  {}{}",
            printable(&shown),
            if shown.len() < line.len() { "…" } else { "" }
        )
        .trim_end();
        text += "\n";
    }
    match count {
        0 => text + "  (nothing)\n",
        1..=SHOWN_LINES => text,
        _ => text + &format!("  … {count} lines in all\n"),
    }
}

/// Where the outputs part, if they are too long to compare by eye.
fn first_difference(trial: &Trial) -> Option<String> {
    let [expected, output] = [&trial.sighting.expected, &trial.sighting.output];
    let is_long = expected.lines().count() > 3 || expected.len() > SHOWN_COLUMNS;
    let pairs = expected
        .split_ascii_whitespace()
        .zip(output.split_ascii_whitespace());
    let (number, (expected, found)) = (1..)
        .zip(pairs)
        .find(|(_, (expected, found))| is_long && expected != found)?;
    Some(format!(
        "Token {number} is the first to differ: expected {}, found {}.\n",
        quoted(expected),
        quoted(found)
    ))
}

fn board(checker: &Checker, trial: &Trial) -> Outcome<Option<String>> {
    let problem = checker.suite.problem;
    let Some(origin) = problem.picture_origin() else {
        return Ok(None);
    };
    match &problem.boards(&trial.sighting.case)[..] {
        [board] if board.size().0.max(board.size().1) <= DRAWN_SIDE => {
            let picture = Picture::new(board, origin, None, &Options::new())?;
            let has_counts = Drawing::new(&picture, true, false).width() <= DRAWN_COLUMNS;
            Output::capture(|output| Drawing::new(&picture, has_counts, false).write(output))
                .map(Some)
        }
        _ => Ok(None),
    }
}

fn replay(checker: &Checker, input: &str) -> Outcome<String> {
    let command = checker.program.command_line();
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
