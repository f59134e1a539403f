//! The parts of the format that the documented files leave out.

use std::collections::BTreeSet;

use super::references::{Input, past_knights, paths};
use super::{documented_files, file};
use crate::generate::{checksum, generated_in};
use crate::sandbox::{Sandbox, text};

/// Checks each case of a file against `solve`. `pinned` is a promise, as for the documented files.
fn check_cases(file: String, pinned: u64, mut solve: impl FnMut(&mut Input) -> Vec<u64>) {
    let cases = generated_in(&Sandbox::new().with("p.toml", file), "p.toml");
    for (input, output) in &cases {
        let answers = Input::read(input, &mut solve).into_iter();
        let expected = String::from_iter(answers.map(|answer| format!("{answer}\n")));
        assert_eq!(*output, expected, "{input}");
    }
    assert_eq!(checksum(&cases), pinned);
}

#[test]
fn distinct_walls_fill_all_but_the_corners() {
    let rest = r#"require = ["distinct(r, c)", "(r, c) != (1, 1)", "(r, c) != (h, w)"]
        [limits]
        k = "1..min(300, h*w - 2)"
        h = "2..100"
        w = "2..100"
        r = "1..h"
        c = "1..w""#;
    let answer = "count {h} {w} --cells --block {r},{c} --mod 1e9+7";
    let (mut most, mut zeros) = (0, 0);
    check_cases(
        file("k h w\nk: r c", answer, rest),
        0x3f2be07c5cfbc5bc,
        |input| {
            let [k, h, w] = input.numbers([1..=300, 2..=100, 2..=100]);
            let walls = BTreeSet::from_iter((0..k).map(|_| input.numbers([1..=h, 1..=w])));
            assert!(
                walls.len() as i64 == k && !walls.contains(&[1, 1]) && !walls.contains(&[h, w])
            );
            let is_open = |x, y| !walls.contains(&[x + 1, y + 1]);
            let count = paths([h - 1, w - 1], 1_000_000_007, is_open);
            (most, zeros) = (k.max(most), zeros + u32::from(count == 0));
            vec![count]
        },
    );
    assert!(most == 300 && (1..=10).contains(&zeros), "{most} {zeros}");
}

#[test]
fn queries_share_a_total_and_bring_their_own_lists_and_moduli() {
    let rest = r#"require = ["sum(n * m) <= 2000"]
        [limits]
        t = "1..100"
        n = "1..40"
        m = "2n"
        p = "1..1e9"
        k = "0..3"
        x = "0..n"
        y = "0..m""#;
    let input = "t\nt:\n  n m p\n  k\n  k: x y";
    let answer = "count {n} {m} --block {x},{y} --mod={p}";
    check_cases(file(input, answer, rest), 0x7e667fc590b323b5, |input| {
        let ([queries], mut total) = (input.numbers([1..=100]), 0);
        let answer = |_| {
            let [n, m, modulus] = input.numbers([1..=40, 2..=80, 1..=1_000_000_000]);
            total += n * m;
            assert!(m == 2 * n && total <= 2000);
            let [k] = input.numbers([0..=3]);
            let walls = Vec::from_iter((0..k).map(|_| input.numbers([0..=n, 0..=m])));
            paths([n, m], modulus as u64, |x, y| !walls.contains(&[x, y]))
        };
        (0..queries).map(answer).collect()
    });
}

#[test]
fn queries_share_a_spaced_grid_whose_marks_are_the_reverse_of_the_usual() {
    let rest = r#"[limits]
        n = "1..12"
        m = "1..9"
        q = "1..20"
        x = "1..n"
        y = "1..m"
        map = { free = 1, wall = 0, spaced = true }"#;
    let input = "n m\nmap[n][m]\nq\nq:\n  x y";
    let answer = "count --grid {map} --cells --to {x},{y}";
    check_cases(file(input, answer, rest), 0xb007135424210056, |input| {
        let [n, m] = input.numbers([1..=12, 1..=9]);
        let rows = Vec::from_iter((0..n).map(|_| Vec::from_iter(input.line().split(' '))));
        assert!(rows.iter().all(|row| row.len() as i64 == m));
        let is_open = |x: i64, y: i64| rows[x as usize][y as usize] == "1";
        let [queries] = input.numbers([1..=20]);
        let targets = (0..queries).map(|_| input.numbers([1..=n, 1..=m]));
        (targets.map(|[x, y]| paths([x - 1, y - 1], u64::MAX, is_open))).collect()
    });
}

#[test]
fn negative_values_keep_their_sign_in_a_condition() {
    let rest = "[limits]\nn = \"0..20\"\na = \"-3..3\"\nb = \"-3..3\"\nc = \"-9..9\"";
    let answer = "count {n} {n} --keep '{a}x + {b}y <= 9 - {c}'";
    check_cases(file("n a b c", answer, rest), 0x8bfed7d4699dd0fc, |input| {
        let [n, a, b, c] = input.numbers([0..=20, -3..=3, -3..=3, -9..=9]);
        vec![paths([n, n], u64::MAX, |x, y| a * x + b * y <= 9 - c)]
    });
}

