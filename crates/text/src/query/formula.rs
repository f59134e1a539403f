//! The formula of a query in n, or of a file of terms.

use std::time::Duration;

use latpath::{Formula, Guesser};

use super::question::Query;
use super::rules::Rules;
use super::term::Term;
use crate::counter::Counter;
use crate::error::{Error, Result};
use crate::input::{Source, read_terms};
use crate::message::Message;
use crate::number::{Quantity, split_range};
use crate::setting::Setting;
use crate::wording::quoted;

impl Counter {
    /// One with this counter's limits, and a budget of so many seconds.
    pub fn guesser(&self, budget: Option<f64>) -> Result<Guesser> {
        let guesser = Guesser::new(&self.options);
        match budget.map(|seconds| (seconds, Duration::try_from_secs_f64(seconds))) {
            None => Ok(guesser),
            Some((_, Ok(time))) if !time.is_zero() => Ok(guesser.budget(time)),
            Some((seconds, _)) => Err(Error::invalid(format!(
                "expected a number of seconds above 0, found {seconds}"
            ))
            .in_value_of(Setting::Budget)),
        }
    }
}

impl Query<'_> {
    /// The formula of its counts for each n. It says whether it found any.
    pub fn formula(mut self, guesser: &Guesser, counter: &Counter) -> Result<Formula> {
        let first = self.first_n()?.unwrap_or(self.origin());
        self.check_is_one_sequence()?;
        self.add(
            Setting::For,
            [format!("{first}..{}", first + Guesser::REACH)],
        );
        self.check_combination()?;
        let (sizes, has_n) = (
            self.sizes()?,
            self.size
                .iter()
                .any(|word| Term::is_in(word) && !Self::names_family(word)),
        );
        let boards = Rules::read(self, &sizes, counter)?.boards(&sizes, true)?;
        if !has_n && boards.differ_only_in_size() {
            return Err(lacks_n());
        }
        let board = |n: u64| boards.get(&sizes, sizes.nth(n - first));
        let found = match sizes.is_linear() && boards.are_linear() {
            true => guesser.linear_boards(first, board),
            false => guesser.boards(first, board),
        };
        counter
            .done(found)
            .map_err(|error| match Error::from(error) {
                error if error.is_cost() => error.hint(Message::naming(
                    "try smaller boards, or raise {} and add {}",
                    &[Setting::Budget, Setting::Force],
                )),
                error => error,
            })
    }

    /// The formula of the terms in a file, for a query that says at most where n starts.
    pub fn formula_of_terms(
        self,
        file: Source,
        guesser: &Guesser,
        counter: &Counter,
    ) -> Result<Formula> {
        let sized = (!self.size.is_empty()).then_some(Setting::Size);
        if let Some(rule) = sized.or(self
            .words
            .keys()
            .copied()
            .find(|&rule| rule != Setting::For))
        {
            return Err(Error::invalid(Message::naming(
                "{} cannot be used with {}",
                &[Setting::Terms, rule],
            ))
            .caused_by(Setting::Terms));
        }
        let (first, name) = (self.first_n()?.map(|first| first as i64), file.name.clone());
        let terms = read_terms(file).map_err(|error| error.caused_by(Setting::Terms))?;
        let offset = terms.offset.or(first).unwrap_or(0);
        let first = first.unwrap_or(offset);
        if first < offset {
            return Err(
                Error::invalid(format!("the terms start at n = {offset}, not at {first}"))
                    .in_value_of(Setting::For),
            );
        }
        let values = usize::try_from(first.abs_diff(offset))
            .ok()
            .and_then(|skipped| terms.values.get(skipped..));
        let found = counter.done(guesser.terms(first, values.unwrap_or_default()));
        found.map_err(|error| Error::from(error).at(name).caused_by(Setting::Terms))
    }

    fn first_n(&self) -> Result<Option<u64>> {
        let first = |text: &str| match split_range(text) {
            Some((first, "")) => Quantity::side("n").parse_unsigned(first),
            _ => Err(Error::invalid(format!(
                "expected only the first n, as in \"1..\", found {}; a formula holds for all that follow",
                quoted(text)
            ))),
        };
        self.word(Setting::For)
            .map(|text| first(text.trim()))
            .transpose()
            .map_err(|error| error.in_value_of(Setting::For))
    }

    fn check_is_one_sequence(&self) -> Result {
        let others = Setting::RATIOS.iter().map(|&(rule, _)| rule);
        if let Some(rule) = [Setting::By]
            .into_iter()
            .chain(others)
            .find(|&rule| self.has(rule))
        {
            return Err(Error::invalid(Message::naming(
                "a formula needs one whole number for each n, which {} does not give",
                &[rule],
            ))
            .caused_by(rule));
        }
        let is_family = self
            .size
            .first()
            .is_some_and(|word| Self::names_family(word));
        let is_fixed =
            |word: &&String| split_range(word).is_some() || is_family && word.trim() != "n";
        match self.size.iter().skip(is_family.into()).find(is_fixed) {
            Some(word) => Err(Error::invalid(format!(
                "a formula is for every n, not for {}",
                quoted(word)
            ))
            .hint(Message::naming(
                "write n in its place, and start later with {}",
                &[Setting::For],
            ))
            .caused_by(Setting::Size)),
            None if self.size.is_empty() && self.lacks_size() && !self.has(Setting::Length) => {
                Err(lacks_n())
            }
            None => Ok(()),
        }
    }
}

fn lacks_n() -> Error {
    Error::invalid("a formula needs a question that depends on n").hint(Message::naming(
        "name a family, write n in a size or a rule, or give {}",
        &[Setting::Terms],
    ))
}
