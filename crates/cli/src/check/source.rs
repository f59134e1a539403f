//! Builds a source file as a judge would: alone, in a folder of its own.

use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::OsString;
use std::fs;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::time::Duration;

use latpath_judge::{Build, Clue, Ending, Report, Run, compile_error};
use latpath_text::input::read_document;
use latpath_text::wording::shell_line;
use latpath_text::{Language, say};
use tempfile::TempDir;

use super::invocation::Invocation;
use super::launcher::Launcher;
use super::toolchain::{Tool, Toolchain};
use crate::failure::{Failure, Outcome};
use crate::sources;

const MOST_KIB: usize = 4096;
const BUILD_TIME: Duration = Duration::from_secs(120);
const MOST_BUILD_OUTPUT: usize = 1 << 20;

/// The programs' names in the folder.
const PROGRAM: &str = "solution";
const PROBE: &str = "probe";

/// It goes on after a fault, since the first may be harmless, and shows the calls that led to an abort.
const SANITIZER_OPTIONS: &str =
    "detect_leaks=0:halt_on_error=0:handle_abort=1:print_legend=0:color=never";

pub struct Source {
    file: PathBuf,
    text: String,
    toolchain: &'static Toolchain,
    tool: Tool,
    folder: TempDir,
    /// Whether it needs what Windows has, and this system lacks.
    imitates_windows: bool,
    has_windows_formats: bool,
    /// The one that compiled it.
    dialect: &'static str,
    /// Whether a build that reports its faulty lines could be made, once that has been tried.
    has_probe: Option<bool>,
}

impl Source {
    pub fn read(file: &Path, is_for_windows: bool, language: Language) -> Outcome<Self> {
        let name = file.display();
        let toolchain = Toolchain::of(file).ok_or_else(|| {
            Failure::bad(say!(
                language,
                "{name} does not end in .c, .cpp, .rs or .py; put -- before a program, as in `latpath check p1002 -- ./a.out`",
                "{name} 不是 .c、.cpp、.rs 或 .py 源文件；可执行程序前面要加 --，如 `latpath check p1002 -- ./a.out`"
            ))
        })?;
        // A comment in another encoding does no harm as ASCII.
        let original = read_document(sources::open(file), MOST_KIB)?
            .replace(char::REPLACEMENT_CHARACTER, "?")
            + "\n";
        let imitates_windows = is_for_windows && toolchain.is_c_or_cpp() && !cfg!(windows);
        let text = if imitates_windows {
            with_portable_formats(&original)
        } else {
            original.clone()
        };
        let tool = toolchain.tool(language)?;
        let folder = tempfile::Builder::new().prefix("latpath-").tempdir();
        let folder = folder.and_then(|folder| {
            fs::write(folder.path().join(toolchain.copy), &text).map(|()| folder)
        });
        Ok(Self {
            file: file.to_owned(),
            folder: folder.map_err(|error| Failure::io("write to a temporary folder", &error))?,
            has_windows_formats: text != original,
            dialect: "",
            has_probe: None,
            text,
            toolchain,
            tool,
            imitates_windows,
        })
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn copy(&self) -> &'static str {
        self.toolchain.copy
    }

    pub fn links_large_stack(&self) -> bool {
        cfg!(windows) && self.toolchain.is_c_or_cpp()
    }

    fn is_compiled(&self) -> bool {
        !self.toolchain.dialects.is_empty()
    }

    /// If no dialect compiles it, the report of the first that the compiler knows.
    pub fn build(
        &mut self,
        launcher: &Launcher,
        language: Language,
    ) -> Outcome<Result<Build, Report>> {
        let mut reports = Vec::new();
        for dialect in self.toolchain.dialects {
            self.dialect = dialect;
            let run = self.compile(launcher, self.toolchain.flags, PROGRAM)?;
            let build = self.described(&run.stderr);
            match run.ending {
                Ending::Finished => return Ok(Ok(build)),
                Ending::TimedOut(time) => {
                    return Err(Failure::bad(say!(
                        language,
                        "the compiler was stopped after {time:?}",
                        "编译器运行 {time:?} 后被终止"
                    )));
                }
                _ => reports.push((
                    run.stderr.contains(dialect),
                    compile_error(&build, &run.stderr, self.copy(), language),
                )),
            }
        }
        let first = reports
            .into_iter()
            .min_by_key(|&(is_unknown, _)| is_unknown);
        Ok(first.map_or_else(|| Ok(self.described("")), |(_, report)| Err(report)))
    }

    /// The command is given with the user's own names, so that it can be typed.
    fn described(&self, warnings: &str) -> Build {
        let arguments = match self.is_compiled() {
            true => self.arguments(self.toolchain.flags, self.own_program(), self.own_file()),
            false => vec![self.own_file().into()],
        };
        Build {
            file: self.file.display().to_string(),
            command: shell_line(self.tool.words.iter().chain(&arguments)),
            is_compiled: self.is_compiled(),
            has_windows_formats: self.has_windows_formats,
            clues: Clue::from_source(&self.text, warnings, self.copy()),
        }
    }

