//! Errors in the system's language.

use std::io::Write;
use std::process::Stdio;

use crate::sandbox::{Sandbox, text};

/// The words of a command, with `_` for a space inside one, and its input, with `/` for a line end.
const MISTAKES: &str = "
pawn 8 x 0 4
pawn 1e19 6 0 4
pawn 1e15 1e15 3 4
pawn 8 6 a 4
pawn 8 6 0 4 --mod 0
pawn < 8 6 0
rabbit -1
rabbit 1.000
rabbit 1E+11
rabbit 5..3
rabbit 5..
rabbit 0-30
rabbit 109+7
rabbit 1e12
rabbit 3 --threads 0
count 5
count 5 0-30
count 5 5 --block 6,5
count 5 5 --block 0,0 --cells
count 5 5 --block 9
count 5 5 --block 1,2,3
count 5 5 --block 3..1,2
count 5 5 --knight a
count 5 5 --knight 1..2,3
count 5 5 5 --knight 1,2
count 5 5 --band 3..1
count 5 5 --band x
count 5 5 --band 0-3
count 5 5 --keep y<<2
count 5 5 --keep x*y<2
count 5 5 --keep z<2
count 5 5 --keep x
count 5 5 --steps 1,0_-1,0
count 5 5 --steps 1,0_1
count 5 5 --steps q
count 5 5 --avoid DQ
count 5 5 --avoid foo
count 5 5 --avoid D(
count 5 5 --avoid D*
count 5 5 --where turns x
count 5 5 --weight D x
count 5 5 --length 0-30
count 5 5 --via 9,9
count 5 5 --values 3
count 5 5 --by turns --total area
count n n
count 5 n-9 --for 0..3
count 5 q --for 0..3
count 5 5 --to n,0
count dyk 5
count dyck
count --to ..,..
count 3 3 --by turns --format bfile
count --grid - < ../.
count --grid - < ../.?
count 2 2 --bounds - < 0 1
count 2 2 --blocks - < 1 1/1
chance 5 5 --odds D=0.5
chance 5 5 --odds D=2 --length 3
chance 5 5 --odds x
paths 3 3 --nth 99
judge p1002 < 8 6
judge p1002 < 8 6 x 4
judge hdu2067 < 1.5
judge cses1638 < 2/../..*
judge cses1078 < 2 1/1
judge dp-h < 2 2
judge dp-h < 2 2/../.?
judge dp-h < 1 2/../..
judge dp-y < 2 2 1/3 3
judge dp-y < 2 2 x
judge dp-y < 2 2 1/1 1 4
judge lc-binomial < 1 0/3 3
judge lc-binomial < x
judge lc-staircase < 1 2/x
judge p3200 --mod 7 < 3 5
";

#[test]
fn the_classics_the_judges_and_the_basic_rules_complain_in_chinese() {
    let (sandbox, mut transcript) = (Sandbox::new(), String::new());
    let mut english = Vec::new();
    for line in MISTAKES.trim().lines() {
        let (words, input) = line.split_once(" < ").unwrap_or((line, ""));
        let mut command = sandbox.latpath("");
        command.args(words.split(' ').map(|word| word.replace('_', " ")));
        command.env("LANG", "zh_CN.UTF-8");
        let mut child = (command.stdin(Stdio::piped()).stderr(Stdio::piped()).spawn()).unwrap();
        // It may have ended already.
        _ = child
            .stdin
            .take()
            .unwrap()
            .write_all(input.replace('/', "\n").as_bytes());
        let said = text(child.wait_with_output().unwrap().stderr);
        let message = said.strip_prefix("错误：").unwrap_or_default();
        english
            .extend((!message.contains(|character| character >= '\u{4e00}')).then(|| said.clone()));
        transcript += &format!("{line}\n  {said}");
    }
    assert_eq!(english, [""; 0]);
    insta::assert_snapshot!(transcript);
}
