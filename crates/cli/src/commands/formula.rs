//! `latpath formula`.

use std::ffi::OsString;

use latpath::Formula;
use latpath_text::Counter;
use latpath_text::export::{Export, Extender, Format, caveat, formula_json};

use crate::args::FormulaArgs;
use crate::failure::{Failure, Outcome, Status, note};
use crate::sources;

pub fn run(args: &FormulaArgs, words: &[OsString]) -> Outcome {
    if args.counting.run.explain {
        return Err(Failure::bad(
            "--explain is for a count; a formula's last line says how it was found",
        ));
    }
    let mut is_found = false;
    args.counting.run.destination()?.write(|output| {
        let (counter, format) = (args.counting.counter()?, Format::find(&args.format));
        let Some(range) = &args.extend else {
            let spell: fn(&Formula) -> String = match format {
                Some(Format::Plain) => Formula::to_string,
                Some(Format::Json) => formula_json,
                None => Formula::latex,
                Some(_) => {
                    return Err(Failure::bad(format!(
                        "--format {} is for terms, not for a formula; add --extend",
                        args.format
                    )));
                }
            };
            let formula = find(args, &counter)?;
            is_found = formula.is_found();
            return Ok(output.line(&spell(&formula))?);
        };
        let export = Export {
            format: format.ok_or_else(|| {
                Failure::bad("--format latex is for a formula, not for the terms of --extend")
            })?,
            name: args.name.clone(),
            command: words.iter().skip(1).cloned().collect(),
        };
        let extender = Extender::new(range, &export, &counter, output)?;
        let formula = find(args, &counter)?;
        is_found = formula.recurrence().is_some();
        if !is_found {
            formula.to_string().lines().for_each(note);
            return Err(Failure {
                status: Status::Negative,
                message: "there is no recurrence to extend the terms by".to_owned(),
            });
        }
        extender.write(&formula)?;
        output.flush()?;
        caveat(&formula).iter().for_each(note);
        Ok(())
    })?;
    is_found
        .then_some(())
        .ok_or(Failure::silent(Status::Negative))
}

fn find(args: &FormulaArgs, counter: &Counter) -> Outcome<Formula> {
    let (guesser, query) = (counter.guesser(args.budget)?, args.rules.query(&args.size)?);
    Ok(match &args.terms {
        Some(path) => query.formula_of_terms(sources::open(path), &guesser, counter)?,
        None => query.formula(&guesser, counter)?,
    })
}
