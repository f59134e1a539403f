//! An expression, and its value as a number or as a linear form.

use smallvec::SmallVec;

use super::Scanner;
use crate::error::Error;

/// Why an expression has no value.
pub const NO_VALUE: &str = "divides by 0, has a negative exponent or is too large";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Min,
    Max,
    /// The size of a difference.
    Distance,
}

impl Operator {
    fn apply(self, left: i128, right: i128) -> Option<i128> {
        match self {
            Self::Add => left.checked_add(right),
            Self::Subtract => left.checked_sub(right),
            Self::Multiply => left.checked_mul(right),
            Self::Divide => left.checked_div_euclid(right),
            Self::Remainder => left.checked_rem_euclid(right),
            Self::Power => left.checked_pow(right.try_into().ok()?),
            Self::Min => Some(left.min(right)),
            Self::Max => Some(left.max(right)),
            Self::Distance => left.checked_sub(right)?.checked_abs(),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Token {
    Number(i128),
    /// Its position among the names.
    Name(usize),
    /// With the byte at which its left operand starts.
    Apply(Operator, usize),
}

/// Whole-number arithmetic over some names. It is kept in postfix order, so no length takes a deep stack.
#[derive(Clone, Debug)]
pub struct Expr(pub(super) Vec<Token>);

impl Expr {
    /// A constant.
    pub fn number(number: i128) -> Self {
        Self(vec![Token::Number(number)])
    }

    fn fold<T, E>(
        &self,
        number: impl Fn(i128) -> T,
        name: impl Fn(usize) -> T,
        apply: impl Fn(Operator, usize, T, T) -> Result<T, E>,
    ) -> Result<T, E> {
        let mut stack = SmallVec::<[T; 4]>::new();
        let pop = |stack: &mut SmallVec<_>| stack.pop().expect("each operator has its operands");
        for &token in &self.0 {
            let value = match token {
                Token::Number(value) => number(value),
                Token::Name(index) => name(index),
                Token::Apply(operator, at) => {
                    let right = pop(&mut stack);
                    apply(operator, at, pop(&mut stack), right)?
                }
            };
            stack.push(value);
        }
        Ok(pop(&mut stack))
    }

    /// `None` for the reasons of [`NO_VALUE`].
    pub fn value(&self, values: &[i64]) -> Option<i128> {
        let apply = |operator: Operator, _, left, right| operator.apply(left, right).ok_or(());
        self.fold(|number| number, |name| values[name].into(), apply)
            .ok()
    }

    /// Its value, if it has no names.
    pub fn constant(&self) -> Option<i128> {
        self.names().is_empty().then(|| self.value(&[]))?
    }

    /// The positions of its names, from left to right.
    pub fn names(&self) -> Vec<usize> {
        let name = |token: &Token| match *token {
            Token::Name(name) => Some(name),
            _ => None,
        };
        self.0.iter().filter_map(name).collect()
    }

    /// The coefficient of each of so many names, and then the constant. `source` has its text.
    pub(super) fn linear(&self, names: usize, source: Scanner) -> Result<Vec<i128>, Error> {
        let single = |place: usize, value: i128| {
            Vec::from_iter((0..=names).map(|own| if own == place { value } else { 0 }))
        };
        let constant = |form: &[i128]| form[..names].iter().all(|&c| c == 0).then_some(form[names]);
        let apply = |operator: Operator, at, left: Vec<i128>, right: Vec<i128>| {
            let term = source.at(at);
            let scaled = |form: &[i128], by| form.iter().map(|c| c.checked_mul(by)).collect();
            let form: Option<_> = match (operator, constant(&left), constant(&right)) {
                (Operator::Add | Operator::Subtract, ..) => {
                    let pairs = left.iter().zip(&right);
                    pairs.map(|(&a, &b)| operator.apply(a, b)).collect()
                }
                (Operator::Multiply, Some(by), _) => scaled(&right, by),
                (Operator::Multiply, _, Some(by)) => scaled(&left, by),
                (Operator::Multiply, ..) => {
                    return Err(term.fault("this term is not linear, as it multiplies variables"));
                }
                (Operator::Power, Some(base), Some(exponent @ 0..)) => {
                    (operator.apply(base, exponent)).map(|power| single(names, power))
                }
                _ => return Err(term.fault("this term is not linear with a whole coefficient")),
            };
            form.ok_or_else(|| term.past_limit())
        };
        self.fold(
            |number| single(names, number),
            |name| single(name, 1),
            apply,
        )
    }
}
