//! The user's program as the judge's checker sees it.

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::time::{Duration, SystemTime};

use latpath_judge::{Clue, Report, Run, Runner, Setup};
use latpath_text::{Language, say};

use super::invocation::Invocation;
use super::launcher::Launcher;
use super::replay;
use super::source::Source;
use super::toolchain::only_compiles;
use crate::failure::{Failure, Outcome};
use crate::progress::Progress;

/// A larger file is not taken for an answer that went astray.
const LARGEST_WRITTEN_BYTES: u64 = 1 << 16;

pub struct Solution {
    launcher: Launcher,
    invocation: Invocation,
    source: Option<Source>,
    setup: Setup,
    timeout: Duration,
    started: SystemTime,
    progress: Option<Progress>,
}

impl Solution {
    /// `words` is not empty.
    pub fn of_command(words: &[OsString], timeout: Duration, language: Language) -> Outcome<Self> {
        let (launcher, invocation) = (Launcher::new(None)?, Invocation::new(words));
        if let Some(file) = only_compiles(words) {
            let (command, file) = (invocation.line(), file.display());
            return Err(Failure::bad(say!(
                language,
                "`{command}` only compiles; give {file} alone, without the --, and check will build and run it",
                "`{command}` 只是编译；请去掉 -- 和编译命令，只写 {file}，check 会自己编译并运行"
            )));
        }
        Ok(Self {
            setup: Setup {
                has_small_stack: !launcher.supervisor.has_large_stack(),
                build: None,
            },
            source: None,
            started: SystemTime::now(),
            progress: Progress::after(Duration::ZERO),
            launcher,
            invocation,
            timeout,
        })
    }

    /// If it does not compile, the report that says so.
    pub fn of_source(
        file: &Path,
        is_for_windows: bool,
        timeout: Duration,
        language: Language,
    ) -> Outcome<Result<Self, Report>> {
        let mut source = Source::read(file, is_for_windows, language)?;
        let launcher = Launcher::new(Some(source.folder()))?;
        let build = source.build(&launcher, language)?;
        Ok(build.map(|build| Self {
            setup: Setup {
                has_small_stack: !launcher.supervisor.has_large_stack()
                    && !source.links_large_stack(),
                build: Some(build),
            },
            invocation: source.invocation(),
            source: Some(source),
            started: SystemTime::now(),
            progress: Progress::after(Duration::ZERO),
            launcher,
            timeout,
        }))
    }
}

impl Runner for Solution {
    type Error = Failure;

    fn run(&mut self, input: &str, most_output: usize) -> Outcome<Run> {
        let mut run = self
            .launcher
            .run(&self.invocation, input, most_output, self.timeout)?;
        if let Some(source) = &self.source {
            run.stderr = source.with_own_name(&run.stderr);
        }
        Ok(run)
    }

    fn inspect(&mut self, input: &str, most_output: usize) -> Outcome<Vec<Clue>> {
        let Some(source) = &mut self.source else {
            return Ok(Vec::new());
        };
        let probe = source.probe(&self.launcher)?;
        let run = probe.map(|probe| self.launcher.run(&probe, input, most_output, self.timeout));
        Ok(run
            .transpose()?
            .map_or(Vec::new(), |run| Clue::from_run(&run.stderr, source.copy())))
    }

    fn written_file(&self) -> Option<String> {
        let holds_new_numbers = |entry: &fs::DirEntry| {
            let is_new =
                |file: &fs::Metadata| file.modified().is_ok_and(|time| time > self.started);
            let is_number = |word: &str| word.parse::<f64>().is_ok();
            (entry.metadata()).is_ok_and(|file| {
                file.is_file() && file.len() <= LARGEST_WRITTEN_BYTES && is_new(&file)
            }) && fs::read_to_string(entry.path())
                .is_ok_and(|text| text.split_whitespace().next().is_some_and(is_number))
        };
        let folder = self.source.as_ref().map_or(Path::new("."), Source::folder);
        let entry = fs::read_dir(folder)
            .ok()?
            .flatten()
            .find(holds_new_numbers)?;
        Some(entry.file_name().to_string_lossy().into_owned())
    }

    fn setup(&self) -> &Setup {
        &self.setup
    }

    fn clock(&self) -> Duration {
        self.launcher.supervisor.clock()
    }

    fn replay(&self, input: &str) -> Outcome<Option<String>> {
        let command = match &self.source {
            Some(source) => source.replayed(),
            None => Some(self.invocation.line()),
        };
        let line = command.map(|command| replay::line(&command, input));
        line.transpose()
            .map_err(|error| Failure::io("save the failing input", &error))
    }

    fn progress(&self, fraction: f64) {
        if let Some(progress) = &self.progress {
            progress.report(fraction);
        }
    }
}
