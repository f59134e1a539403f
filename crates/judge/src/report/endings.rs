//! Words a run that gave no answer, with the usual reasons.

use latpath_text::{Language, say};

use crate::runner::Ending;
use crate::trial::{Trial, Verdict};

pub fn explain(trial: &Trial, has_large_stack: bool, language: Language) -> Vec<String> {
    vec![match trial.ending {
        Ending::Killed(cause) => return crash(cause, has_large_stack, language),
        Ending::Finished if trial.verdict != Verdict::Silent => return Vec::new(),
        Ending::Finished => say!(
            language,
            "The program printed nothing. A leftover freopen sends output to a file; use stdin and stdout.",
            "程序没有任何输出。如果忘了删掉 freopen，输出会写进文件；请使用标准输入输出。"
        ),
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

fn crash(cause: &str, has_large_stack: bool, language: Language) -> Vec<String> {
    let name = match (language, cause) {
        (Language::Chinese, "an access violation") => "非法内存访问",
        (Language::Chinese, "a stack overflow") => "栈溢出",
        (Language::Chinese, "a division by zero") => "除以零",
        (Language::Chinese, "a signal") => "信号",
        _ => cause,
    };
    let reason = match cause {
        "SIGSEGV" | "SIGBUS" | "an access violation" => say!(
            language,
            " That is usually an array index out of range, such as -1, endless recursion, or sizes never read because of a leftover freopen.",
            "常见原因：数组下标越界（比如 -1）、无限递归，或者忘了删掉 freopen 而没有读到数据。"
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
    if !has_large_stack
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
    sentences.push(say!(
        language,
        "To find the line in C or C++, compile with -g -fsanitize=address,undefined and replay the input.",
        "C/C++ 程序可以加上 -g -fsanitize=address,undefined 重新编译，再运行这组输入，就能看到出错的那一行。"
    ));
    sentences
}
