//! What `check` tells the student, in English or Chinese. The finding comes first, and then its evidence.

mod endings;
mod faults;
mod readings;
mod remarks;
pub mod source;
mod tables;

use std::time::Duration;

use latpath_text::wording::{counted, printable, quoted};
use latpath_text::{Language, say};

use crate::diagnosis::Findings;
use crate::diagnosis::lines::Line;
use crate::lessons::Doubt;
use crate::problem::Problem;
use crate::trial::runner::Setup;
use crate::trial::{Trial, Verdict};
pub use source::compile_error;

const SHOWN_LINES: usize = 26;
const SHOWN_COLUMNS: usize = 100;
const SHOWN_STDERR_LINES: usize = 8;

/// The outcome of a check.
pub struct Report {
    /// Whether the solution answered every case.
    pub has_passed: bool,
    /// What to tell its author.
    pub text: String,
}

/// How the program was run.
pub struct Circumstances<'a> {
    pub problem: &'a dyn Problem,
    /// The number of the case that failed first, and how many there are.
    pub case: Option<(u64, u64)>,
    pub lines: Vec<Line>,
    pub setup: &'a Setup,
    pub replay: Option<String>,
}

pub fn pass(count: u64, problem: &str, language: Language) -> Report {
    let (cases, problem) = (counted(count, "case"), printable(problem));
    Report {
        has_passed: true,
        text: say!(
            language,
            "Passed {cases} of {problem}.\n",
            "通过：{problem} 的 {count} 组数据全部正确。\n"
        ),
    }
}

pub fn pass_by_hand(count: usize, language: Language) -> Report {
    Report {
        has_passed: true,
        text: say!(
            language,
            "All {count} outputs are right. The command `latpath check` tries many more inputs.\n",
            "{count} 组输出全部正确。命令 `latpath check` 可以测试更多的数据。\n"
        ),
    }
}

pub fn slowness(number: u64, time: Duration, limit: Duration, language: Language) -> String {
    let (time, limit) = (time.as_secs_f64(), limit.as_secs_f64());
    say!(
        language,
        "Note: case {number} took {time:.2} s here, and the judge allows {limit} s.\n",
        "注意：第 {number} 组数据在本机用了 {time:.2} 秒，而评测的时限是 {limit} 秒。\n"
    )
}

/// A difference on an input that the judge never gives.
pub fn doubt(doubt: Doubt, trial: &Trial, language: Language) -> String {
    let [input, expected, output] =
        [&trial.input, &trial.expected, &trial.output].map(|text| quoted(text.trim()));
    let what = match doubt {
        Doubt::StartAttacked => say!(
            language,
            "the knight attacks the start. Luogu's tests never do that, but the original NOIP wording allows it",
            "马控制了起点。洛谷的数据里没有这种情况，但 NOIP 原题面允许"
        ),
        Doubt::KnightOnTarget => say!(
            language,
            "the knight stands on the target. The original NOIP wording excludes that, but Luogu's does not",
            "马正好在终点上。NOIP 原题面排除了这种情况，但洛谷的题面没有排除"
        ),
    };
    let failure = headline(trial, language).to_lowercase();
    let yours = match trial.verdict {
        Verdict::Wrong => say!(language, "your output is {output}", "你的输出是 {output}"),
        _ => say!(
            language,
            "your program fails: {failure}",
            "你的程序出错了：{failure}"
        ),
    };
    say!(
        language,
        "Note: in {input}, {what}. The answer is {expected}, but {yours}.\n",
        "注意：在 {input} 中，{what}。答案是 {expected}，但{yours}。\n"
    )
}

