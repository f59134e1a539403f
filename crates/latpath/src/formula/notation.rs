//! Formulas as a person would write them, with linear factors pulled out and a square root simplified.

use latpath_arith::holonomic::Polynomial;
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::Signed;

use super::equation::Equation;
use super::expression::Expression;
use super::{Continuation, Growth};

/// How a polynomial is written.
#[derive(Clone, Copy)]
struct Style {
    variable: &'static str,
    /// A series starts with its constant, and has spaces.
    is_series: bool,
}

const IN_N: Style = Style {
    variable: "n",
    is_series: false,
};
const IN_X: Style = Style {
    variable: "x",
    is_series: false,
};
const SERIES: Style = Style {
    variable: "x",
    is_series: true,
};

fn number(value: impl Into<BigInt>) -> Expression {
    let value = value.into();
    Expression::atom(value.magnitude()).negated_if(value.is_negative())
}

fn power(variable: &str, exponent: impl Into<BigInt>) -> Expression {
    Expression::atom(variable).power(number(exponent))
}

/// Its lowest power, and what is left without that.
fn split_power(polynomial: &Polynomial) -> (i128, Polynomial) {
    let lowest = polynomial.valuation().unwrap_or(0);
    (lowest as i128, polynomial.times_power(-(lowest as isize)))
}

impl Style {
    fn expanded(self, polynomial: &Polynomial) -> Expression {
        let monomial = |(exponent, coefficient): (usize, &BigInt)| {
            (
                false,
                Expression::product([number(coefficient.clone()), power(self.variable, exponent)]),
            )
        };
        let mut parts = Vec::from_iter(polynomial.iter().enumerate().map(monomial));
        if !self.is_series {
            parts.reverse();
        }
        Expression::sum(parts, !self.is_series)
    }

    /// The polynomial times a power of the variable: a number, that power, the linear factors and the rest,
    /// each of which starts with a positive term.
    fn factored(self, polynomial: &Polynomial, exponent: i128) -> Expression {
        if polynomial.is_empty() {
            return number(0);
        }
        let (lowest, polynomial) = split_power(polynomial);
        let (mut factors, rest) = polynomial.linear_factors();
        factors.push((rest.primitive(), 1));
        let mut all = vec![
            number(rest.content()).negated_if(rest.is_negative()),
            power(self.variable, lowest + exponent),
        ];
        for (factor, count) in factors {
            let is_turned = self.is_series && factor[0].is_negative();
            let factor = self.expanded(&if is_turned { -&factor } else { factor });
            all.push(
                factor
                    .power(number(count))
                    .negated_if(is_turned && count % 2 == 1),
            );
        }
        Expression::product(all)
    }
}

impl Continuation {
    /// The side with a(n), and the side with the earlier terms.
    pub(super) fn sides(&self, offset: i64) -> [Expression; 2] {
        let mut parts = self
            .shown
            .coefficients()
            .enumerate()
            .map(|(back, coefficient)| {
                let term = if back == 0 {
                    "a(n)".to_owned()
                } else {
                    format!("a(n-{back})")
                };
                (
                    false,
                    Expression::product([
                        IN_N.factored(&coefficient.shifted(-i128::from(offset)), 0),
                        Expression::atom(term),
                    ]),
                )
            });
        [
            Expression::sum(parts.next(), false),
            Expression::sum(parts, false),
        ]
    }
}

impl Equation {
    /// In x and A, with the highest power first.
    pub fn polynomial(&self) -> Expression {
        let shift = |degree: usize| -i128::from(self.shift) * degree as i128;
        let lowest = self
            .coefficients
            .iter()
            .enumerate()
            .filter_map(|(degree, own)| Some(own.valuation()? as i128 + shift(degree)))
            .min();
        let part = |(degree, own): (usize, &Polynomial)| {
            Expression::product([
                IN_X.factored(own, shift(degree) - lowest.unwrap_or(0)),
                power("A", degree),
            ])
        };
        let is_negative = self
            .coefficients
            .last()
            .is_some_and(Polynomial::is_negative);
        let all = self.coefficients.iter().enumerate().rev();
        let mut parts = Vec::from_iter(all.map(|each| (is_negative, part(each))));
        // The last needs no brackets.
        let (is_negated, last) = parts
            .pop()
            .map_or((false, number(0)), |(_, last)| last.split_sign());
        let last = last.parts().into_iter();
        parts.extend(last.map(|(own, part)| (own ^ is_negated ^ is_negative, part)));
        Expression::sum(parts, false)
    }

