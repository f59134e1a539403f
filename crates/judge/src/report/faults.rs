//! Words the classic faults.

use latpath_text::{Language, say};

use crate::fault::Fault;

pub fn explain(fault: Fault, language: Language) -> String {
    let cause = match fault {
        Fault::Overflow32 => say!(
            language,
            "32-bit overflow. An int ends at 2147483647; count and print in 64 bits (long long, %lld).",
            "32 位整数溢出。int 最大只到 2147483647；计算和输出都请用 64 位（long long，%lld）。"
        ),
        Fault::CatalanOverflow64 => say!(
            language,
            "64-bit overflow in the Catalan recurrence. c * (4n - 2) overflows before the division by n + 1, \
             although the answer fits; use a recurrence that only adds, or 128 bits.",
            "卡特兰数的递推中 64 位整数溢出。答案虽然放得下，但 c * (4n - 2) 在除以 n + 1 之前已经溢出；\
             请改用只有加法的递推，或 128 位整数。"
        ),
        Fault::Rounding => say!(
            language,
            "floating-point rounding. A double keeps 16 digits and a float 7; count, divide and print in integers.",
            "浮点数误差。double 只有 16 位有效数字，float 只有 7 位；计算、除法和输出都请用整数。"
        ),
        Fault::EdgeFilled => say!(
            language,
            "an edge filled past a blocked point. No path reaches the first row or column beyond a blocked point, \
             so the 1s must stop there.",
            "第一行或第一列在障碍之后仍然填了 1。边上障碍后面的点是走不到的，遇到障碍就要停止填 1。"
        ),
        Fault::EdgeObstaclesIgnored => say!(
            language,
            "blocked points on the first row or column ignored. Either that edge is filled with 1s without a look \
             at them, or a bounds test leaves it out, with > where it needs >=.",
            "第一行或第一列上的障碍被忽略了。可能是没有判断障碍就把这条边全部填成 1，也可能是边界判断把 >= 写成了 >。"
        ),
        Fault::KnightPointOpen => say!(
            language,
            "the knight's own point left open. It blocks 9 points: 8 that it attacks, and its own.",
            "忘了马所在的点也不能走。一共有 9 个点不能走：8 个控制点，加上马自己的位置。"
        ),
        Fault::OffBoardKnightIgnored => say!(
            language,
            "a knight off the board ignored. It still attacks the points on the board.",
            "忽略了棋盘外的马。马在棋盘外时，仍然可能控制棋盘内的点。"
        ),
        Fault::Swapped => say!(
            language,
            "x and y swapped. The first coordinate is the row, which goes with the first size; the two sizes may be swapped instead.",
            "行和列弄反了。第一个坐标是行，对应第一个边长；也可能是两个边长读反了。"
        ),
        Fault::FactorTwoForgotten => say!(
            language,
            "the factor 2 forgotten. Paths may keep to either side of the diagonal: 2 * Catalan(n).",
            "忘了乘 2。对角线的两侧都可以走，答案是 2 * Catalan(n)。"
        ),
        Fault::DiagonalIgnored => say!(
            language,
            "the diagonal ignored. These are the counts of all paths, also those that cross it.",
            "没有考虑对角线。你算的是全部路径，包括穿过对角线的。"
        ),
        Fault::AnswerForOneMore => say!(
            language,
            "an index off by one. Each count is the one for n + 1.",
            "下标差了 1。你输出的都是 n + 1 的答案。"
        ),
        Fault::AnswerForOneLess => say!(
            language,
            "an index off by one. Each count is 2 * Catalan(n - 1).",
            "下标差了 1。你输出的都是 2 * Catalan(n - 1)。"
        ),
        Fault::ModulusForgotten => say!(
            language,
            "a slip with the modulus. Reduce after every sum, difference and product, to a residue that is not negative.",
            "取模有误。每次加、减、乘之后都要取模，并保证结果不是负数。"
        ),
        Fault::OtherModulus(modulus) => say!(
            language,
            "a modulus that the problem does not ask for. Each answer is the count modulo {modulus}.",
            "用了题目没有要求的模数。你的答案都是对 {modulus} 取模的结果。"
        ),
        Fault::ExtraText => say!(
            language,
            "prompts or other text mixed into the output. The numbers are right; print nothing else.",
            "输出里混进了“请输入”之类的多余文字。数字是对的；不要输出任何别的内容。"
        ),
    };
    say!(language, "Likely cause: {cause}", "可能的原因：{cause}")
}
