//! Text for people, in which each front end can use its own names for the settings.

use std::fmt;

macro_rules! settings {
    ($($setting:ident => $flag:literal,)*) => {
        /// A rule, or something else that the user sets.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[expect(missing_docs, reason = "each is named after its flag")]
        pub enum Setting {
            $($setting,)*
        }

        impl Setting {
            /// Every setting.
            pub const ALL: &[Self] = &[$(Self::$setting,)*];

            /// Its spelling in a command.
            pub fn flag(self) -> &'static str {
                match self {
                    $(Self::$setting => $flag,)*
                }
            }
        }
    };
}

settings! {
    Knight => "--knight",
    Block => "--block",
    Blocks => "--blocks",
    Grid => "--grid",
    Walls => "--walls",
    Band => "--band",
    Bounds => "--bounds",
    Cells => "--cells",
    Size => "N M",
    For => "--for",
    NoCross => "--no-cross",
    DiagonalSteps => "--diagonal-steps",
    Steps => "--steps",
    Keep => "--keep",
    From => "--from",
    To => "--to",
    Via => "--via",
    Length => "--length",
    Avoid => "--avoid",
    Where => "--where",
    Weight => "--weight",
    Total => "--total",
    By => "--by",
    Values => "--values",
    Disjoint => "--disjoint",
    Complement => "--complement",
    Probability => "--probability",
    Modulus => "--mod",
    Threads => "--threads",
    Force => "--force",
    Format => "--format",
    Name => "--name",
}

#[derive(Clone, Debug)]
enum Part {
    Text(String),
    Name(Setting),
    /// A setting with a value to try, as a command would have it.
    Suggestion(Setting, &'static str),
}

/// Text that may mention settings. It displays them as flags.
#[derive(Clone, Debug)]
pub struct Message(Vec<Part>);

impl Message {
    /// Each `{}` in `template` stands for the next of `settings`, so a user's text goes in
    /// [`Self::then`] instead.
    pub fn naming(template: &str, settings: &[Setting]) -> Self {
        let (mut parts, mut settings) = (Vec::new(), settings.iter());
        for text in template.split("{}") {
            parts.push(Part::Text(text.to_owned()));
            parts.extend(settings.next().copied().map(Part::Name));
        }
        Self(parts)
    }

    /// Such as "--mod 1e9+7".
    pub(crate) fn suggesting(setting: Setting, value: &'static str) -> Self {
        Self(vec![Part::Suggestion(setting, value)])
    }

    /// This text, and then another.
    pub fn then(mut self, next: impl Into<Self>) -> Self {
        self.0.extend(next.into().0);
        self
    }

    /// The text, with a front end's own name for each setting.
    pub fn spell<'a>(&self, name_of: impl Fn(Setting) -> &'a str) -> String {
        self.spell_with_values(name_of, |name, value| format!("{name} {value}"))
    }

    /// The same, where `assign` also has its own way to put a suggested value after a name.
    pub fn spell_with_values<'a>(
        &self,
        name_of: impl Fn(Setting) -> &'a str,
        assign: impl Fn(&str, &str) -> String,
    ) -> String {
        let mut spelled = String::new();
        for part in &self.0 {
            match part {
                Part::Text(text) => spelled += text,
                Part::Name(setting) => spelled += name_of(*setting),
                Part::Suggestion(setting, value) => spelled += &assign(name_of(*setting), value),
            }
        }
        spelled
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self(vec![Part::Text(text)])
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<Setting> for Message {
    fn from(setting: Setting) -> Self {
        Self(vec![Part::Name(setting)])
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.spell(Setting::flag))
    }
}

/// What a front end hears beside the answers.
#[derive(Debug)]
pub enum Notice {
    /// Which method is used and why, if that was asked for.
    Explanation(String),
    /// The answer stands, but the question may not be the one that was meant.
    Warning(Message),
    /// A count is over, so its progress bar can go.
    JobEnded,
}

/// Takes the notices of a [`Counter`](crate::Counter).
pub type Listener = dyn Fn(Notice);
