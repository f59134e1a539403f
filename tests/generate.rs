//! `gen`. The judges' limits are written out again here, from their statements.

use std::collections::BTreeSet;

use crate::sandbox::Sandbox;

pub const PROBLEMS: [&str; 11] = [
    "p1002",
    "hdu2067",
    "cses1638",
    "cses1078",
    "dp-h",
    "dp-y",
    "cf559c",
    "p3200",
    "lc-binomial",
    "lc-binomial-prime",
    "lc-staircase",
];

fn generated(arguments: &str) -> Vec<(String, String)> {
    generated_in(&Sandbox::new(), arguments)
}

/// Each case's input and output.
pub fn generated_in(sandbox: &Sandbox, arguments: &str) -> Vec<(String, String)> {
    sandbox.answer(&format!("gen {arguments} new/data"));
    let file = |number, extension| sandbox.read(&format!("new/data/{number}.{extension}"));
    (1..=sandbox.list("new/data").len() / 2)
        .map(|number| (file(number, "in"), file(number, "out")))
        .collect()
}

pub fn checksum(cases: &[(String, String)]) -> u64 {
    let bytes = cases
        .iter()
        .flat_map(|(input, output)| input.bytes().chain(output.bytes()));
    bytes.fold(0u64, |sum, byte| {
        (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

fn within(values: &[i64], low: i64, high: i64) -> bool {
    values.iter().all(|value| (low..=high).contains(value))
}

fn is_legal_grid(input: &str, [rows, columns]: [i64; 2], wall: char) -> bool {
    let is_row = |row: &str| {
        row.len() as i64 == columns && row.chars().all(|cell| cell == '.' || cell == wall)
    };
    input.lines().count() as i64 == rows + 1 && input.lines().skip(1).all(is_row)
}

fn is_legal_list([rows, columns]: [i64; 2], count: i64, most: i64, cells: &[i64]) -> bool {
    let walls: BTreeSet<&[i64]> = cells.chunks(2).collect();
    let is_inner = |wall: &&[i64]| {
        within(&wall[..1], 1, rows)
            && within(&wall[1..], 1, columns)
            && *wall != [1, 1]
            && *wall != [rows, columns]
    };
    within(&[count], 1, most)
        && cells.len() as i64 == 2 * count
        && walls.len() as i64 == count
        && walls.iter().all(is_inner)
}

fn is_legal(problem: &str, input: &str, max: Option<i64>) -> bool {
    let numbers: Vec<i64> = input
        .split_whitespace()
        .map_while(|token| token.parse().ok())
        .collect();
    let max = |judges| max.unwrap_or(judges);
    match (problem, &numbers[..]) {
        ("p1002", &[n, m, x, y]) => {
            within(&[n, m], 1, max(20))
                && within(&[x, y], 0, max(20))
                && x * y != 2
                && x + y > 0
                && (x, y) != (n, m)
        }
        ("hdu2067", [sizes @ .., -1]) => !sizes.is_empty() && within(sizes, 1, max(35)),
        ("cses1638", &[n]) => within(&[n], 1, max(1000)) && is_legal_grid(input, [n, n], '*'),
        ("dp-h", &[h, w]) => {
            let has_free_corners =
                input.lines().nth(1).unwrap().starts_with('.') && input.ends_with(".\n");
            within(&[h, w], 2, max(1000)) && is_legal_grid(input, [h, w], '#') && has_free_corners
        }
        ("cses1078", &[n, k, ref cells @ ..]) => {
            within(&[n], 1, max(1_000_000)) && is_legal_list([n, n], k, 1000, cells)
        }
        ("dp-y", &[h, w, k, ref cells @ ..]) => {
            within(&[h, w], 2, max(100_000)) && is_legal_list([h, w], k, 3000, cells)
        }
        ("cf559c", &[h, w, k, ref cells @ ..]) => {
            within(&[h, w], 1, max(100_000)) && is_legal_list([h, w], k, 2000, cells)
        }
        ("p3200", &[n, p]) => within(&[n], 1, max(1_000_000)) && within(&[p], 1, 1_000_000_000),
        ("lc-binomial", &[t, m, ref pairs @ ..]) => {
            let is_query = |pair: &[i64]| pair[1] <= pair[0] && within(pair, 0, max(10i64.pow(18)));
            within(&[t], 1, 200_000)
                && within(&[m], 1, 1_000_000)
                && pairs.len() as i64 == 2 * t
                && pairs.chunks(2).all(is_query)
        }
        ("lc-binomial-prime", &[t, m, ref pairs @ ..]) => {
            let is_prime =
                within(&[m], 2, 1 << 30) && (2..m.min(1 << 16)).all(|divisor| m % divisor != 0);
            within(&[t], 1, 1_000_000)
                && is_prime
                && pairs.len() as i64 == 2 * t
                && within(pairs, 0, max(9_999_999).min(m - 1))
        }
        ("lc-staircase", &[n, m, ref values @ ..]) => {
            let (starts, ends) = values.split_at(n as usize);
            let is_ordered = starts.len() == ends.len()
                && starts.iter().zip(ends).all(|(start, end)| start < end);
            within(&[n, m], 1, max(131_072)) && within(values, 0, m) && is_ordered
        }
        _ => false,
    }
}

/// The checksums are a promise to users. If they change, mend the code and not the snapshot.
#[test]
fn seeds_keep_their_files_and_the_files_obey_the_judges() {
    let mut checksums = String::new();
    for problem in PROBLEMS {
        let cases = generated(problem);
        for (number, (input, output)) in (1..).zip(&cases) {
            assert!(is_legal(problem, input, None), "{problem} {number}");
            assert!(
                [input, output]
                    .iter()
                    .all(|text| text.ends_with('\n') && !text.contains('\r'))
            );
        }
        let zeros = cases.iter().filter(|(_, output)| output == "0\n").count();
        assert!(
            3 * zeros < cases.len(),
            "{problem} has {zeros} answers of 0"
        );
        let checksum = checksum(&cases);
        checksums += &format!("{problem}: {} cases, {checksum:016x}\n", cases.len());
    }
    insta::assert_snapshot!(checksums);
}

#[test]
fn smaller_and_larger_variants_obey_their_own_limits() {
    for (problem, max) in PROBLEMS
        .into_iter()
        .flat_map(|problem| [(problem, 2), (problem, 3), (problem, 77)])
    {
        let cases = generated(&format!("{problem} --max {max} --cases 33 --seed {max}"));
        assert_eq!(cases.len(), 33);
        assert!(
            cases
                .iter()
                .all(|(input, _)| is_legal(problem, input, Some(max))),
            "{problem} {max}"
        );
    }
    let cases = generated("p1002 --max 1e5 --mod 998244353 --cases 5");
    let (input, output) = cases.last().unwrap();
    assert_eq!(input, "100000 100000 50000 50000\n");
    assert_eq!(
        Sandbox::new().answer(&format!("pawn {} --mod 998244353", input.trim())),
        output.trim()
    );
}

#[test]
fn seeds_change_only_the_random_cases_and_fewer_cases_are_a_prefix() {
    let (usual, reseeded) = (generated("p1002"), generated("p1002 --seed 2"));
    assert!(usual[..60] == reseeded[..60] && usual[100..] != reseeded[100..]);
    assert_eq!(generated("p1002 --cases 150"), usual[..150]);
}

#[test]
fn random_skips_the_fixed_cases_and_a_seed_that_is_not_reached_gets_a_note() {
    assert_eq!(
        generated("p1002 --random --cases 20"),
        generated("p1002")[72..92]
    );
    insta::assert_snapshot!(Sandbox::new().transcript(&[
        "gen p1002 a --cases 72 --seed 5",
        "gen p1002 b --cases 73 --seed 5",
        "gen p1002 c --cases 20",
        "gen p1002 d --cases 1 --seed 5 --random",
    ]));
}

/// The cases that `--hard` adds, which must be legal and must leave the others as they are.
fn hard_cases(problem: &str, max: i64) -> Vec<(String, String)> {
    let usual = generated(&format!("{problem} --max {max}"));
    let mut cases = generated(&format!("{problem} --max {max} --hard"));
    let start = usual.iter().zip(&cases).take_while(|(a, b)| a == b).count();
    let hard = Vec::from_iter(cases.drain(start..start + cases.len() - usual.len()));
    assert!(cases == usual);
    assert!(
        hard.iter()
            .all(|(input, _)| is_legal(problem, input, Some(max)))
    );
    hard
}

#[test]
fn hard_binomials_are_huge_and_seldom_zero() {
    let cases = hard_cases("lc-binomial", 10i64.pow(18));
    assert_eq!(cases.len(), 12);
    for (input, output) in &cases {
        let is_telling = |(query, answer): &(&str, &str)| query.len() > 32 && *answer != "0";
        let telling = input.lines().skip(1).zip(output.lines()).filter(is_telling);
        assert!(
            2 * telling.count() > output.lines().count(),
            "{:?}",
            input.lines().next()
        );
    }
    assert_eq!(checksum(&cases), 0x636eb027d2b078fb, "a promise");
}

#[test]
fn hard_staircases_are_full_size_and_move_both_bounds() {
    let cases = hard_cases("lc-staircase", 2000);
    assert_eq!(cases.len(), 3);
    for (input, output) in &cases {
        assert!(input.starts_with("2000 2000\n") && output != "0\n");
        for bounds in input.lines().skip(1) {
            assert!(BTreeSet::from_iter(bounds.split(' ')).len() > 500);
        }
    }
    assert_eq!(checksum(&cases), 0x1a46af7c63db5123, "a promise");
    hard_cases("lc-staircase", 1);
}

#[test]
fn nothing_is_overwritten_and_no_half_set_is_left() {
    let sandbox = Sandbox::new().with("3.out", "mine");
    insta::assert_snapshot!(sandbox.transcript(&[
        "gen p1002 .",
        "gen hdu2067 . --cases 2 --max 1e18",
        "gen hdu2067 huge --max 1e18"
    ]));
    assert_eq!(sandbox.read("3.out"), "mine");
    assert_eq!(
        sandbox.list("."),
        ["1.in", "1.out", "2.in", "2.out", "3.out", "huge"]
    );
    assert!(sandbox.list("huge").is_empty());
}
