//! Words the findings that need no table.

use latpath_text::wording::quoted;
use latpath_text::{Language, say};

use super::{SHOWN_COLUMNS, listed};
use crate::diagnosis::layout::Slip;
use crate::diagnosis::threshold::Threshold;
use crate::lessons::{Column, Easing, Size};
use crate::problem::Problem;
use crate::trial::Trial;

/// It `is_all` if no input has shown a wrong count.
pub fn slip(slip: &Slip, trial: &Trial, is_all: bool, language: Language) -> String {
    match slip {
        Slip::Spacing(number, lines) => {
            let [expected, found] = lines.each_ref().map(|line| quoted(line));
            say!(
                language,
                "The numbers are right, but line {number} should be {expected}, not {found}. This judge compares lines, \
                 and ignores only spaces at their ends and blank lines after the last.",
                "数字是对的，但第 {number} 行应为 {expected}，而不是 {found}。评测时逐行比较，只忽略行末空格和结尾的空行。"
            )
        }
        Slip::Surplus(surplus) => {
            let surplus = quoted(surplus);
            say!(
                language,
                "The expected output is all there, but {surplus} follows it. Look for debugging output, or a loop that \
                 takes the end of the input for one more query.",
                "正确的输出都有了，但后面多了 {surplus}。请检查调试输出，或者循环是否把输入的结尾也当成了一组询问。"
            )
        }
        Slip::Shortfall(found, expected) => say!(
            language,
            "The output is right as far as it goes, but stops after line {found} of {expected}. Look at the loop that \
             reads the queries.",
            "已有的输出是对的，但应有 {expected} 行，只输出了 {found} 行。请检查读入询问的循环。"
        ),
        Slip::Columns(columns) => {
            let names = columns.iter().map(|column| match column {
                Column::CaseNumber => say!(
                    language,
                    "the case number, which counts the queries from 1",
                    "序号（从 1 开始，每组询问加 1）"
                ),
                Column::Echo => say!(language, "the column that repeats n", "原样输出 n 的那一列"),
            });
            let names = listed(names.collect(), &say!(language, ", and ", "和"), language);
            match is_all {
                true => say!(
                    language,
                    "The counts are right. All that is wrong is {names}.",
                    "路径数是对的，错的只有{names}。"
                ),
                false => say!(language, "One fault is in {names}.", "{names}不对。"),
            }
        }
        Slip::Width => {
            let line = quoted(trial.expected.lines().next().unwrap_or_default());
            say!(
                language,
                "The columns before the count are not right: a line looks like {line}.",
                "路径数前面的列不对：每行应形如 {line}。"
            )
        }
        Slip::Padding => say!(
            language,
            "The number is padded to 64 columns, as %I64d does outside Windows, where it also prints only 32 bits. \
             Write %lld, which works everywhere.",
            "数字被补齐到了 64 列：在 Windows 之外 %I64d 就是这个效果，而且只输出低 32 位。请改用到处都能用的 %lld。"
        ),
    }
}

/// For a program whose layout is wrong as well.
pub fn wrong_count(trial: &Trial, problem: &dyn Problem, language: Language) -> Option<String> {
    let place = trial.first_wrong_count()?;
    let [expected, found] = trial.counts().map(|counts| quoted(counts[place]));
    let query = problem
        .query_name(&trial.case, place)
        .unwrap_or_else(|| quoted(trial.input.trim()));
    Some(say!(
        language,
        "A count is wrong too: for {query}, expected {expected}, found {found}.",
        "另外，路径数也有错：{query} 时应为 {expected}，实为 {found}。"
    ))
}

/// Where the outputs part, if they are too long to compare by eye.
pub fn first_difference(
    trial: &Trial,
    problem: &dyn Problem,
    language: Language,
) -> Option<String> {
    let lines = Vec::from_iter(trial.expected.lines());
    let is_long = lines.len() > 3 || trial.expected.len() > SHOWN_COLUMNS;
    let placed = lines.iter().enumerate().flat_map(|(line, text)| {
        (1..)
            .zip(text.split_ascii_whitespace())
            .map(move |(column, token)| (line, column, token))
    });
    let mut pairs = placed.zip(trial.output.split_ascii_whitespace());
    let ((line, column, expected), found) =
        pairs.find(|((_, _, expected), found)| is_long && expected != found)?;
    let detail = match problem.query_name(&trial.case, line) {
        Some(query) => say!(language, ", {query}", "（{query}）"),
        None if lines[line].contains(' ') => {
            say!(language, ", number {column}", "第 {column} 个数")
        }
        None => String::new(),
    };
    let (line, [expected, found]) = (line + 1, [expected, found].map(quoted));
    Some(say!(
        language,
        "The first difference is on line {line}{detail}: expected {expected}, found {found}.",
        "从第 {line} 行{detail}开始不同：应为 {expected}，实为 {found}。"
    ))
}

pub fn easing(easing: Easing, language: Language) -> String {
    match easing {
        Easing::EachQueryAlone => say!(
            language,
            "Each query of this input is answered rightly on its own. Look for an array or a sum that keeps its \
             value from one query to the next.",
            "这组输入里的每个询问单独运行时都是对的。请检查是否有数组或累加的变量在两次询问之间没有清零。"
        ),
        Easing::WallsSorted => say!(
            language,
            "The answer is right when the same walls are listed by row and then by column. The input may list them in \
             any order, so look at how they are sorted.",
            "把同样的障碍按先行后列的顺序给出时，答案是对的。输入中障碍的顺序是任意的，请检查排序。"
        ),
    }
}

pub fn threshold(threshold: &Threshold, language: Language) -> String {
    let named = |sizes: &[Size]| {
        let names = sizes.iter().map(|size| match size {
            Size::Letter(letter) => letter.to_string(),
            Size::Walls => say!(language, "the number of walls", "障碍数"),
        });
        listed(names.collect(), &say!(language, " or ", " 或 "), language)
    };
    match threshold {
        Threshold::Isolated { sizes, at } => {
            let (names, below, above) = (named(sizes), at - 1, at + 1);
            say!(
                language,
                "It fails when {names} is {at}, but the inputs tried at {below} and {above} pass. A fault that comes and \
                 goes is often a write just past an array, such as a string with no room for its final 0.",
                "{names} 为 {at} 时出错，但试过的 {below} 和 {above} 都是对的。时有时无的错误常常是刚好写到了数组外面，\
                 比如字符串没有给结尾的 0 留位置。"
            )
        }
        Threshold::Size { sizes, begins } => {
            let names = named(sizes);
            say!(
                language,
                "Failures begin when {names} reaches {begins}: every input tried below that passes. Look for an array \
                 that is too small, a loop that stops early, or a number that outgrows its type.",
                "{names} 达到 {begins} 时才开始出错：试过的更小的输入全部正确。请检查数组是否开小了、循环是否提前结束，\
                 或者数值是否超出了类型的范围。"
            )
        }
        Threshold::Answer {
            last_right,
            first_wrong,
        } => say!(
            language,
            "Of the answers tried, all up to {last_right} are right, and all from {first_wrong} on are wrong. Look for a \
             type that is too narrow, or a modulus that the problem does not ask for.",
            "试过的答案中，不超过 {last_right} 的全部正确，从 {first_wrong} 起全部错误。请检查整数类型是否太小，\
             或者是否做了题目没有要求的取模。"
        ),
    }
}
