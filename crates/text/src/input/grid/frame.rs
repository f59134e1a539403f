//! What surrounds a grid's cells: titles above them, fences, the bars of a table, and R's labels.

use std::borrow::Cow;
use std::collections::BTreeSet;

use super::marks::{Marks, is_end, spelled_digit};
use crate::characters::{
    DELIMITERS, UNDECODED, is_fence, is_opening, is_separator, starts_with_blank,
};
use crate::error::{Error, Result};
use crate::input::records::MOST_TITLES;
use crate::wording::quoted;

const BARS: [char; 2] = ['|', '│'];

/// Fewer different letters may be a row in marks that nobody has named, such as `SFFH`.
const LEAST_WORD_LETTERS: usize = 3;

#[derive(Default)]
pub struct Frame {
    titles: usize,
    /// After PBM's `P1`, until its width and height.
    awaits_bitmap_size: bool,
    is_r_print: bool,
    barred_lines: u64,
    /// The length of the last title, if it has no word that could be decoded.
    pub undecoded_title: Option<usize>,
}

impl Frame {
    /// A half-width line as the rows' cutter wants it, or `None` if it has nothing for the cutter.
    pub fn strip<'a>(
        &mut self,
        line: &'a str,
        is_above_rows: bool,
        marks: &Marks,
    ) -> Result<Option<Cow<'a, str>>> {
        let text = line.trim();
        if is_fence(text) && !marks.name('`') {
            return Ok(None);
        }
        if self.is_r_print && !text.is_empty() {
            return r_row(text).map(|row| Some(row.into()));
        }
        if is_above_rows {
            if self.awaits_bitmap_size || text.split_whitespace().next() == Some("P1") {
                return Ok(self.bitmap_size(text).map(Cow::Owned));
            }
            self.is_r_print = text.starts_with("[,1]");
            if self.is_r_print || self.titles < MOST_TITLES && self.is_title(line, marks) {
                self.titles += 1;
                let is_undecoded = text.contains(UNDECODED)
                    && !text.contains(|each: char| each.is_ascii_alphanumeric());
                let len = text.chars().filter(|&each| each != ' ').count();
                self.undecoded_title = is_undecoded.then_some(len);
                return Ok(None);
            }
        }
        self.without_bars(line, marks).map(Some)
    }

    /// A size line, with the rows first.
    fn bitmap_size(&mut self, text: &str) -> Option<String> {
        let text = text.strip_prefix("P1").unwrap_or(text);
        let sides = text.split('#').next().unwrap_or(text).split_whitespace();
        let size = Vec::from_iter(sides.rev()).join(" ");
        self.awaits_bitmap_size = size.is_empty();
        (!size.is_empty()).then_some(size)
    }

    fn is_title(&self, line: &str, marks: &Marks) -> bool {
        let text = line.trim();
        // Excel's and MovingAI's own lines.
        if text.trim_matches('"').starts_with("sep=") || text == "map" && self.titles > 0 {
            return true;
        }
        // Under named walls, a sheet's empty rows below its title would be rows.
        let text = match marks.are_named() {
            true => text,
            false => text.trim_end_matches(DELIMITERS),
        };
        if let Some(label) = text.strip_suffix(':').filter(|_| !marks.name(':')) {
            return label.chars().take(2).all(is_letter) && !label.is_empty() || has_word(label);
        }
        let could_be_run = marks.are_named() && text.chars().all(|each| marks.know(each));
        !starts_with_blank(line) && !could_be_run && is_phrase(text, marks)
    }

    fn without_bars<'a>(&mut self, line: &'a str, marks: &Marks) -> Result<Cow<'a, str>> {
        let has_other_separator = |each| is_opening(each) || matches!(each, ',' | ';' | '"');
        if !line.contains(BARS)
            || BARS.iter().any(|&bar| marks.name(bar))
            || line.contains(has_other_separator)
        {
            return Ok(line.into());
        }
        self.barred_lines += 1;
        let is_rule = line.contains('-') && line.chars().all(|each| "|-: ".contains(each));
        if is_rule && self.barred_lines == 2 {
            let error =
                Error::invalid("the line above this rule reads both as a header and as a row");
            return Err(error.hint("remove the rule, and any header"));
        }
        let inner = (line.trim().strip_prefix(BARS)).and_then(|rest| rest.strip_suffix(BARS));
        Ok(inner.unwrap_or(line).replace(BARS, ";").into())
    }
}

/// `[1,] 0 0` as `[0 0]`.
fn r_row(text: &str) -> Result<String> {
    match text
        .strip_prefix('[')
        .and_then(|rest| rest.split_once(",]"))
    {
        Some((label, cells)) if label.parse::<u64>().is_ok() => Ok(format!("[{cells}]")),
        _ => {
            let message = format!(
                "expected a row that starts as [1,] does, found {}",
                quoted(text)
            );
            Err(Error::invalid(message).hint("write a wide or named matrix with write.csv"))
        }
    }
}

fn is_letter(character: char) -> bool {
    character.is_alphabetic() || character == UNDECODED
}

/// Whether a text has a word that no slip in a row would make.
fn has_word(text: &str) -> bool {
    text.split(is_separator).any(|word| {
        let letters = word
            .chars()
            .filter(|&each| is_letter(each) && !Marks::Usual.know(each));
        BTreeSet::from_iter(letters).len() >= LEAST_WORD_LETTERS || word.contains(UNDECODED)
    })
}

/// Whether a text is words, with no cells among them but for one number, as in `Level 1`.
pub fn is_phrase(text: &str, marks: &Marks) -> bool {
    let text = text
        .trim_start_matches('#')
        .strip_prefix(' ')
        .unwrap_or(text);
    let is_sign = |each| !is_end(each) && marks.is_wall(each) && !each.is_ascii_alphanumeric();
    let is_cells = |word: &&str| {
        word.chars()
            .all(|each| Marks::Usual.know(each) || marks.name(each))
            || spelled_digit(word).is_some()
    };
    let words = Vec::from_iter(text.split_whitespace());
    let has_no_cells = match Vec::from_iter(words.iter().copied().filter(is_cells))[..] {
        [] => words.len() > 1 || !text.contains(|each| each == '.' || is_sign(each)),
        [number] => !number.starts_with('0') && number.parse::<u64>().is_ok(),
        _ => false,
    };
    let is_punctuation =
        |each| DELIMITERS.contains(&each) || BARS.contains(&each) || "[{=:".contains(each);
    has_no_cells && has_word(text) && !text.contains(is_punctuation) && !text.ends_with('(')
}
