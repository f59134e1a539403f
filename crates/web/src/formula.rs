//! The formula of a sequence.

use latpath_text::{Language, Setting};
use serde::Serialize;
use tsify::Tsify;

use crate::command::Command;
use crate::fault::Fault;
use crate::field::Field;
use crate::question::Question;
use crate::session::{self, Progress};
use crate::wording::Wording;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Finding {
    /// What each line is, and its MathML. There are none if nothing was found.
    lines: Vec<(&'static str, String)>,
    is_proved: bool,
    verdict: Wording,
    text: String,
    latex: String,
    command: String,
}

/// The same counts for every n from the sequence's first on, and exact.
fn endless(question: &Question) -> Question {
    let first = |field: Field| {
        Some(format!(
            "{}..",
            question.text(field)?.split_once("..")?.0.trim()
        ))
    };
    let question = question.without(&[Setting::Modulus.into()]);
    match (first(Setting::For.into()), first(Field::N)) {
        (Some(first), _) => question.with(Setting::For, first),
        (None, Some(first)) => question.with(Setting::For, first).with(Field::N, "n"),
        (None, None) => question,
    }
}

pub fn find(question: Question, progress: Progress) -> Result<Finding, Fault> {
    let question = endless(&question);
    let (counter, _) = session::counter(&question, false, progress)?;
    let formula = question
        .query()?
        .formula(&counter.guesser(None)?, &counter)?;
    let verdict = formula.verdict();
    Ok(Finding {
        lines: formula.mathml(),
        is_proved: formula.is_proved(),
        verdict: Wording {
            zh: Language::Chinese.translate(&verdict),
            en: verdict,
        },
        text: format!("{formula}\n"),
        latex: format!("{}\n", formula.latex()),
        command: Command::new("formula", &question, &[]).line(),
    })
}
