//! Why a job has no answer, in the form's own words.

use latpath_text::{Error, ErrorKind, Message, Setting};
use serde::Serialize;
use tsify::Tsify;

use crate::field::Field;
use crate::question::Question;
use crate::wording::Wording;

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Fault {
    pub message: Wording,
    pub field: Option<Field>,
    pub is_too_large: bool,
    /// The fields that the message says would help, each with its value. A switch has none.
    pub remedies: Vec<(Field, &'static str)>,
}

pub fn spell(message: &Message) -> Wording {
    let assign = |name: &str, value: &str| format!("{name} = {value}");
    let [en, zh] = [0, 1].map(|language| {
        let name = |setting: Setting| match setting.spec().label[language] {
            "" => setting.flag().to_owned(),
            label => format!("“{label}”"),
        };
        message.spell(name, assign)
    });
    Wording { en, zh }
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        let is_too_large = error.kind() == ErrorKind::TooLarge;
        let remedies = error.message().remedies().filter(|_| is_too_large);
        Self {
            message: spell(error.message()),
            field: error.setting().and_then(Field::holding),
            is_too_large,
            remedies: remedies
                .map(|(setting, value)| (setting.into(), value))
                .collect(),
        }
    }
}

impl Fault {
    /// Finds the field at fault where the error names none: the last one without which the question
    /// is valid, or else the last one without which the error changes. `check` must count nothing.
    pub fn blaming(
        error: Error,
        question: &Question,
        check: impl Fn(&Question) -> Option<Error>,
    ) -> Self {
        if error.setting().is_some() || error.kind() != ErrorKind::Invalid {
            return error.into();
        }
        let without = |field| match field {
            Field::N | Field::M => (Field::N, check(&question.without(&[Field::N, Field::M]))),
            _ => (field, check(&question.without(&[field]))),
        };
        let mut trials = Vec::from_iter(question.given().rev().map(without));
        trials.retain(|(_, other)| other.as_ref().map(Error::message) != Some(error.message()));
        let culprit = trials.iter().find(|(_, other)| other.is_none());
        Self {
            field: culprit.or(trials.first()).map(|&(field, _)| field),
            ..error.into()
        }
    }
}
