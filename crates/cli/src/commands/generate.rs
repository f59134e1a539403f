//! `latpath gen`

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use latpath_judge::{FixedCases, Suite};
use latpath_text::wording::counted;

use crate::args::GenArgs;
use crate::failure::{Failure, Outcome, note};
use crate::progress::Progress;
use crate::unfinished::Unfinished;

pub fn run(args: &GenArgs) -> Outcome {
    let fixed = match args.hard {
        true => FixedCases::All,
        false => FixedCases::Edges,
    };
    let (suite, folder) = (args.suite.suite_with(fixed)?, &args.dir);
    let mut paths = (1..=suite.case_count()).flat_map(|number| paths_of(folder, number));
    if let Some(taken) = paths.find(|path| path.symlink_metadata().is_ok()) {
        let message = format!("{} already exists, so nothing was written", taken.display());
        return Err(Failure::bad(message).hint("choose another folder, or remove the old files"));
    }
    fs::create_dir_all(folder)
        .map_err(|error| Failure::io(format_args!("create {}", folder.display()), &error))?;
    write_cases(&suite, folder)?;
    note(format_args!(
        "Wrote {} to {}",
        counted(suite.case_count(), "case"),
        folder.display()
    ));
    Ok(())
}

fn paths_of(folder: &Path, number: u64) -> [PathBuf; 2] {
    ["in", "out"].map(|extension| folder.join(format!("{number}.{extension}")))
}

fn write_cases(suite: &Suite, folder: &Path) -> Outcome {
    // Half a set would only block the next attempt.
    let mut files = Unfinished::default();
    let progress = Progress::after(Duration::from_secs(1));
    for (number, case) in (1..).zip(suite.cases()) {
        for (path, text) in paths_of(folder, number)
            .into_iter()
            .zip(suite.texts(&case)?)
        {
            let failure = |error| Failure::io(format_args!("write {}", path.display()), &error);
            let create = || Ok((File::create_new(&path)?, path.clone()));
            let (mut file, _) = files.create(create).map_err(failure)?;
            file.write_all(text.as_bytes()).map_err(failure)?;
        }
        progress
            .iter()
            .for_each(|progress| progress.report(number as f64 / suite.case_count() as f64));
    }
    files
        .keep(|| Ok(()))
        .map_err(|error| Failure::io("finish the cases", &error))
}
