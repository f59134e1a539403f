//! Puts finished messages into Chinese. Many come from the library, whose errors are plain English text.
//!
//! A message is matched against the sentences of `chinese.txt`, whose gaps hold further phrases, numbers,
//! names or quoted input. One that does not match throughout stays in English, and is never mixed.

use crate::language::Language;

/// A phrase on each line: its English with `{}` for each gap, a tab, and its Chinese with their numbers.
const PHRASES: &str = include_str!("chinese.txt");

/// A file's name could make the search long, so it gives up after this many attempts.
const MOST_ATTEMPTS: usize = 5000;

impl Language {
    /// An error, a warning or a verdict in this language, line by line, where that is known.
    pub fn translate(self, message: &str) -> String {
        let line = |line: &str| {
            let translated = (self == Self::Chinese).then(|| phrase(line.trim_start(), &mut 0));
            translated
                .flatten()
                .map_or_else(|| line.to_owned(), |text| tidied(&text))
        };
        Vec::from_iter(message.split('\n').map(line)).join("\n")
    }
}

fn phrases() -> impl Iterator<Item = (&'static str, &'static str)> {
    PHRASES.lines().filter_map(|line| line.split_once('\t'))
}

fn phrase(text: &str, attempts: &mut usize) -> Option<String> {
    *attempts += 1;
    (*attempts <= MOST_ATTEMPTS).then_some(())?;
    // Only the phrases that join clauses may have whole ones in a gap.
    let clauses = breaks(text);
    let fits =
        |english: &str| ["{}; {}", "{}: {}"].contains(&english) || breaks(english) == clauses;
    let known = phrases().find_map(|(english, chinese)| {
        (text.starts_with(english.split("{}").next()?) && fits(english)).then_some(())?;
        let gaps = gaps(english, text, attempts)?;
        let mut pieces = chinese.split('{');
        let first = pieces.next()?.to_owned();
        pieces.try_fold(first, |filled, piece| {
            let (number, rest) = piece.split_once('}')?;
            Some(filled + gaps.get(number.parse::<usize>().ok()?)? + rest)
        })
    });
    known.or_else(|| (!is_prose(text)).then(|| text.to_owned()))
}

/// What stands in the gaps of a phrase, translated.
fn gaps(english: &str, text: &str, attempts: &mut usize) -> Option<Vec<String>> {
    let Some((before, after)) = english.split_once("{}") else {
        return (english == text).then(Vec::new);
    };
    let (text, next) = (text.strip_prefix(before)?, after.split("{}").next()?);
    if after.is_empty() {
        return Some(vec![phrase(text, attempts)?]);
    }
    let ends = text.match_indices(next).map(|(end, _)| end);
    ends.filter(|&end| end > 0 && text[..end].matches('"').count() % 2 == 0)
        .find_map(|end| {
            let later = gaps(after, &text[end..], attempts)?;
            Some([vec![phrase(&text[..end], attempts)?], later].concat())
        })
}

/// A phrase has a space beside each gap, which is wanted only where that holds no Chinese.
fn tidied(text: &str) -> String {
    let is_chinese =
        |near: Option<char>| near.is_some_and(|near| near >= '\u{3000}' || "“”".contains(near));
    let mut is_quoted = false;
    let is_kept = |&(at, character): &(usize, char)| {
        is_quoted ^= character == '"';
        character != ' '
            || is_quoted
            || !is_chinese(text[..at].chars().last())
            || !is_chinese(text[at + 1..].chars().next())
    };
    text.char_indices()
        .filter(is_kept)
        .map(|(_, character)| character)
        .collect()
}

fn unquoted(text: &str) -> String {
    Vec::from_iter(text.split(['"', '“', '”']).step_by(2)).join("_")
}

/// How often one clause ends and another begins.
fn breaks(text: &str) -> usize {
    let text = unquoted(text);
    text.matches("; ").chain(text.matches(": ")).count()
}

/// Whether it has an English word among others. Quoted input and the place in a file are not prose.
fn is_prose(text: &str) -> bool {
    let is_place = (text.rsplit_once(':')).is_some_and(|(_, line)| line.parse::<u64>().is_ok());
    let unquoted = unquoted(text);
    let is_word = |word: &str| word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_lowercase());
    !is_place && unquoted.contains(' ') && unquoted.split(' ').any(is_word) && !is_list(&unquoted)
}

/// Such as the names of the families.
fn is_list(text: &str) -> bool {
    text.split(", ").all(|item| !item.contains(' '))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_phrase_fills_each_of_its_gaps() {
        assert_eq!(
            phrases().count(),
            PHRASES.lines().filter(|line| !line.is_empty()).count()
        );
        for (english, chinese) in phrases() {
            let gaps = english.matches("{}").count();
            assert_eq!(chinese.matches('{').count(), gaps, "{english}");
            assert!(
                (0..gaps).all(|gap| chinese.contains(&format!("{{{gap}}}"))),
                "{english}"
            );
        }
    }

    #[test]
    fn input_stays_as_it_is_and_unknown_sentences_stay_whole() {
        let translated = |text| Language::Chinese.translate(text);
        assert_eq!(
            translated("my data.txt:2: expected the end of the input, found \"add {0}; a side\""),
            "my data.txt:2：应为输入的结尾，实际是 \"add {0}; a side\""
        );
        let endless = format!("{}what is this", "1 or 2; ".repeat(300));
        for unknown in [
            "the moon needs more cheese",
            "--mod: nothing like it",
            &endless,
        ] {
            assert_eq!(translated(unknown), unknown);
        }
    }
}
