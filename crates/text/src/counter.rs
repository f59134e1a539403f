//! Runs the library's counts under the shared settings: modulus, limits and explanations.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;
use std::rc::Rc;
use std::sync::Arc;

use latpath::{BigUint, Board, ModularPlan, Modulus, Options, Plan, Queries, Sequence, Targets};

use crate::error::{Error, Result};
use crate::message::{Listener, Message, Notice};
use crate::number::Quantity;
use crate::output::Output;
use crate::setting::Setting;

/// Moduli to suggest for a count that is too large: the usual one, and one that suits any size.
const SUGGESTED_MODULI: [(u64, &str); 2] = [(1_000_000_007, "1e9+7"), (999_983, "999983")];

/// How hard to work and whether to say how, as the user typed it.
#[derive(Default)]
pub struct Effort {
    /// The most threads to use.
    pub threads: Option<String>,
    /// Whether to lift the limits on time and memory.
    pub force: bool,
    /// Whether to explain each plan.
    pub explain: bool,
}

/// Counts boards. By default it is exact and silent, and has the usual limits.
#[derive(Clone)]
pub struct Counter {
    /// A front end may add its progress callback and its own limits.
    pub options: Options,
    /// Whether a refusal may suggest a modulus. [`Self::with_modulus`] sets it.
    pub offers_modulus: bool,
    modulus: Option<Arc<Modulus>>,
    explains: bool,
    listener: Rc<Listener>,
}

impl Default for Counter {
    fn default() -> Self {
        Self {
            options: Options::new(),
            offers_modulus: false,
            modulus: None,
            explains: false,
            listener: Rc::new(drop),
        }
    }
}

impl Counter {
    /// An exact counter, whose explanations and warnings go to `listener`.
    pub fn new(effort: &Effort, listener: impl Fn(Notice) + 'static) -> Result<Self> {
        let mut options = Options::new();
        if effort.force {
            options = options.unlimited();
        }
        let threads = Quantity::within("a number of threads", 1, u64::MAX);
        if let Some(threads) = threads.parse_setting(Setting::Threads, effort.threads.as_deref())? {
            options = options.threads(threads.try_into().unwrap_or(usize::MAX));
        }
        Ok(Self {
            options,
            explains: effort.explain,
            listener: Rc::new(listener),
            ..Self::default()
        })
    }

    /// For a question that takes a modulus: the one that the user typed, if any.
    pub fn with_modulus(self, text: Option<&str>) -> Result<Self> {
        let value = Quantity::MODULUS.parse_setting(Setting::Modulus, text)?;
        Ok(self.with_shared_modulus(value.map(Modulus::new).transpose()?.map(Arc::new)))
    }

    /// The same, for a front end that keeps a modulus and its tables between questions.
    pub fn with_shared_modulus(self, modulus: Option<Arc<Modulus>>) -> Self {
        Self {
            modulus,
            offers_modulus: true,
            ..self
        }
    }

    /// The user's modulus.
    pub fn modulus(&self) -> Option<u64> {
        self.modulus.as_deref().map(Modulus::get)
    }

    pub(crate) fn shared_modulus(&self) -> Option<&Modulus> {
        self.modulus.as_deref()
    }

    pub(crate) fn explains(&self) -> bool {
        self.explains
    }

    pub(crate) fn listener(&self) -> &Listener {
        &*self.listener
    }

    /// The answer for a count that came from the tables, unless the planner has to explain it.
    #[inline]
    pub fn tabled(&self, count: Option<u128>) -> Option<u128> {
        let count = count.filter(|_| !self.explains)?;
        Some(
            self.modulus
                .as_ref()
                .map_or(count, |modulus| count % u128::from(modulus.get())),
        )
    }

    /// The count in decimal. A refusal suggests what would work.
    pub fn count(&self, board: &Board) -> Result<String> {
        Ok(self.counts(board)?.swap_remove(0))
    }

