//! An expression, and its value as a number or as a linear form.

use num_integer::Integer;
use smallvec::SmallVec;

use super::Scanner;
use crate::error::Error;

/// Why an expression has no value.
pub const NO_VALUE: &str = "divides by 0, has a negative exponent or is too large";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Operator {
    Add,
    Subtract,
    Multiply,
    /// It leaves a remainder that is not negative.
    Divide,
    DivideDown,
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
            Self::DivideDown => left
                .checked_div(right)
                .map(|_| Integer::div_floor(&left, &right)),
            Self::Remainder => left.checked_rem_euclid(right),
            Self::Power => left.checked_pow(right.try_into().ok()?),
            Self::Min => Some(left.min(right)),
            Self::Max => Some(left.max(right)),
            Self::Distance => left.checked_sub(right)?.checked_abs(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Token {
    Number(i128),
    /// Its position among the names.
    Name(usize),
    /// With the byte at which its left operand starts.
    Apply(Operator, usize),
}

/// Whole-number arithmetic over some names. It is kept in postfix order, so no length takes a deep stack.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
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

    /// Checks that it is linear in the first so many names, whatever values the others have. Only what has
    /// one of those others may be divided, so that no fraction is rounded by surprise. `source` has its text.
    pub fn check_is_linear(&self, variables: usize, source: Scanner) -> Result<(), Error> {
        use Operator::{Add, Multiply, Power, Subtract};
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
        enum Kind {
            Number,
            Parameter,
            Variable,
        }
        let apply = |operator, at, left: Kind, right: Kind| {
            let fault = match (operator, left.max(right)) {
                (Multiply, _) if left.min(right) == Kind::Variable => {
                    "is not linear, as it multiplies variables"
                }
                (Add | Subtract | Multiply, kind)
                | (Power, kind @ Kind::Number)
                | (_, kind @ Kind::Parameter) => return Ok(kind),
                _ => "is not linear with a whole coefficient",
            };
            Err(source.at(at).fault(&format!("this term {fault}")))
        };
        let name = |name| {
            if name < variables {
                Kind::Variable
            } else {
                Kind::Parameter
            }
        };
        self.fold(|_| Kind::Number, name, apply).map(drop)
    }

    /// The coefficients of the names in which it is linear and then the constant, given the values of the
    /// other names. `None` for the reasons of [`NO_VALUE`].
    pub fn linear(&self, variables: usize, others: &[i64]) -> Option<Vec<i128>> {
        let single = |place: usize, value: i128| {
            Vec::from_iter((0..=variables).map(|own| if own == place { value } else { 0 }))
        };
        let name = |name: usize| match name.checked_sub(variables) {
            None => single(name, 1),
            Some(other) => single(variables, others[other].into()),
        };
        let apply = |operator: Operator, _, mut left: Vec<i128>, mut right: Vec<i128>| {
            if operator == Operator::Multiply && right[..variables].iter().any(|&slope| slope != 0)
            {
                std::mem::swap(&mut left, &mut right);
            }
            let form = match operator {
                Operator::Add | Operator::Subtract => {
                    let pairs = left.iter().zip(&right);
                    pairs.map(|(&a, &b)| operator.apply(a, b)).collect()
                }
                Operator::Multiply => left
                    .iter()
                    .map(|own| own.checked_mul(right[variables]))
                    .collect(),
                _ => (operator.apply(left[variables], right[variables]))
                    .map(|value| single(variables, value)),
            };
            form.ok_or(())
        };
        self.fold(|number| single(variables, number), name, apply)
            .ok()
    }
}
