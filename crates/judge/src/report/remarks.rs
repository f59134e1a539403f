//! Words the findings that need no table.

use latpath_text::wording::quoted;
use latpath_text::{Language, say};

use super::listed;
use crate::layout::Slip;
use crate::lessons::{Column, Easing, Size};
use crate::threshold::Threshold;
use crate::trial::Trial;

pub fn slip(slip: &Slip, trial: &Trial, language: Language) -> String {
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
            say!(
                language,
                "The counts here are right. All that is wrong is {names}.",
                "这里的路径数是对的，错的只有{names}。"
            )
        }
        Slip::Width => {
            let line = quoted(trial.expected.lines().next().unwrap_or_default());
            say!(
                language,
                "The counts here are right, but the columns before them are not: a line looks like {line}.",
                "这里的路径数是对的，但它前面的列不对：每行应形如 {line}。"
            )
        }
    }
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
    match threshold {
        Threshold::Size { sizes, begins } => {
            let names = sizes.iter().map(|size| match size {
                Size::Letter(letter) => letter.to_string(),
                Size::Walls => say!(language, "the number of walls", "障碍数"),
            });
            let names = listed(names.collect(), &say!(language, " or ", " 或 "), language);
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