    /// Counts under the user's modulus, or else under a judge's own modulus.
    pub fn count_mod(&self, board: &Board, default: u64) -> Result<String> {
        match self.modulus {
            Some(_) => self.count(board),
            None => Ok((self.counts_under(board, Some(&Modulus::new(default)?))?).swap_remove(0)),
        }
    }

    /// For many sizes with the same rules, unless each count has to be explained.
    pub(crate) fn queries(&self, rules: Board) -> Option<Queries<'_>> {
        (!self.explains).then(|| Queries::new(rules, self.modulus.as_deref(), &self.options))
    }

    /// The counts by a statistic, or else the one count.
    pub(crate) fn counts(&self, board: &Board) -> Result<Vec<String>> {
        self.counts_under(board, self.modulus.as_deref())
    }

    fn counts_under(&self, board: &Board, modulus: Option<&Modulus>) -> Result<Vec<String>> {
        let counts = match self.announce(self.plan(board, modulus)?) {
            Planned::Exact(plan) => plan.counts_decimal(),
            Planned::Modular(plan) => {
                (plan.counts()).map(|residues| residues.iter().map(u64::to_string).collect())
            }
        };
        Ok(self.done(counts)?)
    }

    /// The counts by a statistic, or else the one count, as numbers.
    pub fn numbers(&self, board: &Board) -> Result<Vec<BigUint>> {
        let counts = match self.announce(self.plan(board, self.modulus.as_deref())?) {
            Planned::Exact(plan) => plan.counts(),
            Planned::Modular(plan) => {
                (plan.counts()).map(|residues| residues.into_iter().map(Into::into).collect())
            }
        };
        Ok(self.done(counts)?)
    }

    /// How a board would be counted.
    pub fn explanation(&self, board: &Board) -> Result<String> {
        Ok(self.plan(board, self.modulus.as_deref())?.to_string())
    }

    fn plan<'a>(&self, board: &Board, modulus: Option<&'a Modulus>) -> Result<Planned<'a>> {
        let attempt = |modulus: Option<&Modulus>, options: &Options| {
            Planned::new(board, modulus, options).map(drop)
        };
        Planned::new(board, modulus, &self.options)
            .map_err(|error| self.refusal(error, modulus, attempt))
    }

    /// Writes a line with C(n, k) for each pair.
    pub fn binomials(&self, modulus: &Modulus, pairs: &[(u64, u64)], output: &Output) -> Result {
        let residues = self.done(modulus.binomials(pairs, &self.options));
        match (residues, pairs) {
            (Ok(residues), _) => residues
                .into_iter()
                .try_for_each(|residue| output.number(residue.into())),
            (Err(error), [(n, k)]) => Err(Error::from(error)
                .at(format!("C({n}, {k})"))
                .hint("a modulus whose prime powers are at most 1e7 would work")),
            // A batch is priced by its worst pair, which has to be found.
            (Err(_), _) => pairs
                .chunks(1)
                .try_for_each(|pair| self.binomials(modulus, pair, output)),
        }
    }

    pub(crate) fn series(
        &self,
        board: &Board,
        targets: &Targets,
        output: &Output,
        mut visit: impl FnMut(u64, u64, &str) -> Result,
    ) -> Result {
        let attempt = |modulus: Option<&Modulus>, options: &Options| match modulus {
            None => board.series(targets, options).map(drop),
            Some(modulus) => board.series_mod(targets, modulus, options).map(drop),
        };
        let refuse = |error| self.refusal(error, self.modulus.as_deref(), attempt);
        let mut visit = |x, y, count: &str| {
            visit(x, y, count)?;
            self.show_term(output)
        };
        let outcome = match &self.modulus {
            None => self
                .announce(board.series(targets, &self.options).map_err(refuse)?)
                .for_each_decimal(visit),
            Some(modulus) => {
                let series = board.series_mod(targets, modulus, &self.options);
                self.announce(series.map_err(refuse)?)
                    .for_each(|x, y, residue| visit(x, y, itoa::Buffer::new().format(residue)))
            }
        };
        self.done(outcome)
    }

    /// Calls `visit` with each index and the counts of its board.
    pub(crate) fn sequence(
        &self,
        indices: RangeInclusive<u64>,
        board: &(dyn Fn(u64) -> Board + Sync),
        output: &Output,
        mut visit: impl FnMut(u64, &[String]) -> Result,
    ) -> Result {
        let sequence = self.plan_sequence(indices, board)?;
        let outcome = self.announce(sequence).for_each_decimal(|index, counts| {
            visit(index, counts)?;
            self.show_term(output)
        });
        self.done(outcome)
    }

    pub(crate) fn plan_sequence<'a>(
        &'a self,
        indices: RangeInclusive<u64>,
        board: &'a (dyn Fn(u64) -> Board + Sync),
    ) -> Result<Sequence<'a>> {
        let modulus = self.modulus.as_deref();
        let attempt = |modulus: Option<&Modulus>, options: &Options| {
            Sequence::new(indices.clone(), board, modulus, options).map(drop)
        };
        Sequence::new(indices.clone(), board, modulus, &self.options)
            .map_err(|error| self.refusal(error, modulus, attempt))
    }

    /// To someone who watches, the terms themselves show progress, and a bar would tear them.
    pub(crate) fn show_term(&self, output: &Output) -> Result {
        if output.is_watched() {
            self.done(());
            output.flush()?;
        }
        Ok(())
    }

    /// Passes a plan on, and explains it if that was asked for.
    pub fn announce<P: Display>(&self, plan: P) -> P {
        if self.explains {
            (self.listener)(Notice::Explanation(plan.to_string()));
        }
        plan
    }

    /// Passes on the result of a job, and says that it has ended.
    pub fn done<T>(&self, result: T) -> T {
        (self.listener)(Notice::JobEnded);
        result
    }

    /// Adds to a refusal the ways round it that the planner would accept.
    pub(crate) fn refusal(
        &self,
        cause: latpath::Error,
        modulus: Option<&Modulus>,
        attempt: impl Fn(Option<&Modulus>, &Options) -> Result<(), latpath::Error>,
    ) -> Error {
        if !matches!(&cause, latpath::Error::TooLarge(cause) if cause.is_cost()) {
            return cause.into();
        }
        // Lifted limits would let a modulus pass that takes centuries.
        let limits = [&Options::new(), &self.options];
        let works = |other: &Modulus| {
            self.offers_modulus
                && limits
                    .iter()
                    .all(|limits| attempt(Some(other), limits).is_ok())
        };
        let mut hint = match workable_modulus(works) {
            Some(text) => Message::suggesting(Setting::Modulus, text).then(" would work"),
            None => "try a smaller board or a shorter range".into(),
        };
        if attempt(modulus, &Options::new().unlimited()).is_ok() {
            hint = hint
                .then(", or ")
                .then(Message::suggesting(Setting::Force, ""))
                .then(" to run it anyway");
        }
        Error::from(cause).hint(hint)
    }
}

enum Planned<'a> {
    Exact(Plan),
    Modular(ModularPlan<'a>),
}

impl<'a> Planned<'a> {
    fn new(
        board: &Board,
        modulus: Option<&'a Modulus>,
        options: &Options,
    ) -> Result<Self, latpath::Error> {
        match modulus {
            None => board.plan(options).map(Self::Exact),
            Some(modulus) => board.plan_mod(modulus, options).map(Self::Modular),
        }
    }
}

impl Display for Planned<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exact(plan) => plan.fmt(f),
            Self::Modular(plan) => plan.fmt(f),
        }
    }
}

/// The first modulus worth suggesting that `works`, as a user would type it.
pub fn workable_modulus(works: impl Fn(&Modulus) -> bool) -> Option<&'static str> {
    let mut moduli = SUGGESTED_MODULI.into_iter();
    let (_, text) =
        moduli.find(|&(value, _)| Modulus::new(value).is_ok_and(|modulus| works(&modulus)))?;
    Some(text)
}
