use crate::sandbox::{Sandbox, succeeded, text};

#[test]
fn the_classic_pitfalls_are_avoided() {
    let sandbox = Sandbox::new();
    for (line, answer) in [
        ("pawn 8 6 0 4", "1617"),
        // A blocked edge, start and target, and a knight off the board.
        ("pawn 1 2 0 1", "1"),
        ("pawn 4 4 1 2", "0"),
        ("pawn 4 4 3 2", "0"),
        ("pawn 2 2 3 2", "1"),
        // Past 32 bits, doubles, an intermediate product, 64 bits and 128 bits.
        ("pawn 16 18 0 11", "2175838789"),
        ("pawn 20 20 20 0", "137846521561"),
        ("rabbit 0", "1"),
        ("rabbit 31", "29089272078453818"),
        ("rabbit 34", "1625888084299461528"),
        ("rabbit 36", "23919596771720906984"),
        ("count 25 25", "126410606437752"),
        ("count 31 31", "465428353255261088"),
        ("count 34 34", "28453041475240576740"),
        (
            "count 100 100 --cells",
            "22750883079422934966181954039568885395604168260154104734000",
        ),
        // Moduli under which factorials have no inverse.
        ("count 3 2 --mod 9", "1"),
        ("count 3 7 --mod 7", "1"),
        ("count 6 6 --band 0.. --mod 7", "6"),
        ("count 5 5 --mod 1", "0"),
        ("count 0 0 --mod 1", "0"),
        // Rules at their edges.
        ("count --grid - <<< [[0],[1],[0]]", "0"),
        ("count --grid - <<< .#/#.", "0"),
        ("count 2 2 --block 1,1 --block 1,1", "2"),
        ("count 3 3 --no-cross --diagonal-steps", "43"),
        ("count 5 1 --band 0..2", "0"),
    ] {
        assert_eq!(sandbox.answer(line), answer, "{line}");
    }
}

#[test]
fn ways_of_asking_the_same_question_agree() {
    let sandbox = Sandbox::new()
        .with("blocks", "Walls\ncolumn,row\n4,0\n2,1\n6,1\n3,2\n5,2\n")
        .with("below", "0 0\n0 1\n0 2\n-5 99\n")
        .with("cells", "1 1\n1 2\n1 3\n1 4\n");
    for lines in [
        &[
            "pawn 8 6 0 4",
            "count 8 6 --knight 0,4",
            "count 9 7 --cells --knight 1,5",
            "count 8 6 --blocks blocks",
        ][..],
        &[
            "pawn 8 6 -1 3",
            "count 8 6 --knight -1,3",
            "count 8 6 --block 0,1 --block (0，5) --block 1,2 --block 1,4",
        ],
        &[
            "pawn 8 6 -1e30 2^200",
            "count 8 6 --band -1e30..=1e30",
            "count <<< 8 6",
            "count 9 7 --cells",
        ],
        &[
            "count 3 3 --band 0..",
            "count 3 n --bounds below",
            "count 4 4 --cells --bounds cells",
            "count --grid - <<< .###/..##/...#/....",
        ],
        &[
            "rabbit 99..101",
            "rabbit 99 100..=101",
            "rabbit <<< 99/1e2/101",
            "count 99..101 n --no-cross",
        ],
        &[
            "count 1..3 2n+1 --cells",
            "count 0..2 2*n+2",
            "count <<< 0 2/1 4/2 6",
        ],
        &[
            "rabbit 70 --mod 1e9+7",
            "rabbit 70 --mod 10^9+7",
            "count 70 70 --no-cross --mod 1_000_000_007",
        ],
        &[
            "pawn 20 20 5 5 --mod 1000",
            "pawn 20 20 5 5 --mod 1000 --explain",
            "judge p1002 --mod 1000 <<< 20 20 5 5",
        ],
        &[
            "rabbit 3e5",
            "rabbit 3e5 --threads 1",
            "rabbit 3e5 --threads 99 --force",
        ],
    ] {
        let first = sandbox.answer(lines[0]);
        assert_ne!(first, "0", "{}", lines[0]);
        for line in &lines[1..] {
            assert!(
                sandbox.answer(line) == first,
                "{line} differs from {}",
                lines[0]
            );
        }
    }
}

