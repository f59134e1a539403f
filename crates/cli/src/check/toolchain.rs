//! The compilers and the interpreter that a source file needs, and what a judge asks of them.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use latpath_text::wording::quoted;
use latpath_text::{Language, say};

use super::invocation::{executable, on_path};
use crate::failure::{Failure, Outcome};

/// Where the installers of Dev-C++ and its successors put the compiler, below the folder for programs.
const DEV_CPP_FOLDERS: [&str; 6] = [
    r"Embarcadero\Dev-Cpp\TDM-GCC-64\bin",
    r"RedPanda-Cpp\mingw64\bin",
    r"Dev-Cpp\MinGW64\bin",
    r"Dev-Cpp\TDM-GCC-64\bin",
    r"Dev-Cpp\MinGW32\bin",
    r"Dev-Cpp\bin",
];

/// A programming language.
#[derive(PartialEq)]
pub struct Toolchain {
    name: &'static str,
    extensions: &'static [&'static str],
    /// What the source is called in the temporary folder.
    pub copy: &'static str,
    /// It may name the tool, with flags.
    variable: Option<&'static str>,
    tools: &'static [&'static str],
    /// Judges offer several, so each is tried until one compiles. There are none for an interpreter.
    pub dialects: &'static [&'static str],
    pub flags: &'static str,
    /// The same for a build that reports its faulty lines.
    pub probing_flags: &'static str,
    pub libraries: &'static str,
}

const C: Toolchain = Toolchain {
    name: "C",
    extensions: &["c"],
    copy: "solution.c",
    variable: Some("CC"),
    tools: &["gcc", "clang", "cc"],
    dialects: &["-std=gnu11", "-std=gnu89"],
    flags: "-O2 -DONLINE_JUDGE -Wformat -Wuninitialized -Wfatal-errors",
    probing_flags: "-g -w -DONLINE_JUDGE -D_GLIBCXX_ASSERTIONS -fsanitize=address,undefined -fsanitize-recover=address",
    libraries: "-lm",
};

const CPP: Toolchain = Toolchain {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    copy: "solution.cpp",
    variable: Some("CXX"),
    tools: &["g++", "clang++", "c++"],
    dialects: &["-std=gnu++17", "-std=gnu++14", "-std=gnu++20"],
    libraries: "",
    ..C
};

const RUST: Toolchain = Toolchain {
    name: "Rust",
    extensions: &["rs"],
    copy: "solution.rs",
    variable: None,
    tools: &["rustc"],
    dialects: &["--edition=2021", "--edition=2024"],
    flags: "-O -Awarnings --error-format=short",
    probing_flags: "-Awarnings -Coverflow-checks=on",
    libraries: "",
};

const PYTHON: Toolchain = Toolchain {
    name: "Python",
    extensions: &["py"],
    copy: "solution.py",
    // On Windows, `python3` may only open the store.
    tools: if cfg!(windows) {
        &["py", "python"]
    } else {
        &["python3", "python"]
    },
    dialects: &[],
    ..RUST
};

/// A compiler or an interpreter that has been found.
pub struct Tool {
    pub path: PathBuf,
    /// As the user would type it, and then any flags that came with it.
    pub words: Vec<OsString>,
}

impl Toolchain {
    pub fn of(file: &Path) -> Option<&'static Self> {
        let extension = file.extension()?.to_str()?.to_ascii_lowercase();
        [&C, &CPP, &RUST, &PYTHON]
            .into_iter()
            .find(|each| each.extensions.contains(&extension.as_str()))
    }

    pub fn is_c_or_cpp(&self) -> bool {
        self.variable.is_some()
    }

    pub fn tool(&self, language: Language) -> Outcome<Tool> {
        let chosen = self
            .variable
            .and_then(|variable| Some((variable, env::var(variable).ok()?)));
        if let Some((variable, value)) = chosen.filter(|(_, value)| !value.trim().is_empty()) {
            // A path may have spaces.
            let tool =
                Tool::find(vec![&value]).or_else(|| Tool::find(value.split_whitespace().collect()));
            let value = quoted(&value);
            return tool.ok_or_else(|| {
                Failure::bad(say!(
                    language,
                    "{variable} is {value}, but there is no such program",
                    "环境变量 {variable} 是 {value}，但找不到这个程序"
                ))
            });
        }
        let (name, first) = (self.name, self.tools[0]);
        let remedy = self.variable.map(|variable| {
            say!(
                language,
                ", or set {variable} to its path",
                "，或者把 {variable} 设为它的路径"
            )
        });
        let (remedy, mut known) = (remedy.unwrap_or_default(), self.tools.iter());
        let tool = known
            .find_map(|tool| Tool::find(vec![tool]))
            .or_else(|| Tool::of_dev_cpp(first));
        tool.ok_or_else(|| {
            Failure::bad(say!(
                language,
                "found nothing to run {name} with; install {first} and put it on the PATH{remedy}",
                "找不到 {name} 所需的 {first}；请安装它并加入 PATH{remedy}"
            ))
        })
    }
}

impl Tool {
    fn find(words: Vec<&str>) -> Option<Self> {
        let name = Path::new(words[0]);
        let found = if name.components().count() == 1 {
            on_path(name)
        } else {
            executable(name)
        };
        Some(Self {
            path: std::path::absolute(found?).ok()?,
            words: words.into_iter().map(OsString::from).collect(),
        })
    }

    fn of_dev_cpp(name: &str) -> Option<Self> {
        let programs = ["ProgramFiles(x86)", "ProgramFiles"]
            .into_iter()
            .filter_map(|root| env::var(root).ok());
        let drives = ["C:", "D:"].into_iter().flat_map(|drive| {
            ["", r"\Program Files (x86)"].map(|folder| drive.to_owned() + folder)
        });
        let mut roots = programs.chain(drives).filter(|_| cfg!(windows));
        roots.find_map(|root| {
            DEV_CPP_FOLDERS
                .iter()
                .find_map(|folder| Self::find(vec![&format!(r"{root}\{folder}\{name}")]))
        })
    }
}

/// The source file of a command that compiles it, and runs nothing.
pub fn only_compiles(words: &[OsString]) -> Option<&Path> {
    let tool = Path::new(&words[0]).file_stem()?.to_str()?;
    let is_compiler = [C, CPP, RUST].iter().any(|each| each.tools.contains(&tool));
    words[1..]
        .iter()
        .map(Path::new)
        .find(|word| is_compiler && Toolchain::of(word).is_some())
}
