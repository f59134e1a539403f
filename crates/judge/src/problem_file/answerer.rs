//! Counts what the questions of an input ask.

use std::sync::Arc;

use latpath_text::export::Export;
use latpath_text::{Counter, Output, Result, Setting};

use super::spec::Spec;
use super::template::{self, Modulus, Question};

/// Tells whether an exact count is 0, at a fraction of its cost.
const TEST_PRIME: u64 = 998_244_353;

pub struct Answerer<'a> {
    spec: &'a Spec,
    counter: Counter,
}

impl<'a> Answerer<'a> {
    /// A modulus that `counter` has replaces a fixed one of the file's.
    pub fn new(spec: &'a Spec, counter: Counter) -> Self {
        let counter = match (&spec.template.modulus, counter.modulus()) {
            (Modulus::Fixed(modulus), None) => counter.with_shared_modulus(Some(modulus.clone())),
            _ => counter,
        };
        Self { spec, counter }
    }

    /// For [`Self::is_zero`]. It heeds no `--mod`, so that a seed's inputs do not depend on one.
    pub fn for_zeros(spec: &'a Spec) -> Self {
        let has = |setting| spec.template.has(setting);
        let is_exact =
            !has(Setting::Modulus) && !Setting::RATIOS.iter().any(|&(rule, _)| has(rule));
        let prime = latpath::Modulus::new(TEST_PRIME).ok().filter(|_| is_exact);
        Self::new(
            spec,
            Counter::default().with_shared_modulus(prime.map(Arc::new)),
        )
    }

    pub fn answer(&mut self, question: Question, output: &Output) -> Result {
        let Spec {
            template, layout, ..
        } = self.spec;
        (template.query(question, layout))
            .and_then(|query| {
                query.count(None, &Export::default(), self.counter(question)?, output)
            })
            .map_err(|error| template.place.blame(error))
    }

    /// Whether every count that it prints is 0. An error is left for [`Self::answer`] to report.
    pub fn is_zero(&mut self, question: Question) -> bool {
        let answer = Output::capture(|output| self.answer(question, output));
        answer.is_ok_and(|answer| answer.split_whitespace().all(|count| count == "0"))
    }

    fn counter(&mut self, question: Question) -> Result<&Counter> {
        if let Modulus::FromInput(word) = &self.spec.template.modulus {
            let modulus = template::modulus(word, &question.values(&self.spec.layout))?;
            // A modulus that comes again keeps its tables.
            if self.counter.modulus() != Some(modulus) {
                let modulus = Arc::new(latpath::Modulus::new(modulus)?);
                self.counter = self.counter.clone().with_shared_modulus(Some(modulus));
                self.counter.offers_modulus = false;
            }
        }
        Ok(&self.counter)
    }
}