#[test]
fn all_kernels_give_the_same_counts() {
    let sandbox = Sandbox::new();
    for line in [
        "pawn 1e5 9e4 4e4 3e4",
        "count 300 400 --diagonal-steps --band -150..70 --knight 9,9 --mod 1e9",
        "count 400 300 --avoid DRDD --weight turns 3",
        "count 3e4 3e4 --band 0..10",
        "count 4e7 3e7 --mod 2^61-1",
    ] {
        for cap in ["off", "avx2"] {
            let capped = sandbox
                .latpath(line)
                .env("LATPATH_SIMD", cap)
                .output()
                .unwrap();
            assert!(succeeded(capped) == sandbox.answer(line), "{line}");
        }
    }
}

#[test]
fn streams_ranges_and_tables() {
    insta::assert_snapshot!(Sandbox::new().transcript(&[
        "pawn <<< n m x y/8 6 0 4/(6, 6) (3, 3)  # the Luogu sample",
        "rabbit 0..3 12",
        "count 0..7 n --band 0..3",
        "count 2 0..3",
        "count 0..3 0..4 --block 1,2",
        "count 1e18 2",
    ]));
}

#[test]
fn a_long_stream_agrees_with_the_table_and_still_checks_each_size() {
    let blocks: String = (1..400)
        .map(|i| format!("{} {}\n", i % 37 + 2, i * i % 31))
        .collect();
    let sizes = (0..3000).map(|i| (40 + i * 7 % 61, 100 - i * 11 % 59));
    let lines: String = sizes.clone().map(|(n, m)| format!("{n} {m}\n")).collect();
    let sandbox = Sandbox::new()
        .with("blocks", blocks)
        .with("sizes", lines + "37 99\n");
    for rules in ["--blocks blocks", "--blocks blocks --avoid DDD --mod 1e9+7"] {
        let table = sandbox.answer(&format!("count 0..100 0..100 {rules}"));
        let rows: Vec<Vec<_>> = table
            .lines()
            .map(|row| row.split_whitespace().collect())
            .collect();
        let expected: String = sizes
            .clone()
            .map(|(n, m)| format!("{}\n", rows[n][m]))
            .collect();
        let stdin = std::fs::File::open(sandbox.path("sizes")).unwrap();
        let output = sandbox
            .latpath(&format!("count {rules}"))
            .stdin(stdin)
            .output()
            .unwrap();
        assert!(text(output.stdout) == expected, "{rules}");
        let message = text(output.stderr);
        assert!(
            message.contains(":3001") && message.contains("point (38, "),
            "{message}"
        );
    }
}

#[test]
fn explanations() {
    let triangle: String = (0..=50_000).map(|x| format!("0 {}\n", x / 2 * 2)).collect();
    let sandbox = Sandbox::new().with("triangle", triangle);
    insta::assert_snapshot!(sandbox.transcript(&[
        "pawn 8 6 0 4 --explain",
        "pawn 4 4 1 2 --explain",
        "rabbit 70 --explain",
        "rabbit 69..70 --explain",
        "count 1e5 1e5 --block 5,5 --block 70,9 --mod 1e9+7 --explain",
        "count 1e5 1e5 --band -3..3 --mod 1e9+7 --explain",
        "count 40 40 --diagonal-steps --explain",
        "count --grid - --explain <<< .../.#./...",
        "count 50000 50000 --bounds triangle --mod 998244353 --explain",
        "count 50000 50000 --bounds triangle --band ..99 --mod 998244353 --explain",
    ]));
}
