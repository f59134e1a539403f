//! Follows brackets from line to line, and sees through what Python and NumPy print around a matrix:
//! `name = array([[np.int64(0), …]], dtype=int8)`.

use super::lexer::{Field, Lexeme, Lexer, split_field};
use crate::characters::is_opening;
use crate::error::{Error, Result};

/// Far more than any matrix has. It bounds the memory that a line of brackets can ask for.
const DEEPEST: usize = 1000;

/// Calls that only wrap their first argument: bare ones, and those after `np.` or `numpy.`.
const WRAPPERS: [&str; 4] = ["array", "matrix", "tensor", "set"];
const NUMPY_WRAPPERS: [&str; 8] = [
    "array", "asarray", "matrix", "int", "uint", "float", "bool", "str",
];

/// What a wrapper may print after its data.
const KEYWORDS: [&str; 2] = ["dtype=", "shape="];

#[derive(Clone, Copy)]
struct Bracket {
    /// `None` for the bracket of a call.
    opening: Option<char>,
    fields_before: u64,
    has_brackets: bool,
}

/// What a pair of brackets held.
#[derive(Clone, Copy, Default)]
pub struct Group {
    pub fields: u64,
    pub has_brackets: bool,
    follows_fields: bool,
}

#[derive(Clone, Default)]
pub struct Nesting {
    open: Vec<Bracket>,
    /// The open brackets that are not a call's.
    depth: usize,
    fields: u64,
    /// What the last [`Lexeme::Close`] closed, if it closed anything.
    closed: Option<Group>,
    is_named: bool,
    has_ended: bool,
}

impl Nesting {
    pub fn depth(&self) -> usize {
        self.depth
    }

    pub fn is_in_call(&self) -> bool {
        self.open.len() > self.depth
    }

    /// Whether no bracket is open, and more data may follow.
    #[inline]
    pub fn is_idle(&self) -> bool {
        self.open.is_empty() && !self.has_ended
    }

    /// Whether the innermost open bracket holds others.
    pub fn is_among_brackets(&self) -> bool {
        self.open.last().is_some_and(|bracket| bracket.has_brackets)
    }

    pub fn closed(&self) -> Option<Group> {
        self.closed
    }

    /// Counts data that did not come through [`Self::next`].
    #[inline]
    pub fn skip_field(&mut self) {
        self.fields += 1;
    }

