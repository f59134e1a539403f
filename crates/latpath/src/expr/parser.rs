//! Recursive descent over sums, products and powers.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use super::value::{Operator, Token};
use super::{Expr, NO_VALUE, Scanner};
use crate::error::Error;
use crate::geometry::MAX_DIMENSION;

/// Operands nest at most this deep, which bounds the stack.
const MAX_DEPTH: usize = 200;

/// The functions that [`Names::Words`] has.
pub const FUNCTIONS: [&str; 3] = ["abs", "max", "min"];

/// Each sign, with the orders of its two sides that it allows. Longer signs come first.
const RELATIONS: [(&str, &[Ordering]); 10] = [
    ("<=", &[Less, Equal]),
    (">=", &[Equal, Greater]),
    ("!=", &[Less, Greater]),
    ("==", &[Equal]),
    ("≤", &[Less, Equal]),
    ("≥", &[Equal, Greater]),
    ("≠", &[Less, Greater]),
    ("=", &[Equal]),
    ("<", &[Less]),
    (">", &[Greater]),
];

/// The variables, whose kind also decides where a product needs no `*`.
#[derive(Clone, Copy)]
pub enum Names<'a> {
    /// Single letters in either case, as on paper. Any factors may stand side by side, `2^3n` is 8n,
    /// and `%` is left to the caller.
    Letters(&'a str),
    /// The same with n, the letters x, y, z and w, and x1 to x10. The coordinates are numbered first.
    Coordinates,
    /// Words, as in a program. Only a number may touch the next factor, and `2^3n` is 2 to the 3n.
    Words(&'a [&'a str]),
}

impl<'a> Names<'a> {
    fn letters(self) -> Option<&'a str> {
        match self {
            Self::Letters(letters) => Some(letters),
            Self::Coordinates => Some("xyzwn"),
            Self::Words(_) => None,
        }
    }
}

/// Whether [`Names::Words`] can have this word.
pub fn is_name(word: &str) -> bool {
    word.starts_with(|first: char| first.is_ascii_alphabetic()) && word.chars().all(is_in_name)
}

fn is_in_name(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

impl Scanner<'_> {
    /// Reads an expression. One without names has a value.
    pub fn expression(&mut self, names: Names) -> Result<Expr, Error> {
        let (start, expression) = (*self, self.parse(names)?);
        if expression.names().is_empty() && expression.constant().is_none() {
            return Err(start.fault(&format!("this {NO_VALUE}")));
        }
        Ok(expression)
    }

    /// Reads expressions with commas between them, and the closing bracket.
    pub fn arguments(&mut self, names: Names) -> Result<Vec<Expr>, Error> {
        let mut arguments = vec![self.expression(names)?];
        while self.take(",") {
            arguments.push(self.expression(names)?);
        }
        self.expect(")").map(|()| arguments)
    }

    /// Takes a function's name and its opening bracket.
    pub fn take_call(&mut self, function: &str) -> bool {
        let mut ahead = *self;
        let is_call = ahead.take(function) && ahead.take("(");
        if is_call {
            *self = ahead;
        }
        is_call
    }

    /// Takes a sign such as `<=`, and returns the orders that it allows.
    pub fn take_relation(&mut self) -> Option<&'static [Ordering]> {
        let (_, allowed) = RELATIONS.iter().find(|(sign, _)| self.take(sign))?;
        Some(allowed)
    }

    /// The same, whether or not it has a value.
    pub(crate) fn parse(&mut self, names: Names) -> Result<Expr, Error> {
        let mut parser = Parser {
            scanner: self,
            names,
            tokens: Vec::new(),
        };
        parser.sum(0)?;
        Ok(Expr(parser.tokens))
    }
}

struct Parser<'a, 'b> {
    scanner: &'a mut Scanner<'b>,
    names: Names<'a>,
    tokens: Vec<Token>,
}

impl Parser<'_, '_> {
    fn sum(&mut self, depth: usize) -> Result<(), Error> {
        let start = self.scanner.offset();
        self.product(depth)?;
        while let Some(sign) = self.scanner.take_sign() {
            self.product(depth)?;
            let operator = if sign > 0 {
                Operator::Add
            } else {
                Operator::Subtract
            };
            self.tokens.push(Token::Apply(operator, start));
        }
        Ok(())
    }

    fn product(&mut self, depth: usize) -> Result<(), Error> {
        let signs = if self.names.letters().is_some() {
            "*/"
        } else {
            "*/%"
        };
        let start = self.scanner.offset();
        self.factor(depth, true)?;
        while let Some(sign) = self.scanner.take_any(signs) {
            self.factor(depth, true)?;
            let operator = match sign {
                '*' => Operator::Multiply,
                '/' if self.names.letters().is_some() => Operator::DivideDown,
                '/' => Operator::Divide,
                _ => Operator::Remainder,
            };
            self.tokens.push(Token::Apply(operator, start));
        }
        Ok(())
    }

