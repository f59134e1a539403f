//! Why a job has no answer, in the form's own words.

use latpath_text::number::dashed_range;
use latpath_text::{Error, ErrorKind, Language, Message, Setting};
use serde::Serialize;
use tsify::Tsify;

use crate::field::{Field, Kind};
use crate::question::Question;
use crate::wording::Wording;

/// Each of so many walls is tried alone, to find those that are off the board.
const MOST_TRIED_WALLS: usize = 4000;

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Fault {
    pub message: Wording,
    pub field: Option<Field>,
    pub is_too_large: bool,
    pub remedies: Vec<Remedy>,
    /// The fields that the message names.
    pub mentions: Vec<Field>,
}

/// A new text for a field, which would help.
#[derive(Debug, Serialize, Tsify)]
pub struct Remedy {
    pub field: Field,
    pub text: String,
    pub label: Wording,
}

impl Remedy {
    fn new(field: Field, text: &str) -> Self {
        let [en, zh] = field.label();
        let (en, zh) = match field {
            Field::Of(Setting::Force) => ("Run it anyway".to_owned(), "仍然计算".to_owned()),
            Field::Of(Setting::Modulus) => {
                (format!("Count modulo {text}"), format!("对 {text} 取模"))
            }
            Field::N | Field::M => (format!("Use {text}"), format!("改为 {text}")),
            _ => (
                format!("Set “{en}” to {text}"),
                format!("把“{zh}”设为 {text}"),
            ),
        };
        Self {
            field,
            text: if text.is_empty() { "1" } else { text }.to_owned(),
            label: Wording { en, zh },
        }
    }
}

pub fn spell(message: &Message) -> Wording {
    spell_with(message, &[])
}

/// The engine calls the `sides` n and m, and a field's text by its flag.
fn spell_with(message: &Message, sides: &[Field]) -> Wording {
    let assign = |name: &str, value: &str| format!("{name} = {value}");
    let [en, zh] = [0, 1].map(|language| {
        let name = |setting: Setting| match setting.spec().label[language] {
            "" => setting.flag().to_owned(),
            label => format!("“{label}”"),
        };
        let mut text = message.spell(name, assign);
        for rule in Setting::rules().filter(|rule| rule.takes_file()) {
            text = match text
                .strip_prefix(rule.flag())
                .and_then(|rest| rest.strip_prefix(':'))
            {
                Some(rest) if rest.starts_with(' ') => format!("{}:{rest}", name(rule)),
                Some(rest) => format!("{}: line {rest}", name(rule)),
                None => text,
            };
        }
        for &side in sides {
            let label = format!("“{}”", side.label()[language]);
            text = with_own_name(&text, side, &label).unwrap_or(text);
        }
        text
    });
    let zh = Language::Chinese.translate(&zh);
    Wording { en, zh }
}

/// A message that starts with a side's letter, with its label instead.
fn with_own_name(text: &str, side: Field, label: &str) -> Option<String> {
    let letters = if side == Field::N {
        ['n', 'N']
    } else {
        ['m', 'M']
    };
    let Some(rest) = text.strip_prefix("expected ") else {
        return Some(format!(
            "{label} {}",
            text.strip_prefix(letters)?.strip_prefix(' ')?
        ));
    };
    let rest = rest.strip_prefix(letters)?.strip_prefix(", ")?;
    let expected = if rest.starts_with("found") {
        "a whole number, "
    } else {
        ""
    };
    Some(format!("{label}: expected {expected}{rest}"))
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        let message = error.message();
        Self {
            message: spell(message),
            field: error.setting().and_then(Field::holding),
            is_too_large: error.kind() == ErrorKind::TooLarge,
            remedies: (message
                .remedies()
                .map(|(setting, text)| Remedy::new(setting.into(), text)))
            .collect(),
            mentions: message.names().filter_map(Field::holding).collect(),
        }
    }
}

impl Fault {
    /// With the field at fault and its remedies. `check` must count nothing.
    pub fn blaming(
        error: Error,
        question: &Question,
        check: impl Fn(&Question) -> Option<Error>,
    ) -> Self {
        let mut fault = Self::from(error.clone());
        if error.setting().is_none() && error.kind() == ErrorKind::Invalid {
            fault.field = culprit(&error, question, &check);
        }
        if fault.field.is_none_or(|field| field == Field::N) && !question.has(Field::Family) {
            fault.message = spell_with(error.message(), &[Field::N, Field::M]);
        }
        if fault.is_too_large {
            return fault;
        }
        let is_blamed = |field: &Field| {
            fault
                .field
                .is_some_and(|own| own.setting() == field.setting())
        };
        for field in question.given().filter(is_blamed) {
            let range = question.text(field).and_then(dashed_range);
            let range = range.filter(|_| matches!(field.kind(), Kind::Size | Kind::Word));
            fault
                .remedies
                .extend(range.map(|range| Remedy::new(field, &range)));
        }
        let is_off = |error: &Error| error.to_string().contains("off the board");
        let (field, walls) = (
            Field::from(Setting::Block),
            question.lines(Setting::Block.into()),
        );
        if fault.field == Some(field) && is_off(&error) && walls.len() <= MOST_TRIED_WALLS {
            let stays = |wall: &String| {
                !check(&question.with(field, wall)).is_some_and(|error| is_off(&error))
            };
            fault.remedies.push(Remedy {
                field,
                text: Vec::from_iter(walls.into_iter().filter(stays)).join("\n"),
                label: ["Remove the walls that are off the board", "移除棋盘外的墙"].into(),
            });
        }
        fault
    }
}

/// The last field without which the question is valid, or else the last one without which the error changes.
fn culprit(
    error: &Error,
    question: &Question,
    check: impl Fn(&Question) -> Option<Error>,
) -> Option<Field> {
    let sizes = [Field::Family, Field::N, Field::M];
    let without = |field| match sizes.contains(&field) {
        true => (Field::N, check(&question.without(&sizes))),
        false => (field, check(&question.without(&[field]))),
    };
    let mut trials = Vec::from_iter(question.given().rev().map(without));
    trials.retain(|(_, other)| other.as_ref().map(Error::message) != Some(error.message()));
    let culprit = trials.iter().find(|(_, other)| other.is_none());
    culprit.or(trials.first()).map(|&(field, _)| field)
}
