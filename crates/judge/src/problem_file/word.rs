//! One word of `answer`, with formulas in braces that the input fills in.

use latpath::expr::{Expr, NO_VALUE};
use latpath_text::wording::quoted;
use latpath_text::{Error, Result};

use super::layout::{Layout, NameId};
use super::location::Location;

pub struct Word {
    pub written: String,
    /// Each formula, with the text before it.
    parts: Vec<(String, Expr)>,
    end: String,
}

impl Word {
    pub fn parse(written: &str, layout: &Layout, place: Location) -> Result<Self> {
        let fault = |what| place.fault(format!("in {}: {what}", quoted(written)));
        if written.matches('{').count() != written.matches('}').count() {
            return Err(fault(
                "a brace has no partner; a word with spaces needs quotes",
            ));
        }
        let (mut parts, mut text) = (Vec::new(), String::new());
        let mut pieces = written.split('{');
        text.extend(pieces.next());
        for piece in pieces {
            // Braces with no letter are a pattern's own, as in D{2,3}.
            let has_letter = |(inside, _): &(&str, &str)| inside.contains(char::is_alphabetic);
            let Some((inside, after)) = piece.split_once('}').filter(has_letter) else {
                text.extend(["{", piece]);
                continue;
            };
            let is_in_number = |next: char| next.is_ascii_digit() || "_^eE".contains(next);
            if text.ends_with(is_in_number)
                || after.starts_with(is_in_number)
                || text.is_empty() && !parts.is_empty()
            {
                return Err(fault(
                    "a value would run into the number beside it; put the arithmetic inside the braces, as in {2n}",
                ));
            }
            let formula = place.formula(inside, &layout.names)?;
            parts.push((std::mem::replace(&mut text, after.to_owned()), formula));
        }
        Ok(Self {
            written: written.to_owned(),
            parts,
            end: text,
        })
    }

    pub fn names(&self) -> Vec<NameId> {
        let formulas = self.parts.iter().map(|(_, formula)| formula);
        formulas.flat_map(Expr::names).collect()
    }

    pub fn fill(&self, values: &[i64]) -> Result<String> {
        let mut text = String::new();
        for (before, formula) in &self.parts {
            text += before;
            let value = (formula.value(values))
                .ok_or_else(|| Error::invalid(format!("{} {NO_VALUE}", quoted(&self.written))))?;
            push_value(&mut text, value);
        }
        Ok(text + &self.end)
    }
}

/// A negative value takes in the sign before it, so that `x-{c}` reads as it would on paper.
fn push_value(text: &mut String, value: i128) {
    let (before, size) = (text.trim_end(), value.unsigned_abs());
    *text = match before.chars().next_back().filter(|_| value < 0) {
        Some('+') => format!("{}-{size}", &before[..before.len() - 1]),
        Some('-') => format!("{}+{size}", &before[..before.len() - 1]),
        Some('*') => format!("{before}({value})"),
        _ => format!("{text}{value}"),
    };
}
