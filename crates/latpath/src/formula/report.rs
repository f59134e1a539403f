//! A formula in words, as text, in LaTeX and in MathML.

use std::fmt;

use latpath_arith::holonomic::Ansatz;

use super::expression::{Expression, Notation};
use super::{Evidence, Flaw, Formula};

/// What is ruled out is told for about this many orders, and as many degrees.
const TOLD_FORMS: usize = 5;

/// Its name, its two sides, the sign between them and for which n it holds. Those two are in text, LaTeX and MathML.
struct Line {
    name: &'static str,
    sides: [String; 2],
    sign: [&'static str; 3],
    condition: Option<[String; 3]>,
}

impl Formula {
    /// Whether it is proved or guessed, and from what. If nothing was found, what is ruled out, on further lines.
    pub fn verdict(&self) -> String {
        match self.evidence {
            Evidence::Proved { bound, .. } => format!(
                "Proved: the strip's transfer matrix bounds the order by {bound}, so the {} terms that were checked decide it.",
                self.terms.len()
            ),
            Evidence::Guessed { fitted, confirmed } => {
                let plural = if fitted == 1 { "" } else { "s" };
                format!(
                    "Guessed from {fitted} term{plural} and confirmed on {confirmed} more. Not proved."
                )
            }
            Evidence::Rejected { terms, flaw } => {
                let reason = match flaw {
                    Flaw::Departure => "later terms do not follow it".to_owned(),
                    Flaw::Costly => "the budget does not pay for checking it exactly".to_owned(),
                    Flaw::Sparse => "too few of those that test it are other than 0".to_owned(),
                    Flaw::Horizon(number) => format!(
                        "the rules name {number}, which may tell only on terms that are out of reach"
                    ),
                };
                format!("No formula was found. One fits the first {terms} terms, but {reason}.")
            }
            Evidence::RuledOut { terms, ref least } => {
                let told = |of_recurrences: bool| {
                    let pairs = Vec::from_iter(least.iter().filter_map(|&(form, least)| {
                        match (form, of_recurrences) {
                            (Ansatz::Recurrence(size), true) | (Ansatz::Equation(size), false) => {
                                Some(format!("({size}, {})", least.checked_sub(1)?))
                            }
                            _ => None,
                        }
                    }));
                    let stride = pairs.len().div_ceil(TOLD_FORMS).max(1);
                    let kept = pairs
                        .iter()
                        .enumerate()
                        .filter(|(index, _)| index % stride == 0 || index + 1 == pairs.len());
                    Vec::from_iter(kept.map(|(_, pair)| pair.as_str())).join(", ")
                };
                let kinds = [
                    ("recurrences up to (order, degree)", told(true)),
                    ("equations up to (degree in A, degree in x)", told(false)),
                ];
                let lines = kinds
                    .iter()
                    .filter(|(_, pairs)| !pairs.is_empty())
                    .map(|(kind, pairs)| format!("\n  {kind} = {pairs}"));
                format!(
                    "No formula was found in {terms} terms. They rule out{}",
                    String::from_iter(lines)
                )
            }
        }
    }

    /// What it displays, as an `align*` environment.
    pub fn latex(&self) -> String {
        let mut rows = vec![format!(
            "a(n) &= {}, \\dots && \\text{{from }} n = {}",
            self.listed_terms(),
            self.offset
        )];
        for Line {
            sides: [left, right],
            sign,
            condition,
            ..
        } in self.lines(Notation::Latex)
        {
            let condition = condition.map(|[_, latex, _]| format!(" && {latex}"));
            rows.push(format!(
                "{left} &{} {right}{}",
                sign[1],
                condition.unwrap_or_default()
            ));
        }
        rows.extend(
            self.verdict()
                .lines()
                .map(|line| format!("&\\text{{{}}}", line.trim())),
        );
        format!(
            "\\begin{{align*}}\n{}\n\\end{{align*}}",
            rows.join(" \\\\\n")
        )
    }

    /// Each line's name, and the content of a `math` element. It is for front ends, and not promised.
    #[doc(hidden)]
    pub fn mathml(&self) -> Vec<(&'static str, String)> {
        let element = |Line {
                           name,
                           sides: [left, right],
                           sign,
                           condition,
                       }| {
            let condition = condition
                .map(|[.., own]| format!("<mo>,</mo><mspace width=\"1em\"></mspace>{own}"));
            (
                name,
                format!(
                    "{left}<mo>{}</mo>{right}{}",
                    sign[2],
                    condition.unwrap_or_default()
                ),
            )
        };
        self.lines(Notation::MathMl)
            .into_iter()
            .map(element)
            .collect()
    }

    fn listed_terms(&self) -> String {
        Vec::from_iter(self.first_terms().iter().map(ToString::to_string)).join(", ")
    }

    fn lines(&self, notation: Notation) -> Vec<Line> {
        let equality = |name, sides| Line {
            name,
            sides,
            sign: ["="; 3],
            condition: None,
        };
        let mut lines = Vec::new();
        if let Some((continuation, from)) = self.continuation.as_ref().zip(self.recurrence_from()) {
            lines.push(Line {
                condition: Some([
                    format!("for n >= {from}"),
                    format!("n \\ge {from}"),
                    format!("<mi>n</mi><mo>≥</mo><mn>{from}</mn>"),
                ]),
                ..equality(
                    "recurrence",
                    continuation
                        .sides(self.offset)
                        .map(|side| side.written(notation)),
                )
            });
        }
        if let Some(equation) = &self.equation {
            lines.push(equality(
                "equation",
                [
                    equation.polynomial().written(notation),
                    Expression::atom("0").written(notation),
                ],
            ));
            lines.extend(equation.function().map(|function| {
                equality(
                    "function",
                    [
                        Expression::atom("A").written(notation),
                        function.written(notation),
                    ],
                )
            }));
        }
        if let Some(growth) = &self.growth {
            let (period, phase) = (growth.period(), growth.0.phase);
            let words = match period {
                2 => format!("for {} n", ["even", "odd"][phase as usize]),
                _ => format!("for n mod {period} = {phase}"),
            };
            let notation = if notation == Notation::Text {
                Notation::SpacedText
            } else {
                notation
            };
            lines.push(Line {
                name: "growth",
                sides: [Expression::atom("a(n)").written(notation), growth.expression().written(notation)],
                sign: ["~", "\\sim", "∼"],
                condition: (period > 1)
                    .then(|| [words, format!("n \\equiv {phase} \\pmod{{{period}}}"), format!("<mi>n</mi><mo>≡</mo><mn>{phase}</mn><mtext>\u{a0}(mod {period})</mtext>")]),
            });
        }
        lines
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let start = if self.offset == 0 {
            String::new()
        } else {
            format!(" from n = {}", self.offset)
        };
        writeln!(f, "{:12}{}, ...{start}", "terms", self.listed_terms())?;
        for Line {
            name,
            sides: [left, right],
            sign,
            condition,
        } in self.lines(Notation::Text)
        {
            let condition = condition.map(|[words, ..]| format!(", {words}"));
            writeln!(
                f,
                "{name:12}{left} {} {right}{}",
                sign[0],
                condition.unwrap_or_default()
            )?;
        }
        f.write_str(&self.verdict())
    }
}
