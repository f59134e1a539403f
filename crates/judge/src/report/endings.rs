//! Words a run that gave no answer, with the usual reasons.

use latpath_text::wording::quoted;
use latpath_text::{Language, say};

use crate::diagnosis::Findings;
use crate::trial::Verdict;
use crate::trial::runner::{Ending, Setup};

/// The usual reasons for a crash are left out if the report `names_lines`.
pub fn explain(
    findings: &Findings,
    setup: &Setup,
    names_lines: bool,
    language: Language,
) -> Vec<String> {
    vec![match findings.trial.ending {
        Ending::Killed(cause) => return crash(cause, setup, names_lines, language),
        Ending::Finished => return wrong_channels(findings, language),
        Ending::Failed(status) => say!(
            language,
            "The program ended with exit status {status}, but judges need 0. Look for an uncaught error, or a main that returns something else.",
            "程序的返回值是 {status}，而评测要求返回 0。请检查未捕获的异常，或 main 的返回值。"
        ),
        Ending::Flooded => say!(
            language,
            "The program printed far more than the answer and was stopped. Look for a loop that misses the end of the input.",
            "程序的输出远多于答案，已被终止。请检查循环是否漏掉了输入结束的判断。"
        ),
        Ending::TimedOut(limit) => say!(
            language,
            "The program was stopped after {limit:?}. Look for an endless loop or for recursion without memory, or raise --timeout.",
            "程序运行 {limit:?} 后被终止。请检查死循环或没有记忆化的递归，或者调大 --timeout。"
        ),
    }]
}

/// What shows that the program does not use stdin and stdout.
fn wrong_channels(findings: &Findings, language: Language) -> Vec<String> {
    let input = findings.ignores_input.then(|| {
        say!(
            language,
            "The program reads nothing from stdin, and prints the same for every input. If it reads a file, as freopen \
             does, make it read stdin.",
            "程序没有从标准输入读取任何内容，对每组输入的输出都一样。如果它用 freopen 之类读文件，请改成读标准输入。"
        )
    });
    let output = match findings.written_file.as_deref().map(quoted) {
        Some(file) => Some(say!(
            language,
            "The program printed nothing, but wrote to {file}. Remove the freopen or the like, and use stdout.",
            "程序没有任何输出，却写了文件 {file}。请删掉 freopen 之类的语句，使用标准输出。"
        )),
        None => (findings.trial.verdict == Verdict::Silent).then(|| {
            say!(
                language,
                "The program printed nothing. Look for a print statement that is missing or never reached.",
                "程序没有任何输出。请检查是否漏写了输出语句，或者没有执行到它。"
            )
        }),
    };
    input.into_iter().chain(output).collect()
}

fn crash(cause: &str, setup: &Setup, names_lines: bool, language: Language) -> Vec<String> {
    let name = match (language, cause) {
        (Language::Chinese, "an access violation") => "非法内存访问",
        (Language::Chinese, "a stack overflow") => "栈溢出",
        (Language::Chinese, "a division by zero") => "除以零",
        (Language::Chinese, "a signal") => "信号",
        _ => cause,
    };
    let reason = match cause {
        _ if names_lines => String::new(),
        "SIGSEGV" | "SIGBUS" | "an access violation" => say!(
            language,
            " That is usually an array index out of range, such as -1, or endless recursion.",
            "常见原因：数组下标越界（比如 -1），或者无限递归。"
        ),
        "a stack overflow" => say!(
            language,
            " That is usually recursion that is endless or very deep.",
            "常见原因：递归没有终止，或者层数太深。"
        ),
        "SIGFPE" => say!(
            language,
            " That is usually a division or a remainder by zero.",
            "常见原因：除以零或对零取模。"
        ),
        "SIGABRT" => say!(
            language,
            " That is usually a failed assertion or an uncaught exception.",
            "常见原因：断言失败或未捕获的异常。"
        ),
        "SIGKILL" => say!(
            language,
            " It may have run out of memory.",
            "可能是内存耗尽了。"
        ),
        _ => String::new(),
    };
    let mut sentences = vec![say!(
        language,
        "The program was killed by {name}.{reason}",
        "程序崩溃了（{name}）。{reason}"
    )];
    if setup.has_small_stack
        && matches!(
            cause,
            "SIGSEGV" | "an access violation" | "a stack overflow"
        )
    {
        sentences.push(say!(
            language,
            "A large local array is a likely cause too: a judge gives far more stack than the program gets here. Make the array global.",
            "也很可能是函数里的局部数组太大：评测机的栈空间比本机大得多。请把数组改成全局变量。"
        ));
    }
    // MinGW has no sanitizers.
    if setup.build.is_none() && !cfg!(windows) {
        sentences.push(say!(
            language,
            "To find the line in C, C++ or Rust, give check the source file in place of the command.",
            "C、C++ 或 Rust 程序可以把源文件直接交给 check（不写 -- 和命令），就能看到出错的那一行。"
        ));
    }
    sentences
}
