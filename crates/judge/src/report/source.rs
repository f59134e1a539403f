//! Words what is known about the source: how it was built, and its faulty lines.

use latpath_text::wording::printable;
use latpath_text::{Language, say};

use super::Report;
use crate::diagnosis::lines::Line;
use crate::trial::clues::{Clue, Kind};
use crate::trial::runner::{Build, Setup};

/// The compiler's first error is cut after this many characters.
const SHOWN_CHARS: usize = 300;

/// For a build that failed with these messages, in which the source is called `copy`.
pub fn compile_error(build: &Build, messages: &str, copy: &str, language: Language) -> Report {
    let (line, error) = Clue::first_error(messages, copy).unwrap_or((None, "?"));
    let place = printable(&build.file) + &line.map(|line| format!(":{line}")).unwrap_or_default();
    let (error, command) = (shortened(error), command(build, language));
    Report {
        has_passed: false,
        text: say!(
            language,
            "Compile error.\n\nThe compiler's first error:\n  {place}: {error}\n\n{command}",
            "编译错误。\n\n编译器报告的第一个错误：\n  {place}: {error}\n\n{command}"
        ),
    }
}

fn shortened(message: &str) -> String {
    printable(&String::from_iter(message.chars().take(SHOWN_CHARS)))
}

pub fn faulty_lines(lines: &[Line], setup: &Setup, language: Language) -> Option<String> {
    Some(
        say!(language, "Lines to look at:\n", "请检查这些行：\n")
            + &listed(lines, setup, language)?,
    )
}

pub fn after_pass(risks: &[Line], setup: &Setup, language: Language) -> String {
    let note = listed(risks, setup, language).map(|lines| {
        say!(
            language,
            "Note: the answers are right here, but these lines may do otherwise on the judge:\n{lines}",
            "注意：答案在本机是对的，但这些行在评测机上的结果可能不同：\n{lines}"
        )
    });
    note.into_iter()
        .chain(setup.build.iter().map(|build| command(build, language)))
        .collect()
}

/// How the program was made, and how to run it again.
pub fn commands(setup: &Setup, replay: Option<&str>, language: Language) -> Vec<String> {
    let compiled = setup.build.as_ref().filter(|build| build.is_compiled);
    let replay = replay.map(|replay| match compiled {
        Some(_) => say!(
            language,
            "Replay, after that command:\n  {replay}\n",
            "重现命令（先运行上面的编译命令）：\n  {replay}\n"
        ),
        None => say!(
            language,
            "Replay:\n  {replay}\n",
            "重现命令：\n  {replay}\n"
        ),
    });
    compiled
        .map(|build| command(build, language))
        .into_iter()
        .chain(replay)
        .collect()
}

fn command(build: &Build, language: Language) -> String {
    let command = &build.command;
    match (build.is_compiled, build.has_windows_formats) {
        (false, _) => say!(
            language,
            "Run with:\n  {command}\n",
            "运行命令：\n  {command}\n"
        ),
        (true, false) => say!(
            language,
            "Built in a temporary folder with:\n  {command}\n",
            "在临时文件夹里使用的编译命令：\n  {command}\n"
        ),
        (true, true) => say!(
            language,
            "Built in a temporary folder, with %I64d read as %lld as on the judge's Windows:\n  {command}\n",
            "在临时文件夹里使用的编译命令（和评测机的 Windows 一样，把 %I64d 当作 %lld）：\n  {command}\n"
        ),
    }
}

fn listed(lines: &[Line], setup: &Setup, language: Language) -> Option<String> {
    let file = printable(&setup.build.as_ref().filter(|_| !lines.is_empty())?.file);
    let each = lines.iter().map(
        |Line {
             clue,
             is_also_on_right,
         }| {
            let doubt = is_also_on_right.then(|| {
                say!(
                    language,
                    " (also where the answer is right)",
                    "（答案正确时也是这样）"
                )
            });
            format!(
                "  {file}:{}: {}{}\n",
                clue.line,
                fact(&clue.kind, language),
                doubt.unwrap_or_default()
            )
        },
    );
    Some(each.collect())
}

fn fact(kind: &Kind, language: Language) -> String {
    match kind {
        Kind::Overflow(Some((value, name))) => {
            let (article, name) = (
                if name.starts_with('i') { "an" } else { "a" },
                shortened(name),
            );
            say!(
                language,
                "{value} does not fit in {article} {name}",
                "{value} 超出了 {name} 的范围"
            )
        }
        Kind::Overflow(None) => say!(
            language,
            "a result does not fit in its type",
            "运算结果超出了类型的范围"
        ),
        Kind::Index(Some((index @ ..0, _))) => say!(
            language,
            "index {index} is before the start of an array",
            "下标 {index} 是负数，越界了"
        ),
        Kind::Index(Some((index, len))) => say!(
            language,
            "index {index} is past an array of {len}",
            "下标 {index} 超出了长度为 {len} 的数组"
        ),
        Kind::Index(None) => say!(language, "an index is out of range", "下标越界"),
        Kind::Outside { is_write: true } => {
            say!(language, "it writes outside an array", "写到了数组外面")
        }
        Kind::Outside { is_write: false } => {
            say!(language, "it reads outside an array", "读到了数组外面")
        }
        Kind::BadAddress => say!(
            language,
            "it uses a null pointer, or an index far out of range",
            "用到了空指针，或者下标严重越界"
        ),
        Kind::DivisionByZero => say!(language, "it divides by 0", "除数是 0"),
        Kind::DeepStack => say!(
            language,
            "the recursion is too deep, or a local array too large",
            "递归太深，或者局部数组太大"
        ),
        Kind::NoReturn => say!(
            language,
            "a function that must return a value ends without one",
            "有返回值的函数没有 return 就结束了"
        ),
        Kind::Uninitialised { name, is_certain } => {
            let name = shortened(name);
            match is_certain {
                true => say!(
                    language,
                    "{name} is used before it has a value",
                    "{name} 没有赋初值就被使用了"
                ),
                false => say!(
                    language,
                    "{name} may be used before it has a value",
                    "{name} 可能没有赋初值就被使用了"
                ),
            }
        }
        Kind::Format(types) => {
            let [wanted, given] = types.each_ref().map(|name| shortened(name));
            say!(
                language,
                "the format is for {wanted}, but it is given {given}",
                "格式符对应的类型是 {wanted}，但参数的类型是 {given}"
            )
        }
        Kind::OpensFile => say!(language, "it opens a file", "这里打开了文件"),
        Kind::Other(message) => shortened(message),
    }
}
