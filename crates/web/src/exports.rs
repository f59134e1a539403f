//! What JavaScript can call. Each function takes one value and returns one, or throws a `Fault`.

use latpath::Family;
use latpath_text::export::Format;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::contest::{self, Listing};
use crate::fault::Fault;
use crate::field::{Control, controls, groups};
use crate::wording::Wording;
use crate::{answer, edit, formula, interview, scene, trail};

#[wasm_bindgen]
extern "C" {
    /// A worker defines it.
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(fraction: f64);
}

/// What the page's controls offer.
#[derive(Serialize, Tsify)]
struct Catalogue {
    controls: Vec<Control>,
    groups: Vec<Wording>,
    formats: Vec<&'static str>,
    families: Vec<String>,
    problems: Vec<Listing>,
}

fn to_js(value: &impl Serialize) -> Result<JsValue, JsValue> {
    Ok(value.serialize(&Serializer::new().serialize_maps_as_objects(true))?)
}

fn call<Input: DeserializeOwned, Output: Serialize>(
    input: JsValue,
    job: impl FnOnce(Input) -> Result<Output, Fault>,
) -> Result<JsValue, JsValue> {
    match job(serde_wasm_bindgen::from_value(input)?) {
        Ok(output) => to_js(&output),
        Err(fault) => Err(to_js(&fault)?),
    }
}

macro_rules! exports {
    ($($name:ident($input:literal) -> $output:literal = $job:expr;)*) => {$(
        #[wasm_bindgen(unchecked_return_type = $output)]
        pub fn $name(
            #[wasm_bindgen(unchecked_param_type = $input)] input: JsValue,
        ) -> Result<JsValue, JsValue> {
            call(input, $job)
        }
    )*};
}

// These are quick, and the page calls them itself.
exports! {
    catalogue("undefined") -> "Catalogue" = |()| Ok(Catalogue {
        controls: controls(),
        groups: groups(),
        formats: Format::NAMED.map(|(name, _)| name).into(),
        families: Family::ALL.iter().map(Family::to_string).collect(),
        problems: contest::listings(),
    });
    command("ExportRequest") -> "string" = |request| Ok(answer::command(&request).line());
    edit("EditRequest") -> "Question | undefined" = |request| Ok(edit::edit(request));
    example("string") -> "string" = contest::example;
}

// These run in a worker.
exports! {
    count("Question") -> "Answer" = |question| answer::count(question, report_progress);
    write("ExportRequest") -> "Written" = |request| answer::export(request, report_progress);
    formula("Question") -> "Finding" = |question| formula::find(question, report_progress);
    scene("Question") -> "Scene | undefined" = |question| scene::scene(question, report_progress);
    trail("TrailRequest") -> "Trail" = |request| trail::trail(request, report_progress);
    figure("FigureRequest") -> "string" = |request| trail::figure(request, report_progress);
    judge("JudgeRequest") -> "Written" = |request| contest::judge(request, report_progress);
    interview("InterviewRequest") -> "Interview" = interview::interview;
}
