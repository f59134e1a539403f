//! Text for people, in which each front end can use its own names for the settings.

use std::fmt;

use crate::setting::Setting;

#[derive(Clone, Debug, PartialEq, Eq)]
enum Part {
    Text(String),
    Name(Setting),
    /// A setting with a value to try, as a command would have it. A switch has none.
    Suggestion(Setting, &'static str),
}

/// Text that may mention settings. It displays them as flags.
#[derive(Clone, Debug, PartialEq, Eq)]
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

    /// The settings that it says would help, each with its value.
    pub fn remedies(&self) -> impl Iterator<Item = (Setting, &'static str)> {
        self.0.iter().filter_map(|part| match *part {
            Part::Suggestion(setting, value) => Some((setting, value)),
            _ => None,
        })
    }

    /// The settings that it names.
    pub fn names(&self) -> impl Iterator<Item = Setting> {
        self.0.iter().filter_map(|part| match *part {
            Part::Name(setting) => Some(setting),
            _ => None,
        })
    }

    /// The text, with a front end's own name for each setting and its own way to give one a value.
    pub fn spell<Name: AsRef<str>>(
        &self,
        name_of: impl Fn(Setting) -> Name,
        assign: impl Fn(&str, &str) -> String,
    ) -> String {
        let mut spelled = String::new();
        for part in &self.0 {
            match *part {
                Part::Text(ref text) => spelled += text,
                Part::Name(setting) | Part::Suggestion(setting, "") => {
                    spelled += name_of(setting).as_ref()
                }
                Part::Suggestion(setting, value) => {
                    spelled += &assign(name_of(setting).as_ref(), value)
                }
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
        f.write_str(&self.spell(Setting::flag, |name, value| format!("{name} {value}")))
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
