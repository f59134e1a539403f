//! The part of regular expressions that means something for steps. What else the regex parser takes
//! would match nothing, or not what it seems to, and so is refused.

use regex_syntax::ast::parse::ParserBuilder;
use regex_syntax::ast::{self, Ast, ClassSetBinaryOp, ClassSetItem};
use regex_syntax::hir::translate::TranslatorBuilder;
use regex_syntax::hir::{Hir, HirKind, Look};

use crate::error::Error;
use crate::expr::Scanner;

/// Reads the pattern that fills `text` up to the byte `end`.
pub fn parse(text: &str, end: usize) -> Result<Hir, Error> {
    let source = &text[..end];
    // The parser would take these for an escape or a comment.
    let is_foreign =
        |next: char| !next.is_ascii() || next.is_ascii_lowercase() || "\\#".contains(next);
    if let Some(at) = source.find(is_foreign) {
        return Err(no_step(text, at));
    }
    let mut parser = ParserBuilder::new().ignore_whitespace(true).build();
    let tree = parser.parse(source).map_err(|error| {
        Scanner::new(text, error.span().start.offset).fault(&error.kind().to_string())
    })?;
    ast::visit(&tree, Vocabulary(text))?;
    // A step with no letter is read as `_`, which only `.` may match.
    let source = String::from_iter(source.split_whitespace()).replace("[^", "[^_");
    let mut translator = TranslatorBuilder::new().unicode(false).utf8(false).build();
    let (whole, tree) = (
        Scanner::new(text, 0),
        ParserBuilder::new().build().parse(&source).ok(),
    );
    let pattern = (tree.and_then(|tree| translator.translate(&source, &tree).ok()))
        .ok_or_else(|| whole.fault("this is no pattern of steps"))?;
    if has_stranded_end(&pattern, [false; 2]) {
        return Err(whole.fault(
            "a step stands before ^ or after $, which are the path's ends, so that can never match; any step but R is [^R]",
        ));
    }
    Ok(pattern)
}

fn no_step(text: &str, at: usize) -> Error {
    let expected =
        "a pattern of the steps' capitals, or turns, area, height, length, max, min, end or at";
    Scanner::new(text, at).expected(expected)
}

/// Checks each part of the pattern in this text.
struct Vocabulary<'a>(&'a str);

impl Vocabulary<'_> {
    fn step(&self, literal: &ast::Literal) -> Result<(), Error> {
        match literal.c.is_ascii_uppercase() {
            true => Ok(()),
            false => Err(no_step(self.0, literal.span.start.offset)),
        }
    }
}

impl ast::Visitor for Vocabulary<'_> {
    type Output = ();
    type Err = Error;

    fn finish(self) -> Result<(), Error> {
        Ok(())
    }

    fn visit_pre(&mut self, part: &Ast) -> Result<(), Error> {
        let fault =
            |span: &ast::Span, what| Err(Scanner::new(self.0, span.start.offset).fault(what));
        let has_flags = match part {
            Ast::Literal(literal) => return self.step(literal),
            Ast::Repetition(repetition) => {
                let span = &repetition.op.span;
                let written = self.0[span.start.offset..span.end.offset].trim_end();
                if written.contains(char::is_whitespace) {
                    return fault(
                        span,
                        "a repetition takes no space; write it as {2} or {2,4}",
                    );
                }
                false
            }
            Ast::Flags(_) => true,
            Ast::Group(group) => group.flags().is_some_and(|flags| !flags.items.is_empty()),
            _ => false,
        };
        match has_flags {
            true => fault(
                part.span(),
                "(? starts the flags of a regular expression, which a pattern has none of; an optional R is R?",
            ),
            false => Ok(()),
        }
    }

    fn visit_class_set_item_pre(&mut self, item: &ClassSetItem) -> Result<(), Error> {
        match item {
            ClassSetItem::Literal(literal) => self.step(literal),
            ClassSetItem::Range(range) => self.step(&range.start).and(self.step(&range.end)),
            _ => Ok(()),
        }
    }

    fn visit_class_set_binary_op_pre(&mut self, both: &ClassSetBinaryOp) -> Result<(), Error> {
        Err(no_step(self.0, both.lhs.span().end.offset))
    }
}

/// Whether a `^` must follow a step or a `$` must precede one, given whether a step must stand
/// `[before, after]` the whole.
fn has_stranded_end(pattern: &Hir, [before, after]: [bool; 2]) -> bool {
    match pattern.kind() {
        HirKind::Look(look) => *look == Look::Start && before || *look == Look::End && after,
        HirKind::Concat(parts) => {
            let takes_step = |part: &Hir| part.properties().minimum_len() > Some(0);
            let (first, last) = (
                parts.iter().position(takes_step),
                parts.iter().rposition(takes_step),
            );
            parts.iter().enumerate().any(|(index, part)| {
                let before = before || first.is_some_and(|first| first < index);
                has_stranded_end(part, [before, after || last > Some(index)])
            })
        }
        kind => (kind.subs().iter()).any(|part| has_stranded_end(part, [before, after])),
    }
}