    /// A signed power, and if it `goes_on` the factors that stand beside it.
    fn factor(&mut self, depth: usize, goes_on: bool) -> Result<(), Error> {
        if depth > MAX_DEPTH {
            return Err(self.scanner.fault("the brackets nest too deeply"));
        }
        let (start, before) = (self.scanner.offset(), self.tokens.len());
        if let Some(sign) = self.scanner.take_sign() {
            self.tokens.push(Token::Number(sign));
            self.factor(depth + 1, goes_on)?;
            self.tokens.push(Token::Apply(Operator::Multiply, start));
            return Ok(());
        }
        self.atom(depth)?;
        let opens_factor = |next: char| next.is_ascii_alphabetic() || next == '(';
        let touches_number = matches!(self.tokens[before..], [Token::Number(_)])
            && self.scanner.rest().starts_with(opens_factor);
        if self.scanner.take("^") {
            self.factor(depth + 1, matches!(self.names, Names::Words(_)))?;
            self.tokens.push(Token::Apply(Operator::Power, start));
        } else if self.scanner.take("²") {
            self.tokens
                .extend([Token::Number(2), Token::Apply(Operator::Power, start)]);
        }
        let is_product = match self.names.letters() {
            Some(letters) => (self.scanner.peek())
                .is_some_and(|next| next == '(' || letters.contains(next.to_ascii_lowercase())),
            None => touches_number,
        };
        if is_product && goes_on {
            self.factor(depth + 1, true)?;
            self.tokens.push(Token::Apply(Operator::Multiply, start));
        }
        Ok(())
    }

    fn atom(&mut self, depth: usize) -> Result<(), Error> {
        if self.scanner.take("(") {
            self.sum(depth + 1)?;
            return self.scanner.expect(")");
        }
        let (next, start) = (self.scanner.peek().unwrap_or_default(), *self.scanner);
        let token = match self.names {
            _ if next.is_ascii_digit() => Token::Number(self.scanner.number()?),
            Names::Letters(letters) => Token::Name(self.letter(letters, letters)?),
            Names::Coordinates => Token::Name(self.coordinate()?),
            Names::Words(_) if !next.is_ascii_alphabetic() => {
                return Err(start.expected("a number or a name"));
            }
            Names::Words(words) => {
                if let Some(function) = FUNCTIONS.iter().find(|name| self.scanner.take_call(name)) {
                    return self.call(function, start.offset(), depth);
                }
                let word = self.scanner.take_while(is_in_name);
                let name = words.iter().position(|&name| name == word);
                Token::Name(name.ok_or_else(|| unknown_name(word, words, start))?)
            }
        };
        self.tokens.push(token);
        Ok(())
    }

    /// Takes one of some letters, and returns its position. An error names the `usual` ones.
    fn letter(&mut self, letters: &str, usual: &str) -> Result<usize, Error> {
        let next = self.scanner.peek().unwrap_or_default();
        let Some(position) = letters.find(next.to_ascii_lowercase()) else {
            let each = Vec::from_iter(usual.chars().map(String::from));
            return Err(self
                .scanner
                .expected(&format!("{} or a number", each.join(", "))));
        };
        self.scanner.take(&next.to_string());
        Ok(position)
    }

    fn coordinate(&mut self) -> Result<usize, Error> {
        let start = *self.scanner;
        Ok(match self.letter("xyzwn", "xyzn")? {
            0 => match self.scanner.take_while(|next| next.is_ascii_digit()) {
                "" => 0,
                digits => match digits.parse() {
                    Ok(number @ 1..=MAX_DIMENSION) => number - 1,
                    _ => return Err(start.expected("a coordinate from x1 to x10")),
                },
            },
            4 => MAX_DIMENSION,
            axis => axis,
        })
    }

    /// The arguments of a function, and its closing bracket.
    fn call(&mut self, function: &str, start: usize, depth: usize) -> Result<(), Error> {
        self.sum(depth + 1)?;
        if function == "abs" {
            self.tokens
                .extend([Token::Number(0), Token::Apply(Operator::Distance, start)]);
            return self.scanner.expect(")");
        }
        let operator = if function == "min" {
            Operator::Min
        } else {
            Operator::Max
        };
        self.scanner.expect(",")?;
        loop {
            self.sum(depth + 1)?;
            self.tokens.push(Token::Apply(operator, start));
            if !self.scanner.take(",") {
                return self.scanner.expect(")");
            }
        }
    }
}

fn unknown_name(word: &str, words: &[&str], start: Scanner) -> Error {
    start.fault(&match words {
        [] => format!("unknown name {word}; no number has been read here"),
        _ => format!(
            "unknown name {word}; the numbers known here are {}",
            words.join(", ")
        ),
    })
}
