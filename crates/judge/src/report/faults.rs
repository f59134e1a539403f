//! Words the classic faults.

use latpath_text::{Language, say};

use crate::lessons::fault::Fault;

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
        Fault::BinomialOverflow => say!(
            language,
            "overflow in C(2n,n)/(n+1). The binomial, or a product on the way to it, outgrows its type although the \
             answer fits; use a recurrence that only adds.",
            "计算 C(2n,n)/(n+1) 时溢出。答案虽然放得下，但组合数或求它时的乘积已经超出了类型的范围；请改用只有加法的递推。"
        ),
        Fault::FactorialOverflow => say!(
            language,
            "overflow in factorials. 13! is past 32 bits and 21! past 64, and a divisor can even wrap to 0; use a \
             recurrence that only adds.",
            "阶乘溢出。13! 超过 32 位，21! 超过 64 位，除数甚至会溢出成 0；请改用只有加法的递推。"
        ),
        Fault::EarlyDivision => say!(
            language,
            "a division that drops its remainder. Only the whole product c * (4n - 2) is a multiple of n + 1; a \
             recurrence that only adds needs no division.",
            "除法丢掉了余数。只有整个乘积 c * (4n - 2) 才能被 n + 1 整除；改用只有加法的递推就不需要除法。"
        ),
        Fault::MoveMistyped((down, right), Some((typed_down, typed_right))) => say!(
            language,
            "the knight's move ({down},{right}) typed as ({typed_down},{typed_right}).",
            "马的走法 ({down},{right}) 写成了 ({typed_down},{typed_right})。"
        ),
        Fault::MoveMistyped((down, right), None) => say!(
            language,
            "the knight's move ({down},{right}) missing. It is mistyped, or the loop over the moves misses it.",
            "少了马的走法 ({down},{right})。可能是写错了，也可能是枚举走法的循环漏掉了它。"
        ),
        Fault::LoopBoundsSwapped => say!(
            language,
            "the loops' bounds swapped. Square boards are right, but on all others the target is never filled in.",
            "两层循环的上界写反了。正方形棋盘是对的，其他棋盘都没有算到终点。"
        ),
        Fault::LargestSizeMissed => say!(
            language,
            "a loop that stops one short. The answer is 0 at the largest size and right below it; look for < where it needs <=.",
            "循环少了一次。最大的规模输出了 0，更小的都正确；请检查是否把 <= 写成了 <。"
        ),
        Fault::NeverFilled => say!(
            language,
            "an entry that is never filled in. Every count is 0; look for a loop that stops one short, with < where it \
             needs <=, or for a first 1 that is never set.",
            "输出的位置从未被算到。所有答案都是 0；请检查循环是否少了一次（把 <= 写成了 <），或者初始的 1 没有赋值。"
        ),
        Fault::SumTooShort => say!(
            language,
            "a loop that stops one short. The sum for c[n] has n products, from c[0] * c[n-1] to c[n-1] * c[0], and yours misses one.",
            "循环少了一次。c[n] 是从 c[0] * c[n-1] 到 c[n-1] * c[0] 共 n 个乘积的和，你少加了一个。"
        ),
        Fault::Another => {
            return say!(
                language,
                "That accounts for small n. Larger ones show a second fault.",
                "这能解释较小的 n；n 更大时还有另一个错误。"
            );
        }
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
