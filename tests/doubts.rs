//! Questions that invite a plausible wrong answer. Each gets the right one, or is refused.

use crate::sandbox::{Sandbox, text};

#[test]
fn a_sum_before_n_is_a_sum_everywhere() {
    // C(1002 + 1, 1) and C(1004 + 2, 2).
    for line in [
        "count 0..2 1e3+2n",
        "count n 1e3+2n --for 0..2",
        "count --to n,1e3+2n --for 0..2",
        "count 2 2000 --to n,.. --length 1e3+3n --keep y<=1e3+2n --for 0..2",
    ] {
        assert_eq!(Sandbox::new().answer(line), "1\n1003\n505515", "{line}");
    }
}

#[test]
fn a_band_that_closes_the_start_for_one_term_only() {
    // Past n = 0 the band holds the whole board, so these are Delannoy numbers.
    let line = "count n n --for 0..2 --diagonal-steps --band 1-2n..";
    assert_eq!(Sandbox::new().answer(line), "0\n3\n13");
    assert_eq!(
        Sandbox::new().answer("count 0..0 n --diagonal-steps --band 1.."),
        "0"
    );
}

#[test]
fn every_entry_of_a_constant_is_a_true_count() {
    // Each path of an n×n board has n steps R.
    let constant = Sandbox::new().answer("count 1..3 n --by R --values 0..n-1 --format rust");
    let rows = "    [0, 2, 0],\n    [0, 0, 6],\n    [0, 0, 0],\n];";
    assert!(constant.ends_with(rows), "{constant}");
}

#[test]
fn probabilities_are_shares_of_separate_outcomes() {
    // Bertrand's (7 − 4) / (7 + 4).
    let ballot = Sandbox::new().answer("count 7 4 --avoid 'at x<=y' --probability");
    assert_eq!(ballot, "2.7272727272727273e-1");
}

#[test]
fn refusals() {
    insta::assert_snapshot!(Sandbox::new().transcript(&[
        "count 4 4 --avoid DD]",
        "count 4 4 --by D(?R)",
        "count 4 4 --avoid 'D{2, 3}'",
        "count 4 4 --avoid D^R",
        "count 4 3 --to 4,0..3 --avoid 'R at x=4' --probability",
        "count --to n,0..3 --for 0..2 --probability",
        "count --steps '1,0 -1,0' --length 5",
    ]));
}

#[test]
fn a_figure_is_never_lost() {
    let sandbox = Sandbox::new().with("old.svg", "old");
    for line in [
        "show 2 2 --svg old.svg -o ./old.svg",
        "show 2 2 --svg new.svg -o new.svg",
        "show 2 2 --svg old.svg --block 1,1 --path DRDR",
        "show 2 2 --svg old.svg -o no/folder",
        "show 300 300 --svg old.svg",
    ] {
        assert!(!sandbox.run(line).status.success(), "{line}");
        assert_eq!(sandbox.list(""), ["old.svg"], "{line}");
        assert_eq!(sandbox.read("old.svg"), "old", "{line}");
    }
}

#[test]
fn a_b_file_gets_one_note_about_lines_that_the_oeis_refuses() {
    let output = Sandbox::new().run("rabbit 1660..1670 --format bfile");
    let file = text(output.stdout);
    let first = file.lines().find(|line| line.len() > 1000).unwrap();
    let (note, index) = (text(output.stderr), first.split(' ').next().unwrap());
    assert_eq!(note.lines().count(), 1);
    assert!(note.contains(&format!("index {index} has 1001")), "{note}");
}