    pub fn function(&self) -> Option<Expression> {
        let (mut all, radicand) = match &self.coefficients[..] {
            [constant, linear] => (
                [-constant, Polynomial::default(), linear.clone()],
                Polynomial::default(),
            ),
            [constant, linear, square] => {
                let discriminant =
                    &(linear * linear) - &(&(constant * square) * &Polynomial::constant(4));
                let (outside, radicand) = simplified_root(&discriminant)?;
                // The root is the equation's slope, 2·square·B + linear.
                let is_turned =
                    outside[outside.valuation()?].is_negative() != self.slope.is_negative();
                (
                    [
                        -linear,
                        if is_turned { -&outside } else { outside },
                        square * &Polynomial::constant(2),
                    ],
                    radicand,
                )
            }
            _ => return None,
        };
        Polynomial::cancel(&mut all);
        if all[2][all[2].valuation()?].is_negative() {
            all = all.map(|each| -&each);
        }
        let ([plain, outside, below], shift) = (all, i128::from(self.shift));
        let (lowest, below) = split_power(&below);
        let raised = (shift - lowest).max(0);
        let lowered = (lowest - shift).max(0);
        let root = Expression::Root(SERIES.expanded(&radicand).into());
        // √r/r is 1/√r.
        if plain.is_empty()
            && !radicand.is_empty()
            && let Some(below) = below.over(&radicand)
        {
            let below = Expression::product([SERIES.factored(&below, lowered), root]);
            return Some(SERIES.factored(&outside, raised).over(below));
        }
        let above = match radicand.is_empty() {
            true => SERIES.factored(&plain, raised),
            false => {
                let root = Expression::product([SERIES.factored(&outside, 0), root]);
                let mut parts = SERIES.expanded(&plain).parts();
                parts.insert(
                    if parts[0].0 && outside[outside.valuation()?].is_positive() {
                        0
                    } else {
                        parts.len()
                    },
                    (false, root),
                );
                Expression::product([power("x", raised), Expression::sum(parts, false)])
            }
        };
        Some(above.over(SERIES.factored(&below, lowered)))
    }
}

/// s and r with s²·r = the square of a series, where r has no repeated factor and starts with a positive number.
fn simplified_root(square: &Polynomial) -> Option<(Polynomial, Polynomial)> {
    square.valuation()?;
    let outside = square.square_part();
    let radicand = square.without(&(&outside * &outside));
    // The radicand starts with a square, so the part of its content that its first number lacks is one too.
    let content = radicand.content();
    let shared = content.gcd(&(&radicand[0] / &content));
    let root = [content.clone(), content / shared]
        .into_iter()
        .find_map(|number| Some(number.sqrt()).filter(|root| root * root == number))?;
    let root = Polynomial::constant(root);
    Some((&outside * &root, radicand.without(&(&root * &root))))
}

impl Growth {
    pub(super) fn expression(&self) -> Expression {
        let decimal = |text: &str| {
            let (digits, tens) = text.split_once('e').unwrap_or((text, "0"));
            let tens =
                Expression::atom(tens.trim_start_matches('-')).negated_if(tens.starts_with('-'));
            Expression::product([
                Expression::atom(digits.trim_start_matches('-'))
                    .negated_if(digits.starts_with('-')),
                number(10).power(tens),
            ])
        };
        let (above, below) = self.0.exponent;
        Expression::product([
            decimal(self.constant()),
            decimal(self.base()).power(Expression::atom("n")),
            Expression::atom("n").power(number(above).over(number(below))),
        ])
    }
}
