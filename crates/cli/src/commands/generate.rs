//! `latpath gen`

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::args::GenArgs;
use crate::failure::{Failure, Outcome, note};
use crate::progress::Progress;
use crate::suite::Suite;
use crate::text::counted;

pub fn run(args: &GenArgs) -> Outcome {
    let (suite, folder) = (Suite::new(&args.suite)?, &args.dir);
    let mut paths = (1..=suite.len).flat_map(|number| paths_of(folder, number));
    if let Some(taken) = paths.find(|path| path.symlink_metadata().is_ok()) {
        let message = format!("{} already exists, so nothing was written", taken.display());
        return Err(Failure::bad(message).hint("choose another folder, or remove the old files"));
    }
    fs::create_dir_all(folder)
        .map_err(|error| Failure::io(format_args!("create {}", folder.display()), &error))?;
    let mut created = Vec::new();
    if let Err(failure) = write_cases(&suite, folder, &mut created) {
        // Half a set would only block the next attempt.
        created.iter().for_each(|path| _ = fs::remove_file(path));
        return Err(failure);
    }
    note(format_args!(
        "Wrote {} to {}",
        counted(suite.len, "case"),
        folder.display()
    ));
    Ok(())
}

fn paths_of(folder: &Path, number: u64) -> [PathBuf; 2] {
    ["in", "out"].map(|extension| folder.join(format!("{number}.{extension}")))
}

fn write_cases(suite: &Suite, folder: &Path, created: &mut Vec<PathBuf>) -> Outcome {
    let progress = Progress::after(Duration::from_secs(1));
    for (number, case) in (1..).zip(suite.cases()) {
        let input = suite.problem.input(&case);
        let expected = suite.expected(&input)?;
        for (path, text) in paths_of(folder, number).into_iter().zip([input, expected]) {
            let failure = |error| Failure::io(format_args!("write {}", path.display()), &error);
            let mut file = File::create_new(&path).map_err(failure)?;
            created.push(path.clone());
            file.write_all(text.as_bytes()).map_err(failure)?;
        }
        progress
            .iter()
            .for_each(|progress| progress.report(number as f64 / suite.len as f64));
    }
    Ok(())
}