    /// A name that starts with one of these would be taken for flags.
    fn own_file(&self) -> PathBuf {
        match self.file.to_string_lossy().starts_with(['-', '@']) {
            true => Path::new(".").join(&self.file),
            false => self.file.clone(),
        }
    }

    fn own_program(&self) -> PathBuf {
        self.own_file().with_extension(env::consts::EXE_EXTENSION)
    }

    fn arguments(
        &self,
        flags: &str,
        program: impl Into<OsString>,
        file: impl Into<OsString>,
    ) -> Vec<OsString> {
        let mut words = Vec::from_iter([self.dialect].into_iter().chain(flags.split(' ')));
        words.extend(
            (self.imitates_windows && self.text.contains("__int64"))
                .then_some("-D__int64=long long"),
        );
        if self.links_large_stack() {
            words.extend(["-static", "-Wl,--stack,268435456"]);
        }
        let files = ["-o".into(), program.into(), file.into()];
        let libraries = self
            .toolchain
            .libraries
            .split_whitespace()
            .map(OsString::from);
        words
            .into_iter()
            .map(OsString::from)
            .chain(files)
            .chain(libraries)
            .collect()
    }

    fn tool_with(&self, arguments: Vec<OsString>) -> Invocation {
        Invocation::in_folder(
            self.folder(),
            self.tool.path.clone(),
            [&self.tool.words[1..], &arguments].concat(),
        )
    }

    fn compile(&self, launcher: &Launcher, flags: &str, program: &str) -> Outcome<Run> {
        // Dev-C++ leaves its compiler off the PATH, where the compiler's own parts look for their DLLs.
        let others = env::var_os("PATH").unwrap_or_default();
        let path = env::join_paths(
            env::split_paths(&others).chain(self.tool.path.parent().map(Path::to_owned)),
        );
        let compiler =
            self.tool_with(self.arguments(flags, program.to_owned() + EXE_SUFFIX, self.copy()));
        let compiler = compiler
            .with("PATH", path.unwrap_or(others))
            .with("LC_ALL", "C")
            .with("TMPDIR", self.folder());
        launcher.run(&compiler, "", MOST_BUILD_OUTPUT, BUILD_TIME)
    }

    fn built(&self, program: &str) -> Invocation {
        match self.is_compiled() {
            true => Invocation::in_folder(
                self.folder(),
                self.folder().join(program.to_owned() + EXE_SUFFIX),
                Vec::new(),
            ),
            false => self.tool_with(vec![self.copy().into()]),
        }
    }

    pub fn invocation(&self) -> Invocation {
        self.built(PROGRAM)
    }

    /// A program that reports its faulty lines on stderr, unless the compiler has no sanitizers.
    pub fn probe(&mut self, launcher: &Launcher) -> Outcome<Option<Invocation>> {
        if self.has_probe.is_none() && self.is_compiled() {
            let run = self.compile(launcher, self.toolchain.probing_flags, PROBE)?;
            self.has_probe = Some(run.ending == Ending::Finished);
        }
        let probe = self
            .built(PROBE)
            .with("ASAN_OPTIONS", SANITIZER_OPTIONS)
            .with("UBSAN_OPTIONS", "color=never");
        Ok((self.has_probe != Some(false)).then_some(probe))
    }

    /// What runs the program in the user's folder. Nothing does, if the source had to be changed.
    pub fn replayed(&self) -> Option<String> {
        let words = match self.is_compiled() {
            true => vec![
                Path::new(".")
                    .join(self.own_program())
                    .components()
                    .collect::<PathBuf>()
                    .into(),
            ],
            false => [&self.tool.words[..], &[self.own_file().into()]].concat(),
        };
        (!self.has_windows_formats).then(|| shell_line(words))
    }

    pub fn with_own_name(&self, message: &str) -> String {
        let folder = format!("{}{MAIN_SEPARATOR}", self.folder().display());
        message
            .replace(&folder, "")
            .replace(self.copy(), &self.file.to_string_lossy())
    }
}

/// Turns each format such as `%I64d` or `%-20I64u` into one with `ll`.
fn with_portable_formats(source: &str) -> String {
    let mut pieces = source.split('%');
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |text, piece| {
        let rest =
            piece.trim_start_matches(|own: char| own.is_ascii_digit() || "-+#.*".contains(own));
        match rest
            .strip_prefix("I64")
            .filter(|after| after.starts_with(['d', 'i', 'o', 'u', 'x', 'X']))
        {
            Some(after) => format!("{text}%{}ll{after}", &piece[..piece.len() - rest.len()]),
            None => text + "%" + piece,
        }
    })
}
