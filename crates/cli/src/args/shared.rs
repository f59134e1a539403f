//! The flags that several commands share, and what each group stands for.

use std::ffi::OsString;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use latpath_judge::{FixedCases, Suite, SuiteQuery};
use latpath_text::export::{Export, Format};
use latpath_text::{Counter, Effort, Notice};

use super::problem::{ProblemChoice, ProblemParser};
use crate::destination::Destination;
use crate::failure::{Outcome, note};
use crate::progress::Progress;

#[derive(Args, Debug)]
pub struct SuiteArgs {
    /// One of these problems, within its judge's limits, or your own in a file that ends in .toml
    #[arg(value_parser = ProblemParser, ignore_case = true)]
    pub problem: ProblemChoice,
    /// The seed of the random cases, which follow the fixed ones [default: 1]
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    pub seed: Option<String>,
    /// Skip the fixed cases
    #[arg(long)]
    pub random: bool,
    /// How many cases [default: 30 to 200, by problem]
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    pub cases: Option<String>,
    /// The largest side or n [default: the judge's]
    #[arg(long, value_name = "SIZE", allow_negative_numbers = true)]
    pub max: Option<String>,
    /// Expect answers modulo P
    #[arg(long = "mod", value_name = "P", allow_negative_numbers = true)]
    pub modulus: Option<String>,
}

#[derive(Args, Debug)]
pub struct ExportArgs {
    /// How to write the counts
    #[arg(long, value_name = "F", default_value = "plain", value_parser = format_parser(), ignore_case = true)]
    pub format: Format,
    /// The constant's name, for rust, c and python
    #[arg(long, value_name = "IDENT")]
    pub name: Option<String>,
}

#[derive(Args, Debug)]
pub struct CountingArgs {
    /// Count modulo P, any number from 1 to 2^64-1, such as 1e9+7
    #[arg(long = "mod", value_name = "P", allow_negative_numbers = true)]
    pub modulus: Option<String>,
    #[command(flatten)]
    pub run: RunArgs,
}

#[derive(Args, Debug)]
pub struct RunArgs {
    /// Write to a file, which is replaced only if the run succeeds
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Say on stderr which method is used, why, and what it should cost
    #[arg(long)]
    pub explain: bool,
    /// Use at most N threads [default: one for each core]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub threads: Option<String>,
    /// Lift the cost limit of about 10 minutes and 4 GiB
    #[arg(long)]
    pub force: bool,
}

impl SuiteArgs {
    pub fn suite(&self) -> Outcome<Suite> {
        self.suite_with(FixedCases::All)
    }

    pub fn suite_with(&self, fixed: FixedCases) -> Outcome<Suite> {
        let query = SuiteQuery {
            seed: self.seed.clone().unwrap_or_else(|| "1".to_owned()),
            cases: self.cases.clone(),
            max: self.max.clone(),
            modulus: self.modulus.clone(),
            fixed: if self.random { FixedCases::None } else { fixed },
        };
        let suite = Suite::new(self.problem.load()?, &query)?;
        if self.seed.is_some() && suite.case_count() <= suite.fixed_count() {
            note(format_args!(
                "note: --seed has no effect, since the first random case is number {}; raise --cases, or add --random",
                suite.fixed_count() + 1
            ));
        }
        Ok(suite)
    }
}

impl ExportArgs {
    pub fn export(&self, words: &[OsString]) -> Export {
        Export {
            format: self.format,
            name: self.name.clone(),
            command: words.iter().skip(1).cloned().collect(),
        }
    }
}

impl CountingArgs {
    pub fn counter(&self) -> Outcome<Counter> {
        Ok(self.run.counter()?.with_modulus(self.modulus.as_deref())?)
    }
}

impl RunArgs {
    pub fn destination(&self) -> Outcome<Destination> {
        Destination::open(self.output.as_deref())
    }

    /// An exact counter that speaks on stderr.
    pub fn counter(&self) -> Outcome<Counter> {
        let effort = Effort {
            threads: self.threads.clone(),
            force: self.force,
            explain: self.explain,
        };
        let progress = Progress::after(Duration::from_secs(1)).map(Arc::new);
        let shown = progress.clone();
        let mut counter = Counter::new(&effort, move |notice| match notice {
            Notice::Explanation(text) => note(text),
            Notice::Warning(text) => {
                let language = super::system_language();
                let text = language.translate(&text.to_string());
                note(latpath_text::say!(
                    language,
                    "warning: {text}",
                    "警告：{text}"
                ));
            }
            Notice::JobEnded => shown.iter().for_each(|progress| progress.clear()),
        })?;
        if let Some(progress) = progress {
            counter.options = counter.options.progress(move |fraction| {
                progress.report(fraction);
                ControlFlow::Continue(())
            });
        }
        Ok(counter)
    }
}

fn format_parser() -> impl TypedValueParser<Value = Format> {
    let names = Format::NAMED.map(|(name, _)| name);
    PossibleValuesParser::new(names).try_map(|name| Format::find(&name).ok_or("no such format"))
}

/// Those of counts, and one that only a formula has.
pub fn formula_formats() -> PossibleValuesParser {
    PossibleValuesParser::new(Format::NAMED.iter().map(|&(name, _)| name).chain(["latex"]))
}
