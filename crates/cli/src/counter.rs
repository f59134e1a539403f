//! Runs the library's counts under the shared flags: modulus, limits, progress and explanations.

use std::fmt::Display;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use latpath::{Board, Error, Modulus, Options, Targets};

use crate::args::{CostArgs, CountingArgs};
use crate::failure::{Failure, Outcome, note};
use crate::number::Quantity;
use crate::output::Output;
use crate::progress::Progress;

/// Moduli to suggest for a count that is too large: the usual one, and one that suits any size.
const SUGGESTED_MODULI: [(u64, &str); 2] = [(1_000_000_007, "1e9+7"), (999_983, "999983")];

#[derive(Default)]
pub struct Counter {
    pub options: Options,
    /// That of `--mod`.
    pub modulus: Option<Modulus>,
    explain: bool,
    progress: Option<Arc<Progress>>,
}

impl Counter {
    pub fn new(args: &CountingArgs) -> Outcome<Self> {
        let modulus = Quantity::MODULUS
            .parse_flag("--mod", args.modulus.as_deref())?
            .map(Modulus::new)
            .transpose()?;
        Ok(Self {
            modulus,
            ..Self::exact(&args.cost)?
        })
    }

    /// With the default limits, and silent.
    pub fn quiet(modulus: Option<u64>) -> Outcome<Self> {
        Ok(Self {
            modulus: modulus.map(Modulus::new).transpose()?,
            ..Self::default()
        })
    }

    pub fn exact(args: &CostArgs) -> Outcome<Self> {
        let mut options = if args.force {
            Options::new().unlimited()
        } else {
            Options::new()
        };
        let threads = Quantity::within("a number of threads", 1, u64::MAX);
        if let Some(threads) = threads.parse_flag("--threads", args.threads.as_deref())? {
            options = options.threads(threads.try_into().unwrap_or(usize::MAX));
        }
        let progress = Progress::after(Duration::from_secs(1)).map(Arc::new);
        if let Some(progress) = progress.clone() {
            options = options.progress(move |fraction| {
                progress.report(fraction);
                ControlFlow::Continue(())
            });
        }
        Ok(Self {
            options,
            modulus: None,
            explain: args.explain,
            progress,
        })
    }

    /// The answer for a count that came from the tables, unless the planner has to explain it.
    #[inline]
    pub fn tabled(&self, count: Option<u128>) -> Option<u128> {
        let count = count.filter(|_| !self.explain)?;
        Some(
            self.modulus
                .as_ref()
                .map_or(count, |modulus| count % u128::from(modulus.get())),
        )
    }

    /// Writes a line with the tabled count if there is one, and else with the count of `board`.
    #[inline(always)]
    pub fn answer(
        &self,
        tabled: Option<u128>,
        board: impl FnOnce() -> Board,
        output: &Output,
    ) -> Outcome {
        match self.tabled(tabled) {
            Some(count) => output.number(count),
            None => output.line(&self.count(&board())?),
        }
    }

    pub fn count(&self, board: &Board) -> Outcome<String> {
        self.count_under(board, self.modulus.as_ref())
    }

    /// Counts under `--mod`, or else under a judge's own modulus.
    pub fn count_mod(&self, board: &Board, default: u64) -> Outcome<String> {
        match self.modulus {
            Some(_) => self.count(board),
            None => self.count_under(board, Some(&Modulus::new(default)?)),
        }
    }

    fn count_under(&self, board: &Board, modulus: Option<&Modulus>) -> Outcome<String> {
        let attempt = |modulus: Option<&Modulus>, options: &Options| match modulus {
            None => board.plan(options).map(drop),
            Some(modulus) => board.plan_mod(modulus, options).map(drop),
        };
        let refuse = |error| refusal(error, modulus, attempt);
        let count = match modulus {
            None => self
                .announce(board.plan(&self.options).map_err(refuse)?)
                .count_decimal(),
            Some(modulus) => {
                let plan = self.announce(board.plan_mod(modulus, &self.options).map_err(refuse)?);
                plan.count().map(|residue| residue.to_string())
            }
        };
        Ok(self.done(count)?)
    }

    /// Writes a line with C(n, k) for each pair.
    pub fn binomials(&self, modulus: &Modulus, pairs: &[(u64, u64)], output: &Output) -> Outcome {
        let residues = self.done(modulus.binomials(pairs, &self.options));
        match (residues, pairs) {
            (Ok(residues), _) => residues
                .into_iter()
                .try_for_each(|residue| output.number(residue.into())),
            (Err(error), [(n, k)]) => Err(Failure::from(error)
                .at(format_args!("C({n}, {k})"))
                .hint("a modulus whose prime powers are at most 1e7 would work")),
            // A batch is priced by its worst pair, which has to be found.
            (Err(_), _) => pairs
                .chunks(1)
                .try_for_each(|pair| self.binomials(modulus, pair, output)),
        }
    }

    pub fn series(
        &self,
        board: &Board,
        targets: &Targets,
        output: &Output,
        mut visit: impl FnMut(u64, u64, &str) -> Outcome,
    ) -> Outcome {
        let attempt = |modulus: Option<&Modulus>, options: &Options| match modulus {
            None => board.series(targets, options).map(drop),
            Some(modulus) => board.series_mod(targets, modulus, options).map(drop),
        };
        let refuse = |error| refusal(error, self.modulus.as_ref(), attempt);
        let on_terminal = output.is_terminal();
        // On a terminal the counts themselves show progress, and a bar would tear them.
        let mut visit = |x, y, count: &str| {
            visit(x, y, count)?;
            if on_terminal {
                self.done(());
                output.flush()?;
            }
            Ok(())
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

    /// Passes a plan on, and prints it if `--explain` is set.
    pub fn announce<P: Display>(&self, plan: P) -> P {
        if self.explain {
            note(&plan);
        }
        plan
    }

    /// Passes on the result of a job, and removes its progress bar.
    pub fn done<T>(&self, result: T) -> T {
        self.progress.iter().for_each(|progress| progress.clear());
        result
    }
}

/// Adds to a refusal the ways round it that the planner would accept.
fn refusal(
    error: Error,
    modulus: Option<&Modulus>,
    attempt: impl Fn(Option<&Modulus>, &Options) -> Result<(), Error>,
) -> Failure {
    if !matches!(error, Error::TooLarge(_)) {
        return error.into();
    }
    let works = |(value, _): &&(u64, &str)| {
        Modulus::new(*value)
            .and_then(|other| attempt(Some(&other), &Options::new()))
            .is_ok()
    };
    let way = match SUGGESTED_MODULI.iter().find(works) {
        Some((_, text)) => format!("--mod {text} would work"),
        None => "try a smaller board or a shorter range".to_owned(),
    };
    let can_force = attempt(modulus, &Options::new().unlimited()).is_ok();
    Failure::from(error).hint(format_args!(
        "{way}{}",
        if can_force {
            ", or --force to run it anyway"
        } else {
            ""
        }
    ))
}
