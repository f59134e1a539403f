//! Expressions, and how they are written as text, in LaTeX and in MathML.

#[derive(Clone, Debug, PartialEq)]
pub enum Expression {
    /// A number without a sign, a letter, or a term such as a(n-1).
    Atom(String),
    /// Each part with whether it is subtracted. A tight sum has no spaces.
    Sum {
        parts: Vec<(bool, Self)>,
        is_tight: bool,
    },
    Product(Vec<Self>),
    Quotient(Box<[Self; 2]>),
    Power(Box<[Self; 2]>),
    Root(Box<Self>),
}

use Expression::{Atom, Power, Product, Quotient, Root, Sum};

#[derive(Clone, Copy, PartialEq)]
pub enum Notation {
    Text,
    /// As text, with a space around each `*`.
    SpacedText,
    Latex,
    MathMl,
}

impl Expression {
    pub fn atom(text: impl ToString) -> Self {
        Atom(text.to_string())
    }

    fn is(&self, text: &str) -> bool {
        matches!(self, Atom(own) if own == text)
    }

    /// Zeros are left out, and the sign of a negated part joins its own.
    pub fn sum(parts: impl IntoIterator<Item = (bool, Self)>, is_tight: bool) -> Self {
        let signed =
            parts
                .into_iter()
                .filter(|(_, part)| !part.is("0"))
                .map(|(is_negative, part)| {
                    let (is_negated, part) = part.split_sign();
                    (is_negative != is_negated, part)
                });
        let mut parts = Vec::from_iter(signed);
        match parts[..] {
            [] => Self::atom(0),
            [(false, _)] => parts.remove(0).1,
            _ => Sum { parts, is_tight },
        }
    }

    pub fn negated_if(self, is_negative: bool) -> Self {
        Self::sum([(is_negative, self)], true)
    }

    /// Whether it is negated, and what is left without that.
    pub fn split_sign(self) -> (bool, Self) {
        match self {
            Sum { mut parts, .. } if parts.len() == 1 => parts.remove(0),
            other => (false, other),
        }
    }

    /// The parts of a sum, or else itself.
    pub fn parts(self) -> Vec<(bool, Self)> {
        match self {
            Sum { parts, .. } => parts,
            other => vec![(false, other)],
        }
    }

    pub fn minus(self, other: Self) -> Self {
        let subtracted = other
            .parts()
            .into_iter()
            .map(|(is_negative, part)| (!is_negative, part));
        Self::sum(self.parts().into_iter().chain(subtracted), false)
    }

    /// Ones are left out, and the signs come first.
    pub fn product(factors: impl IntoIterator<Item = Self>) -> Self {
        let (mut all, mut is_negative) = (Vec::new(), false);
        for (is_negated, factor) in factors.into_iter().map(Self::split_sign) {
            is_negative ^= is_negated;
            match factor {
                _ if factor.is("0") => return factor,
                _ if factor.is("1") => {}
                Product(own) => all.extend(own),
                _ => all.push(factor),
            }
        }
        match all.len() {
            0 | 1 => all.pop().unwrap_or(Self::atom(1)),
            _ => Product(all),
        }
        .negated_if(is_negative)
    }

    pub fn over(self, below: Self) -> Self {
        let [(own_sign, above), (other_sign, below)] = [self, below].map(Self::split_sign);
        match below.is("1") {
            true => above,
            false => Quotient([above, below].into()),
        }
        .negated_if(own_sign != other_sign)
    }

    pub fn power(self, exponent: Self) -> Self {
        match exponent {
            _ if exponent.is("0") || self.is("1") => Self::atom(1),
            _ if exponent.is("1") => self,
            _ => Power([self, exponent].into()),
        }
    }

    pub fn text(&self) -> String {
        self.written(Notation::Text)
    }

    /// How tightly it holds together.
    fn binding(&self) -> u8 {
        match self {
            Sum { .. } => 0,
            Product(_) | Quotient(_) => 1,
            Power(_) => 2,
            Atom(_) | Root(_) => 3,
        }
    }