pub fn failure(findings: &Findings, circumstances: &Circumstances, language: Language) -> Report {
    let trial = &*findings.trial;
    let verdict = headline(trial, language);
    let mut parts = vec![match circumstances.case {
        Some((number, count)) => say!(
            language,
            "{verdict} on case {number} of {count}.\n",
            "{verdict}：第 {number} 组数据（共 {count} 组）。\n"
        ),
        None => say!(language, "{verdict}.\n", "{verdict}。\n"),
    }];
    let sentences = sentences(findings, circumstances, language);
    if !sentences.is_empty() {
        parts.push(sentences.join("\n") + "\n");
    }
    parts.extend(source::faulty_lines(
        &circumstances.lines,
        circumstances.setup,
        language,
    ));
    parts.extend((findings.survey.as_ref()).map(|survey| tables::draw(survey, language)));
    let input = say!(language, "An input that shows it:", "出错的输入：");
    let expected = say!(language, "Expected output:", "正确输出：");
    let output = say!(language, "Your output:", "你的输出：");
    for (title, text) in [
        (input, &trial.input),
        (expected, &trial.expected),
        (output, &trial.output),
    ] {
        parts.push(section(&title, &Vec::from_iter(text.lines()), language));
    }
    if !trial.stderr.trim().is_empty() {
        let lines = Vec::from_iter(trial.stderr.lines());
        let title = say!(language, "The end of your stderr:", "标准错误输出的结尾：");
        let last = &lines[lines.len().saturating_sub(SHOWN_STDERR_LINES)..];
        parts.push(section(&title, last, language));
    }
    parts.extend(source::commands(
        circumstances.setup,
        circumstances.replay.as_deref(),
        language,
    ));
    Report {
        has_passed: false,
        text: parts.join("\n"),
    }
}

fn sentences(findings: &Findings, how: &Circumstances, language: Language) -> Vec<String> {
    let Findings {
        trial,
        ignores_input: _,
        written_file: _,
        slip,
        wrong_count,
        faults,
        easing,
        survey,
        threshold,
    } = findings;
    let mut sentences = endings::explain(findings, how.setup, !how.lines.is_empty(), language);
    sentences.extend(
        slip.iter()
            .map(|slip| remarks::slip(slip, trial, wrong_count.is_none(), language)),
    );
    sentences.extend(
        wrong_count
            .iter()
            .filter_map(|trial| remarks::wrong_count(trial, how.problem, language)),
    );
    sentences.extend(faults.iter().map(|&fault| faults::explain(fault, language)));
    sentences.extend(easing.map(|easing| remarks::easing(easing, language)));
    sentences.extend(threshold.iter().map(|it| remarks::threshold(it, language)));
    sentences.extend(survey.iter().flat_map(|it| readings::explain(it, language)));
    if slip.is_none() {
        sentences.extend(remarks::first_difference(trial, how.problem, language));
    }
    if sentences.is_empty() && how.case.is_none() {
        sentences.push(say!(
            language,
            "These outputs show no cause. The command `latpath check` tries many more inputs, and may find it.",
            "从这些输出还看不出原因。命令 `latpath check` 会测试更多的数据，也许能找到。"
        ));
    }
    sentences
}

fn headline(trial: &Trial, language: Language) -> String {
    match trial.verdict {
        Verdict::Right | Verdict::Wrong => say!(language, "Wrong answer", "答案错误"),
        Verdict::Misspaced => say!(language, "Presentation error", "格式错误"),
        Verdict::Silent => say!(language, "No output", "没有输出"),
        Verdict::Crashed => say!(language, "Crash", "运行时错误"),
        Verdict::TimedOut => say!(language, "Time-out", "超时"),
        Verdict::Flooded => say!(language, "Too much output", "输出过多"),
    }
}

fn section(title: &str, lines: &[&str], language: Language) -> String {
    let mut text = format!("{title}\n");
    for line in lines.iter().take(SHOWN_LINES) {
        let shown: String = line.chars().take(SHOWN_COLUMNS).collect();
        let cut = if shown.len() < line.len() { "…" } else { "" };
        text += format!("  {}{cut}", printable(&shown)).trim_end();
        text += "\n";
    }
    match lines.len() {
        0 => text + &say!(language, "  (nothing)\n", "  （空）\n"),
        1..=SHOWN_LINES => text,
        count => {
            text + &say!(
                language,
                "  … {count} lines in all\n",
                "  ……共 {count} 行\n"
            )
        }
    }
}

/// Such as "a, b and c", given the word before the last.
fn listed(mut names: Vec<String>, last_joint: &str, language: Language) -> String {
    let last = names.pop().unwrap_or_default();
    match names.join(&say!(language, ", ", "、")) {
        others if others.is_empty() => last,
        others => format!("{others}{last_joint}{last}"),
    }
}
