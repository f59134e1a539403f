//! A formula that has been found, and its further terms.

use std::sync::Arc;

use latpath::BigInt;
use latpath_text::export::formula_json;
use pyo3::prelude::*;

use crate::answers::{Count, Held};
use crate::errors::suggest_less;
use crate::running::{Planning, RunOptions};

/// The library's formula, in each of its notations.
#[pyclass(frozen, module = "latpath._native")]
pub struct Formula(pub Arc<latpath::Formula>);

#[pymethods]
impl Formula {
    /// Each term comes as its bytes in two's complement, the least significant first.
    #[new]
    fn of_terms(
        py: Python,
        offset: i64,
        terms: Vec<Vec<u8>>,
        budget: Option<f64>,
        run_options: RunOptions,
    ) -> PyResult<Self> {
        run_options.run(py, Planning::Unknown, move |task| {
            let terms = Vec::from_iter(
                terms
                    .iter()
                    .map(|bytes| BigInt::from_signed_bytes_le(bytes)),
            );
            Ok(Self(
                task.counter.guesser(budget)?.terms(offset, &terms)?.into(),
            ))
        })
    }

    fn text(&self) -> String {
        self.0.to_string()
    }

    fn latex(&self) -> String {
        self.0.latex()
    }

    fn json(&self) -> String {
        formula_json(&self.0)
    }

    fn first_terms(&self) -> Vec<Count> {
        self.0.first_terms().iter().map(Count::from).collect()
    }

    /// The terms from `first` to `last`, but only every `stride`-th.
    fn extend(
        &self,
        py: Python,
        first: u64,
        last: u64,
        stride: u64,
        run_options: RunOptions,
    ) -> PyResult<Held<Count>> {
        let formula = Arc::clone(&self.0);
        run_options.run(py, Planning::Unknown, move |task| {
            let mut held = Held::new((last - first) / stride, task.is_forced)?;
            let outcome = formula.extend(
                first..=last,
                task.modulus.as_deref(),
                &task.counter.options,
                |n, term| match (n - first) % stride {
                    0 => held.push(term.into(), term.bits() / 8),
                    _ => Ok(()),
                },
            );
            outcome.map(|()| held).map_err(suggest_less)
        })
    }
}
