//! What `check` tells the student.

use latpath::Options;
use latpath_text::picture::{Drawing, Picture, View, Window};
use latpath_text::wording::{printable, quoted};
use latpath_text::{Output, Result};

use crate::fault::Fault;
use crate::runner::Ending;
use crate::suite::Suite;
use crate::trial::{Trial, Verdict};

const SHOWN_LINES: usize = 26;
const SHOWN_COLUMNS: usize = 100;

/// A board is drawn up to this side, with its counts if they fit in a usual terminal.
const DRAWN_SIDE: u64 = 20;
const DRAWN_COLUMNS: usize = 78;

pub fn failure(
    suite: &Suite,
    trial: &Trial,
    number: u64,
    fault: Option<Fault>,
    replay: &str,
) -> Result<String> {
    let Trial {
        attempt,
        input,
        stderr,
        ..
    } = trial;
    let mut parts = vec![
        format!(
            "{} on case {number} of {}. The smallest such input found:\n",
            headline(trial),
            suite.case_count()
        ),
        section("Input", input.lines()),
        section("Expected output", attempt.expected.lines()),
        section("Your output", attempt.output.lines()),
    ];
    if !stderr.trim().is_empty() {
        let lines: Vec<&str> = stderr.lines().collect();
        parts.push(section(
            "The end of your stderr",
            lines[lines.len().saturating_sub(8)..].iter().copied(),
        ));
    }
    parts.extend(first_difference(trial));
    parts.extend(board(suite, trial)?.map(|board| section("Board", board.lines())));
    parts.extend(cause(trial, fault).map(|cause| cause + "\n"));
    parts.push(format!("Replay:\n  {replay}\n"));
    Ok(parts.join("\n"))
}

/// A difference on an input that the judge never gives.
pub fn note(trial: &Trial, what: &str) -> String {
    let [input, expected, output] = [&trial.input, &trial.attempt.expected, &trial.attempt.output]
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

/// What went wrong, with the usual reason.
fn cause(trial: &Trial, fault: Option<Fault>) -> Option<String> {
    Some(match &trial.ending {
        Ending::Finished if trial.verdict == Verdict::Silent => {
            "The program printed nothing. A leftover freopen sends output to a file; use stdin and stdout.".to_owned()
        }
        Ending::Finished => format!("Likely cause: {}", fault?.explanation()),
        Ending::Failed(status) => format!(
            "The program ended with exit status: {status}, but judges need 0. Look for an uncaught error, or a main that returns something else."
        ),
        Ending::Killed(signal) => format!("The program was killed by {signal}.{}", usual_reason(signal)),
        Ending::Flooded => {
            "The program printed far more than the answer and was stopped. Look for a loop that misses the end of the input.".to_owned()
        }
        Ending::TimedOut(limit) => format!(
            "The program was stopped after {limit:?}. Look for an endless loop or for recursion without memory, or raise --timeout."
        ),
    })
}

fn usual_reason(signal: &str) -> &'static str {
    match signal {
        "SIGSEGV" | "SIGBUS" => {
            " That is usually an array index out of range, such as -1, deep recursion, or sizes never read because of a leftover freopen."
        }
        "SIGFPE" => " That is usually a division or a remainder by zero.",
        "SIGABRT" => " That is usually a failed assertion or an uncaught exception.",
        "SIGKILL" => " It may have run out of memory.",
        _ => "",
    }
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
    let [expected, output] = [&trial.attempt.expected, &trial.attempt.output];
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

fn board(suite: &Suite, trial: &Trial) -> Result<Option<String>> {
    let problem = suite.problem;
    let Some(origin) = problem.lessons().picture_origin() else {
        return Ok(None);
    };
    match &problem.boards(&trial.attempt.case)[..] {
        [board] if board.size().0.max(board.size().1) <= DRAWN_SIDE => {
            let window = Window::new(board, View::starting_at(origin))?;
            let picture = Picture::new(board, &window, &[], &Options::new())?;
            let has_counts = Drawing::new(&picture, true, false)?.width() <= DRAWN_COLUMNS;
            Output::capture(|output| Drawing::new(&picture, has_counts, false)?.write(output))
                .map(Some)
        }
        _ => Ok(None),
    }
}
