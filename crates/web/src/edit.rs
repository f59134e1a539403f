//! Changes that are made by pointing, carried over to the form's text.

use latpath_text::Setting;
use latpath_text::number::Quantity;
use serde::Deserialize;
use tsify::Tsify;

use crate::field::Field;
use crate::question::Question;

#[derive(Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Edit {
    /// Takes a point `X,Y` out of a list, or puts one in, or both.
    Move {
        field: Field,
        from: Option<String>,
        to: Option<String>,
    },
    /// Makes a side longer or shorter, just as typing would.
    Resize { field: Field, by: i8 },
}

#[derive(Deserialize, Tsify)]
pub struct EditRequest {
    pub question: Question,
    pub edit: Edit,
}

/// `None` if the text does not hold what is to change: a wall may be part of a rectangle or a grid,
/// and a size may be a range.
pub fn edit(EditRequest { question, edit }: EditRequest) -> Option<Question> {
    let query = question.query().ok()?;
    let mut edited = question.clone();
    let (field, lines) = match edit {
        Edit::Move { field, from, to } => {
            let mut lines = question.lines(field);
            if let Some(from) = from {
                let (point, before) = (query.locate(&from)?, lines.len());
                lines.retain(|line| query.locate(line) != Some(point));
                (lines.len() < before).then_some(())?;
            }
            lines.extend(to);
            (field, lines)
        }
        Edit::Resize { field, by } => {
            let least = question.has(Setting::Cells).into();
            let side = Quantity::size("", least)
                .parse(question.text(field)?)
                .ok()?;
            let side = (side + i128::from(by)).max(least.into());
            (field, vec![side.to_string()])
        }
    };
    edited.0.insert(field, lines.join("\n"));
    edited.0.retain(|_, text| !text.is_empty());
    Some(edited)
}
