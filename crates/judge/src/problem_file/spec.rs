//! All that a problem file says, read and checked.

use std::time::Duration;

use latpath_text::Result;
use latpath_text::input::{Source, read_document};

use super::document::{Document, Entry, Table};
use super::layout::{Layout, TOP};
use super::limits::Limits;
use super::requirement::Requirement;
use super::template::{Question, Template};
use crate::case::Case;
use crate::trial::judging::{Comparison, Judging};

/// A file of this format keeps its meaning and its seeds for good.
const FORMAT: i64 = 1;

const MOST_KIB: usize = 64;

const KEYS: [&str; 7] = [
    "format",
    "input",
    "answer",
    "require",
    "time-limit",
    "compare",
    "limits",
];

pub struct Spec {
    pub file: &'static str,
    pub layout: Layout,
    pub template: Template,
    pub limits: Limits,
    pub requirements: Vec<Requirement>,
    pub judging: Judging,
}

impl Spec {
    pub fn read(source: Source) -> Result<Self> {
        let file = &*source.name.clone().leak();
        let text = &read_document(source, MOST_KIB)?;
        let document = Document { file, text };
        let parsed = document.parse()?;
        let root = document.root(&parsed);
        let limits = root
            .get("limits")
            .map(|entry| entry.table("the table [limits]"));
        check_format(&root)?;
        root.allow_only(&KEYS)?;
        let limits = limits.transpose()?.unwrap_or(Table {
            entries: Vec::new(),
            place: root.place,
        });
        // TOML puts every key below a table's header in that table.
        if let Some(Entry { key, place, .. }) = limits
            .entries
            .iter()
            .find(|entry| KEYS.contains(&entry.key))
        {
            return Err(place.fault(format!("{key} must stand above [limits]")));
        }
        let input = root.require("input", "\"n m\"")?.text("lines of names")?;
        let layout = Layout::parse(input)?;
        let answer = root.require("answer", "\"count {n} {m}\"")?;
        Ok(Self {
            file,
            template: Template::parse(answer.text("a count command")?, &layout)?,
            limits: Limits::parse(&limits, &layout)?,
            requirements: read_requirements(&root, &layout)?,
            judging: read_judging(&root)?,
            layout,
        })
    }

    /// An input's queries, or else the input itself.
    pub fn questions<'a>(&self, top: &'a Case) -> impl Iterator<Item = Question<'a>> {
        let queries = top.lists.last().filter(|_| self.layout.question != TOP);
        let records = queries.map_or(std::slice::from_ref(top), Vec::as_slice);
        records.iter().map(move |own| Question { top, own })
    }
}

fn check_format(root: &Table) -> Result {
    let entry = root.require("format", &FORMAT.to_string())?;
    match entry.integer() {
        Some(FORMAT) => Ok(()),
        Some(later) if later > FORMAT => Err(entry.place.fault(format!(
            "format {later} needs a newer latpath; this one reads format {FORMAT}"
        ))),
        _ => Err(entry.mismatch(&format!("the number {FORMAT}"))),
    }
}

fn read_requirements(root: &Table, layout: &Layout) -> Result<Vec<Requirement>> {
    let Some(entry) = root.get("require") else {
        return Ok(Vec::new());
    };
    let items = entry.items("an array such as [\"distinct(x, y)\"]")?;
    let read = |item: Entry| Requirement::parse(item.text("a condition in quotes")?, layout);
    items.into_iter().map(read).collect()
}

fn read_judging(root: &Table) -> Result<Judging> {
    let comparison = root.get("compare").map(|entry| {
        let expected = "\"lines\" or \"tokens\"";
        match entry.text(expected)?.value {
            "lines" => Ok(Comparison::Lines),
            "tokens" => Ok(Comparison::Tokens),
            _ => Err(entry.mismatch(expected)),
        }
    });
    let time_limit = root.get("time-limit").map(|entry| {
        let limit = entry
            .real()
            .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        (limit.filter(|limit| !limit.is_zero()))
            .ok_or_else(|| entry.mismatch("seconds above 0, such as 2 or 0.5"))
    });
    Ok(Judging {
        comparison: comparison.transpose()?.unwrap_or(Comparison::Tokens),
        time_limit: time_limit.transpose()?,
        is_on_windows: false,
    })
}
