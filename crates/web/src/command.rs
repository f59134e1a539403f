//! The `latpath` command that asks the page's question.

use latpath_text::wording::shell_line;

use crate::field::{Field, Kind};
use crate::question::Question;

enum Word {
    Text(String),
    /// A file, and what it would hold.
    File(Field, String),
}

/// The words after `latpath`.
pub struct Command(Vec<Word>);

impl Command {
    /// `flags` are the command's own, which follow the rules.
    pub fn new(name: &str, question: &Question, flags: &[&str]) -> Self {
        let text = |word: &str| Word::Text(word.to_owned());
        let (mut sizes, mut rules) = (Vec::new(), Vec::new());
        for field in question.given() {
            let (flag, value) = (
                field.setting().flag(),
                question.text(field).unwrap_or_default(),
            );
            match field.kind() {
                Kind::Size => sizes.push(value),
                Kind::File => rules.extend([text(flag), Word::File(field, value.to_owned())]),
                _ => {
                    // A line that lacks its second word is as wrong in the command.
                    let flags = |line: String| {
                        (question.with(field, &line).flags(field)).unwrap_or(vec![vec![line]])
                    };
                    let flags = (question.flags(field)).unwrap_or_else(|_| {
                        question.lines(field).into_iter().flat_map(flags).collect()
                    });
                    for words in flags {
                        rules.push(text(flag));
                        rules.extend(words.into_iter().map(Word::Text));
                    }
                }
            }
        }
        rules.extend(flags.iter().copied().map(text));
        let looks_like_flag = sizes.iter().any(|size| size.starts_with('-'));
        let (mut words, sizes) = (vec![text(name)], sizes.into_iter().map(text));
        if looks_like_flag {
            words.extend(rules.into_iter().chain([text("--")]).chain(sizes));
        } else {
            words.extend(sizes.chain(rules));
        }
        Self(words)
    }

    /// A line for bash or zsh, which holds its files too.
    pub fn line(&self) -> String {
        let words = self.0.iter().map(|word| match word {
            Word::Text(text) => shell_line([text]),
            Word::File(_, text) => format!("<(printf '%s\\n' {})", shell_line(text.lines())),
        });
        format!("latpath {}", Vec::from_iter(words).join(" "))
    }

    /// The words that an exported constant credits, in which a file has only a name.
    pub fn credit(self) -> Vec<std::ffi::OsString> {
        Vec::from_iter(self.0.into_iter().map(|word| match word {
            Word::Text(text) => text.into(),
            Word::File(field, _) => format!("{}.txt", field.setting().name()).into(),
        }))
    }
}