    fn within(&self, binding: u8, notation: Notation) -> String {
        match (self.written(notation), notation) {
            (own, _) if self.binding() >= binding => own,
            (own, Notation::Latex) => format!("\\left({own}\\right)"),
            (own, Notation::MathMl) => format!("<mrow><mo>(</mo>{own}<mo>)</mo></mrow>"),
            (own, _) => format!("({own})"),
        }
    }

    pub fn written(&self, notation: Notation) -> String {
        let (is_latex, is_mathml) = (notation == Notation::Latex, notation == Notation::MathMl);
        let row = |part: &Self, binding| format!("<mrow>{}</mrow>", part.within(binding, notation));
        match self {
            Atom(text) if is_mathml => mathml_tokens(text),
            Quotient(both) if is_mathml => {
                format!("<mfrac>{}{}</mfrac>", row(&both[0], 0), row(&both[1], 0))
            }
            Power(both) if is_mathml => {
                format!(
                    "<msup>{}<mrow>{}</mrow></msup>",
                    row(&both[0], 3),
                    mathml_tokens(&both[1].text())
                )
            }
            Root(inner) if is_mathml => format!("<msqrt>{}</msqrt>", row(inner, 0)),
            Atom(text) => text.clone(),
            Sum { parts, is_tight } => {
                let signed = parts
                    .iter()
                    .enumerate()
                    .map(|(index, (is_negative, part))| {
                        let signs = match is_tight {
                            _ if is_mathml && index == 0 => ["", "<mo>−</mo>"],
                            _ if is_mathml => ["<mo>+</mo>", "<mo>−</mo>"],
                            _ if index == 0 => ["", "-"],
                            true => ["+", "-"],
                            false => [" + ", " - "],
                        };
                        signs[usize::from(*is_negative)].to_owned() + &part.within(1, notation)
                    });
                signed.collect()
            }
            Product(factors) => {
                let joined = factors.iter().enumerate().map(|(index, factor)| {
                    let factor = factor.within(1, notation);
                    let sign = match notation {
                        _ if index == 0 => "",
                        Notation::Text => "*",
                        Notation::SpacedText => " * ",
                        Notation::Latex
                            if factor.starts_with(|first: char| first.is_ascii_digit()) =>
                        {
                            " \\cdot "
                        }
                        Notation::Latex => "\\,",
                        Notation::MathMl if starts_with_number(&factor) => "<mo>·</mo>",
                        Notation::MathMl => "<mspace width=\"0.15em\"></mspace>",
                    };
                    sign.to_owned() + &factor
                });
                joined.collect()
            }
            Quotient(both) if is_latex => format!(
                "\\frac{{{}}}{{{}}}",
                both[0].written(notation),
                both[1].written(notation)
            ),
            Quotient(both) => format!(
                "{}/{}",
                both[0].within(1, notation),
                both[1].within(2, notation)
            ),
            Power(both) if is_latex => {
                format!("{}^{{{}}}", both[0].within(3, notation), both[1].text())
            }
            Power(both) => format!(
                "{}^{}",
                both[0].within(3, notation),
                both[1].within(3, notation)
            ),
            Root(inner) if is_latex => format!("\\sqrt{{{}}}", inner.written(notation)),
            Root(inner) => format!("sqrt({})", inner.written(notation)),
        }
    }
}

fn starts_with_number(mathml: &str) -> bool {
    mathml
        .trim_start_matches("<msup><mrow>")
        .starts_with("<mn>")
}

/// An element for each number, letter and sign of a short text.
pub fn mathml_tokens(text: &str) -> String {
    let is_digit = |byte: &u8| byte.is_ascii_digit() || *byte == b'.';
    let tokens = text.as_bytes().chunk_by(|a, b| is_digit(a) && is_digit(b));
    let element = |token: &[u8]| match (String::from_utf8_lossy(token), token[0]) {
        (number, first) if is_digit(&first) => format!("<mn>{number}</mn>"),
        (letter, first) if first.is_ascii_alphabetic() => format!("<mi>{letter}</mi>"),
        (_, b'-') => "<mo>−</mo>".to_owned(),
        (sign, _) => format!("<mo stretchy=\"false\">{sign}</mo>"),
    };
    tokens.map(element).collect()
}
