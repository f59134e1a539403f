//! Chances, means, stops, extremes and counts by several statistics.

use crate::sandbox::Sandbox;

const LINE: &str = "--steps 'U=1 D=-1'";

fn transcript(sandbox: &Sandbox, lines: &[&str]) -> String {
    let lines = Vec::from_iter(lines.iter().map(|line| line.replace("LINE", LINE)));
    sandbox.transcript(&Vec::from_iter(lines.iter().map(String::as_str)))
}

#[test]
fn every_form_of_answer() {
    insta::assert_snapshot!(transcript(
        &Sandbox::new(),
        &[
            "chance LINE --odds U=1/3 --length 2 --by 'end x' --values -2..2 --format fraction",
            "chance LINE --length n --for 1..2 --to 0 --format json",
            "chance LINE --length 3 --mean 'min x' --format csv",
            "chance LINE --length n --for 1..3 --keep 'x>=0' --complement --mod 7 --format rust",
            "chance LINE --from 1 --stop x=0 --stop x=3 --by length --values 1..4",
            "chance LINE --from 1 --stop x=0 --stop x=3 --by 'max x'",
            "chance LINE --length 2 --by U --by 'max x'",
            "count 1..3 n --band 0.. --probability --format fraction",
            "count 1..3 n --band 0.. --probability --mod 7",
            "count bridge 0..2 --total 'min y' --format c",
            "count bridge 2 --total 'min y' --mod 7",
            "count bridge 2 --where 'min y' -2..-1",
            "count bridge 2 --by 'min y' --values -2..0 --format bfile",
            "paths --stop x=2 --stop y=2",
            "show 2 2 --to .. --stop x=1 --path DD",
        ]
    ));
}

#[test]
fn every_format_takes_several_statistics() {
    let formats = ["plain", "bfile", "csv", "json", "rust", "c", "python"];
    let lines =
        formats.map(|format| format!("count bridge 0..1 --by UD --by 'min y' --format {format}"));
    insta::assert_snapshot!(transcript(
        &Sandbox::new(),
        &lines.each_ref().map(String::as_str)
    ));
}

#[test]
fn bad_questions_name_their_cause() {
    insta::assert_snapshot!(transcript(
        &Sandbox::new(),
        &[
            "chance LINE",
            "chance LINE --stop x=5",
            "chance LINE --length 2 --odds 'U=0.6 D=0.5'",
            "chance LINE --length 2 --odds 'U=0.6 D=0.3'",
            "chance LINE --length 2 --odds W=0.6",
            "chance LINE --length 2 --odds U=-0.1",
            "chance LINE --length 2 --odds U=1/0",
            "chance LINE --length 1..2",
            "chance LINE --length 2 --from 0..1",
            "chance LINE --length 2 --weight U 2",
            "chance LINE --length 2 --probability",
            "chance LINE --length 2 --to 1 --mean U",
            "chance LINE --length n --for 1..2 --to 1 --mean U",
            "chance LINE --length 2 --to 0 --mod 10",
            "chance LINE --length 2 --mod 7 --format fraction",
            "chance LINE --length 2 --format rust",
            "chance LINE --stop x=-2 --stop x=2 --by length",
            "chance LINE --length 1e9 --to 0",
            "count 3 3 --odds D=0.5",
            "count 3 3 --weight D 0.6",
            "count 3 3 --band 9.. --mean turns",
            "count bridge 2 --by 'min y'",
            "count bridge 2 --weight 'min y' 2",
            "count 3 3 --by D --by R --values 0..2",
            "count 3 3 --by D --by R --by DD --by RR",
            "count 3 3 --by D --by R --mod 7 --format bfile",
            "count --stop x=3",
            "count --steps '1,1 1,-1' --stop 'y>=2' --band 0..",
        ]
    ));
}

#[test]
fn a_problem_file_may_ask_for_a_chance() {
    let problem = "format = 1\ninput = \"n\"\nanswer = \"chance --steps '1 -1' --length {n} --to 0 --mod 7\"\n[limits]\nn = \"1..9\"\n";
    let sandbox = Sandbox::new().with("p.toml", problem).with("in", "4\n");
    // 3/8, and 8 is 1.
    assert_eq!(sandbox.answer("judge p.toml in"), "3");
}

#[test]
fn a_limit_on_the_end_leaves_the_free_paths_their_targets() {
    let sandbox = Sandbox::new();
    let rules = "--steps '1,0* 0,1' --where 'end x+y' ..3 --complement";
    // With k rays across x columns, there are C(x − 1, k − 1)·C(k + y, k) paths.
    assert_eq!(sandbox.answer(&format!("count 1..3 n {rules}")), "0\n9\n44");
}
