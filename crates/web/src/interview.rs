//! What is wrong with a visitor's own program, from what it printed.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::contest::{find, in_settings};
use crate::fault::Fault;
use crate::wording::Locale;

#[derive(Deserialize, Tsify)]
pub struct InterviewRequest {
    pub problem: String,
    /// Inputs, each with its output. A stored link then holds even if other inputs are asked for.
    pub printed: Vec<(String, String)>,
    pub locale: Locale,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Interview {
    pub inputs: Vec<String>,
    /// How many inputs there were after each round. A round depends on the outputs before it.
    pub rounds: Vec<usize>,
    /// There is none while an input waits for its output.
    pub report: Option<Report>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub has_passed: bool,
    pub verdict: String,
    /// Each is prose, or else is laid out in columns.
    pub paragraphs: Vec<Paragraph>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Paragraph {
    pub text: String,
    pub is_prose: bool,
}

pub fn interview(request: InterviewRequest) -> Result<Interview, Fault> {
    let (problem, mut outputs) = (find(&request.problem)?, Vec::new());
    let output_for = |input: &String| {
        let (_, output) = request.printed.iter().find(|(asked, _)| asked == input)?;
        Some(output.clone())
    };
    let mut rounds = Vec::new();
    loop {
        let step = latpath_judge::interview(problem, &outputs, request.locale.into());
        let latpath_judge::Interview { inputs, report } = step.map_err(in_settings)?;
        rounds.push(inputs.len());
        let known = Vec::from_iter(inputs.iter().map_while(output_for));
        if report.is_some() || known.len() == outputs.len() {
            let report = report.map(Report::from);
            return Ok(Interview {
                inputs,
                rounds,
                report,
            });
        }
        outputs = known;
    }
}

impl From<latpath_judge::Report> for Report {
    fn from(report: latpath_judge::Report) -> Self {
        let mut parts = report.text.trim_end().split("\n\n");
        Self {
            has_passed: report.has_passed,
            verdict: parts.next().unwrap_or_default().to_owned(),
            paragraphs: Vec::from_iter(parts.map(|text| Paragraph {
                text: text.to_owned(),
                is_prose: !text.contains("  "),
            })),
        }
    }
}
