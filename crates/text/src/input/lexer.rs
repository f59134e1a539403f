//! A half-width line to fields, brackets and separators.

use crate::characters::{is_closing, is_opening, is_separator};
use crate::error::{Error, Result};
use crate::wording::quoted;

#[derive(Clone, Copy)]
pub struct Field<'a> {
    /// Without its quotes, but with any spaces inside them.
    pub text: &'a str,
    pub is_quoted: bool,
}

#[derive(Clone, Copy)]
pub enum Lexeme<'a> {
    Field(Field<'a>),
    Open(char),
    Close,
    /// White space, a comma or a semicolon.
    Separator(char),
}

pub struct Lexer<'a> {
    line: &'a str,
    /// What has not been read.
    pub rest: &'a str,
}

impl<'a> Lexer<'a> {
    pub fn new(line: &'a str) -> Self {
        Self { line, rest: line }
    }

    #[inline]
    pub fn next(&mut self) -> Result<Option<Lexeme<'a>>> {
        let Some(first) = self.rest.chars().next() else {
            return Ok(None);
        };
        let after_first = &self.rest[first.len_utf8()..];
        let (lexeme, rest) = match first {
            '"' | '\'' => self.quoted_field(first, after_first)?,
            _ if is_opening(first) => {
                if first == '(' {
                    refuse_bracketed_number(after_first)?;
                }
                (Lexeme::Open(first), after_first)
            }
            _ if is_closing(first) => (Lexeme::Close, after_first),
            _ if is_separator(first) => (Lexeme::Separator(first), after_first),
            _ => {
                let (text, rest) = split_field(self.rest);
                let is_quoted = false;
                (Lexeme::Field(Field { text, is_quoted }), rest)
            }
        };
        self.rest = rest;
        Ok(Some(lexeme))
    }

    fn quoted_field(&self, quote: char, after_quote: &'a str) -> Result<(Lexeme<'a>, &'a str)> {
        let Some((text, rest)) = after_quote.split_once(quote) else {
            return Err(self.expected("a closing quote"));
        };
        if text.contains(',') {
            return Err(self.expected(
                "no comma inside a quoted cell, where it may mark thousands or decimals",
            ));
        }
        if !rest.chars().next().is_none_or(is_separator) {
            return Err(self.expected("a separator after a quoted cell"));
        }
        let is_quoted = true;
        Ok((Lexeme::Field(Field { text, is_quoted }), rest))
    }

    #[cold]
    pub fn expected(&self, what: &str) -> Error {
        Error::invalid(format!(
            "expected {what}, found {}",
            quoted(self.line.trim())
        ))
    }
}

/// The unquoted field that `text` starts with, and the rest.
#[inline]
pub fn split_field(text: &str) -> (&str, &str) {
    text.split_at(text.find(is_separator).unwrap_or(text.len()))
}

/// Accountants and their spreadsheets write −1 as `(1)`.
fn refuse_bracketed_number(after_bracket: &str) -> Result {
    let (field, rest) = split_field(after_bracket.trim_start());
    if field.starts_with(|first: char| first.is_ascii_digit()) && rest.trim_start().starts_with(')')
    {
        let found = quoted(&format!("({field})"));
        let message = format!("found {found}, which in a spreadsheet is a negative number");
        return Err(Error::invalid(message).hint("write it without brackets, and with its sign"));
    }
    Ok(())
}