#[test]
fn most_targets_on_the_plane_can_be_reached_and_some_have_the_wrong_parity() {
    let rest = "[limits]\nn = \"1..30\"\nx = \"-50..50\"\ny = \"-50..50\"";
    let answer = "count --steps '1,0 -1,0 0,1 0,-1' --length {n} --to {x},{y}";
    let (mut zeros, mut odd) = (0, 0);
    check_cases(file("n x y", answer, rest), 0xf9afd9b4088f5860, |input| {
        let [n, x, y] = input.numbers([1..=30, -50..=50, -50..=50]);
        // Along the two diagonals, the walk is two independent walks on a line.
        let on_a_line = |end: i64| match end.abs() <= n && (n + end) % 2 == 0 {
            true => paths([(n + end) / 2, (n - end) / 2], u64::MAX, |_, _| true),
            false => 0,
        };
        let count = on_a_line(x + y) * on_a_line(x - y);
        odd += u32::from(count == 0 && x.abs() + y.abs() < n);
        zeros += u32::from(count == 0);
        vec![count]
    });
    assert!(zeros <= 15 && odd > 0, "{zeros} {odd}");
}

#[test]
fn an_answer_may_be_a_row_on_the_plane_and_a_pattern_keeps_its_braces() {
    let dyck = "count --steps 'U=1,1 D=1,-1' --keep y>=0 --to {2n},0";
    let with = |rule| file("n", &format!("{dyck} {rule}"), "limits.n = \"1..9\"");
    let sandbox = (Sandbox::new().with("peaks.toml", with("--by UD")))
        .with("short.TOML", with("--avoid U{3}"));
    // Narayana numbers, and a Motzkin number.
    assert_eq!(sandbox.answer("judge peaks.toml <<< 4"), "0 1 6 6 1");
    assert_eq!(sandbox.answer("judge short.TOML <<< 6"), "51");
}

#[test]
fn a_file_may_be_copied_from_a_page_and_saved_by_notepad() {
    let sandbox = documented_files();
    let text = format!("\u{feff}# 马\n{}", sandbox.read("turns.toml"));
    let text = text.replace("count ", "count\u{a0}");
    let sandbox = sandbox.with(
        "saved.toml",
        text.replace('\n', "\r\n").replace("    ", "\t"),
    );
    assert_eq!(
        sandbox.answer("judge saved.toml <<< 1/3 2/.../.../..."),
        "4"
    );
}

/// The file is stored data from the first release, and never changes.
#[test]
fn a_file_of_format_1_opens_with_a_comment_in_any_encoding() {
    let stored = include_bytes!("stored/format-1.toml");
    let sandbox = Sandbox::new().with("p.toml", [&b"# \xc2\xed\n"[..], stored].concat());
    let expected = past_knights([8, 6], u64::MAX, &[[0, 4], [8, 0]]);
    assert_eq!(
        sandbox.answer("judge p.toml <<< 8 6 0 4 8 0"),
        expected.to_string()
    );

    let sandbox = sandbox.with(
        "q.toml",
        b"format = 1\ninput = \"n\xa0m\"\nanswer = \"count {n} {m}\"",
    );
    let refusal = text(sandbox.run("judge q.toml <<< 1 1").stderr);
    assert!(refusal.contains("save it as UTF-8"), "{refusal}");
}

#[test]
fn an_answer_may_have_three_sides_or_a_family() {
    let limits = "[limits]\nn = \"1..4\"\nk = \"0..3\"\nx = \"0..n\"\ny = \"0..n\"\nz = \"0..n\"";
    let cube = file(
        "n k\nk: x y z",
        "count {n} {n} {n} --block {x},{y},{z}",
        limits,
    );
    let cases = generated_in(&Sandbox::new().with("p.toml", cube), "p.toml");
    for (input, output) in &cases {
        let expected = Input::read(input, |input: &mut Input| {
            let [n, k] = input.numbers([1..=4, 0..=3]);
            let blocks = Vec::from_iter((0..k).map(|_| input.numbers([0..=n, 0..=n, 0..=n])));
            vec![paths_in_cube([n; 3], &blocks)]
        });
        assert_eq!(*output, format!("{}\n", expected[0]), "{input}");
    }
    assert!(cases.iter().any(|(_, output)| output == "34650\n"));

    let dyck = file(
        "n h",
        "count dyck {n} --keep y<={h}",
        "[limits]\nn = \"1..9\"\nh = \"1..9\"",
    );
    let sandbox = Sandbox::new().with("p.toml", dyck).with("in", "9 3\n");
    // A001519
    assert_eq!(sandbox.answer("judge p.toml in"), "1597");
}

fn paths_in_cube(to: [i64; 3], blocks: &[[i64; 3]]) -> u64 {
    let before = |axis| std::array::from_fn(|own| to[own] - i64::from(own == axis));
    match to {
        _ if to.contains(&-1) || blocks.contains(&to) => 0,
        [0, 0, 0] => 1,
        _ => (0..3).map(|axis| paths_in_cube(before(axis), blocks)).sum(),
    }
}
