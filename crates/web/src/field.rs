//! The fields of the page's form, which come from the rule table.

use latpath_text::{Group, Setting};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::wording::Wording;

/// They sort in the order of a command. To the page each is its name, which links store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize, Tsify)]
#[serde(try_from = "String", into = "&str")]
#[tsify(type = "string")]
pub enum Field {
    Family,
    N,
    M,
    Of(Setting),
}

/// What a field's text holds.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// A word of the command that has no flag.
    Size,
    /// Nothing: it is on if it has any text.
    Switch,
    Word,
    /// A value on each line.
    List,
    /// A statistic and a second word on each line.
    Pairs,
    /// What the command would read from a file.
    File,
}

/// How the form presents a field.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Control {
    field: Field,
    kind: Kind,
    label: Wording,
    hint: Wording,
    example: &'static str,
    /// Its place among the [`groups`], unless it is always in view.
    group: Option<usize>,
}

impl Field {
    fn all() -> impl Iterator<Item = Self> {
        let settings = Setting::rules().chain([Setting::Modulus, Setting::Force]);
        [Self::N, Self::M, Self::Family]
            .into_iter()
            .chain(settings.map(Self::Of))
    }

    /// The field that holds a setting. A size has three, and n stands for all.
    pub fn holding(setting: Setting) -> Option<Self> {
        Self::all().find(|field| field.setting() == setting)
    }

    pub fn setting(self) -> Setting {
        match self {
            Self::Family | Self::N | Self::M => Setting::Size,
            Self::Of(setting) => setting,
        }
    }

    pub fn label(self) -> [&'static str; 2] {
        match self {
            Self::Family => ["Paths", "路径"],
            Self::N => ["Down to x", "向下到 x"],
            Self::M => ["Right to y", "向右到 y"],
            Self::Of(setting) => setting.spec().label,
        }
    }

    pub fn kind(self) -> Kind {
        let (setting, spec) = (self.setting(), self.setting().spec());
        match spec.words.len() {
            _ if setting == Setting::Size => Kind::Size,
            _ if setting.takes_file() => Kind::File,
            0 => Kind::Switch,
            1 if spec.repeats => Kind::List,
            1 => Kind::Word,
            _ => Kind::Pairs,
        }
    }
}

impl From<Setting> for Field {
    fn from(setting: Setting) -> Self {
        Self::Of(setting)
    }
}

impl From<Field> for &str {
    fn from(field: Field) -> Self {
        match field {
            Field::Family => "family",
            Field::N => "n",
            Field::M => "m",
            Field::Of(setting) => setting.name(),
        }
    }
}

impl TryFrom<String> for Field {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let found = Self::all().find(|&field| name == <&str>::from(field));
        found.ok_or_else(|| format!("no field is called {name}"))
    }
}

pub fn groups() -> Vec<Wording> {
    Vec::from_iter(Group::ALL.map(|group| group.titles().1.into()))
}

pub fn controls() -> Vec<Control> {
    Vec::from_iter(Field::all().map(|field| {
        let spec = field.setting().spec();
        let group = spec.group.unwrap_or(Group::Counts) as usize;
        Control {
            field,
            kind: field.kind(),
            label: field.label().into(),
            hint: spec.hint.into(),
            example: spec.example,
            group: (!spec.is_prominent && field.kind() != Kind::Size).then_some(group),
        }
    }))
}