    /// Starts on a line, past any `name =`.
    pub fn lexer<'a>(&mut self, line: &'a str) -> Result<Lexer<'a>> {
        let mut lexer = Lexer::new(line);
        if self.open.is_empty()
            && let Some(value) = assigned_value(line)
        {
            if self.fields > 0 {
                return Err(second_matrix());
            }
            (lexer.rest, self.is_named) = (value, true);
        }
        Ok(lexer)
    }

    /// The next lexeme that is not a wrapper's.
    #[inline]
    pub fn next<'a>(&mut self, lexer: &mut Lexer<'a>) -> Result<Option<Lexeme<'a>>> {
        while let Some(lexeme) = lexer.next()? {
            let is_data = match lexeme {
                Lexeme::Separator(separator) => separator != ',' || !self.is_among_arguments(),
                Lexeme::Field(field) => self.take_field(field, lexer)?,
                Lexeme::Open(opening) => self.open(Some(opening)).map(|()| true)?,
                Lexeme::Close => self.close(),
            };
            if is_data {
                return Ok(Some(lexeme));
            }
        }
        Ok(None)
    }

    /// Says that a group was the whole matrix, so that nothing may stand before or after it.
    pub fn end_matrix(&mut self, group: Group) -> Result {
        self.has_ended = true;
        if group.follows_fields {
            Err(second_matrix())
        } else {
            Ok(())
        }
    }

    pub fn check_is_closed(&self) -> Result {
        if self.open.is_empty() {
            return Ok(());
        }
        Err(Error::invalid(
            "expected a closing bracket, found the end of the input",
        ))
    }

    fn is_among_arguments(&self) -> bool {
        self.open
            .last()
            .is_some_and(|bracket| bracket.opening.is_none() && bracket.has_brackets)
    }

    /// Returns whether the field is data.
    #[inline]
    fn take_field(&mut self, field: Field, lexer: &mut Lexer) -> Result<bool> {
        if field.text.len() > 1 && !field.is_quoted && self.take_wrapper(field.text, lexer)? {
            return Ok(false);
        }
        if self.has_ended {
            return Err(second_matrix());
        }
        self.fields += 1;
        Ok(true)
    }

    /// Takes the start of a call or one of its keywords, and returns whether `word` was either.
    fn take_wrapper(&mut self, word: &str, lexer: &mut Lexer) -> Result<bool> {
        if self.is_among_arguments() && KEYWORDS.iter().any(|keyword| word.starts_with(keyword)) {
            lexer.rest = from_closing_bracket(lexer.rest);
            return Ok(true);
        }
        let Some(arguments) = lexer.rest.strip_prefix('(').filter(|_| is_wrapper(word)) else {
            return Ok(false);
        };
        let is_in_tuple = self
            .open
            .last()
            .is_some_and(|bracket| bracket.opening == Some('('));
        if is_in_tuple && word == "array" {
            let error =
                Error::invalid("expected rows, found a tuple of arrays, which may be columns");
            return Err(error.hint("np.where gives those, and np.argwhere gives rows"));
        }
        lexer.rest = arguments;
        self.open(None).map(|()| true)
    }

    fn open(&mut self, opening: Option<char>) -> Result {
        if self.open.len() == DEEPEST {
            return Err(Error::invalid(format!(
                "expected at most {DEEPEST} brackets inside each other"
            )));
        }
        self.depth += usize::from(opening.is_some());
        self.open.push(Bracket {
            opening,
            fields_before: self.fields,
            has_brackets: false,
        });
        Ok(())
    }

    /// Returns whether the bracket was not a call's.
    fn close(&mut self) -> bool {
        self.closed = None;
        let Some(bracket) = self.open.pop() else {
            return true;
        };
        let is_call = bracket.opening.is_none();
        match self.open.last_mut() {
            Some(outer) => outer.has_brackets |= !is_call || bracket.has_brackets,
            None => self.has_ended |= self.is_named,
        }
        self.depth -= usize::from(!is_call);
        self.closed = Some(Group {
            fields: self.fields - bracket.fields_before,
            has_brackets: bracket.has_brackets,
            follows_fields: bracket.fields_before > 0,
        });
        !is_call
    }
}

/// Whether a field is what NumPy and pandas print in place of the middle of a large matrix.
pub fn is_ellipsis(field: &str) -> bool {
    field == "..." || field == "…"
}

pub fn elided_print() -> Error {
    Error::invalid("expected all the data, found \"...\", where a print has left some out")
        .hint("write it with np.savetxt, .tolist() or .to_csv()")
}

fn second_matrix() -> Error {
    Error::invalid("expected one matrix or list, found a second")
        .hint("give each a file of its own")
}

fn is_wrapper(name: &str) -> bool {
    match name.strip_prefix("np.").or(name.strip_prefix("numpy.")) {
        // Such as `int64` and `bool_`.
        Some(name) => NUMPY_WRAPPERS
            .contains(&name.trim_end_matches(|last: char| last.is_ascii_digit() || last == '_')),
        None => WRAPPERS.contains(&name),
    }
}

/// What follows `name =`, where the name may have a type or a label, as in `int grid[2][2] =`.
fn assigned_value(line: &str) -> Option<&str> {
    let (name, value) = line.trim_start().split_once('=')?;
    let value = value.trim_start();
    let is_name = name.starts_with(|first: char| first.is_alphabetic() || first == '_')
        && !name.contains(['(', ',', ';', '"', '\'', '#']);
    let is_matrix = value.starts_with(is_opening) || is_wrapper(split_field(value).0);
    // Under named walls, `S..=` and `S . =` are rows.
    let is_on_next_line = value.is_empty() && name.ends_with(' ') && split_field(name).0.len() > 1;
    (is_name && (is_matrix || is_on_next_line)).then_some(value)
}

/// The text from the round bracket that closes the current one, or nothing if it is on a later line.
fn from_closing_bracket(text: &str) -> &str {
    let mut depth = 0usize;
    for (at, character) in text.char_indices() {
        match character {
            '(' => depth += 1,
            ')' if depth == 0 => return &text[at..],
            ')' => depth -= 1,
            _ => {}
        }
    }
    ""
}
