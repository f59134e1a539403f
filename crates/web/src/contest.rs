//! The judges' problems: their examples, and the answers to their input.

use latpath_judge::{FixedCases, Problem, Suite, SuiteQuery};
use latpath_text::input::Source;
use latpath_text::wording::quoted;
use latpath_text::{Error, Result, Setting};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::fault::Fault;
use crate::question::Question;
use crate::session::{self, Progress, Written};

/// An example is the longest of this many cases of this size that is still this short.
const EXAMPLE_CASES: u64 = 24;
const EXAMPLE_SIZE: u64 = 8;
const EXAMPLE_BYTES: usize = 60;

#[derive(Serialize, Tsify)]
pub struct Listing {
    name: &'static str,
    about: &'static str,
}

#[derive(Deserialize, Tsify)]
pub struct JudgeRequest {
    pub problem: String,
    /// What messages call the input.
    pub name: String,
    #[tsify(type = "Uint8Array")]
    #[serde(with = "serde_bytes")]
    pub input: Vec<u8>,
    /// Only its modulus and its limits count.
    pub settings: Question,
}

pub fn listings() -> Vec<Listing> {
    let titles = latpath_judge::ALL.map(|problem| problem.title());
    Vec::from_iter(titles.map(|title| Listing {
        name: title.name,
        about: title.about,
    }))
}

pub fn find(name: &str) -> Result<&'static dyn Problem> {
    latpath_judge::find(name)
        .ok_or_else(|| Error::invalid(format!("there is no problem {}", quoted(name))))
}

pub fn in_settings(error: latpath_judge::Error) -> Error {
    match error {
        latpath_judge::Error::Text(error) => error,
        latpath_judge::Error::ModulusInInput(name) => {
            Error::invalid(format!("{name} reads its own from the input"))
                .in_value_of(Setting::Modulus)
        }
        other => Error::invalid(other.to_string()),
    }
}

pub fn judge(request: JudgeRequest, progress: Progress) -> Result<Written, Fault> {
    let (counter, notes) = session::counter(&request.settings, false, progress)?;
    let problem = find(&request.problem)?;
    let input = Source::new(request.name, &request.input[..]);
    Ok(Written::by(&notes, |output| {
        latpath_judge::answer(problem, input, counter, output).map_err(in_settings)
    })?)
}

/// A short input that shows a problem's format.
pub fn example(name: String) -> Result<String, Fault> {
    let problem = find(&name)?;
    let sizes = problem.max_size();
    let query = SuiteQuery {
        seed: "1".to_owned(),
        cases: Some(EXAMPLE_CASES.to_string()),
        max: Some(EXAMPLE_SIZE.clamp(sizes.least, sizes.most).to_string()),
        modulus: None,
        fixed: FixedCases::Edges,
    };
    let suite = Suite::new(problem, &query).map_err(in_settings)?;
    let inputs = suite.cases().map(|case| problem.input(&case));
    let short = inputs.filter(|input| input.len() <= EXAMPLE_BYTES);
    Ok(short.max_by_key(String::len).unwrap_or_default())
}
