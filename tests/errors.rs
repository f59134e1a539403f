use crate::sandbox::Sandbox;

#[test]
fn usage() {
    insta::assert_snapshot!(Sandbox::new().transcript(&[
        "pawm",
        "pawn 8 6 0",
        "pawn 8 6 0 4 5",
        "count 3 3 --modd 5",
        "count 3 3 --block 1 1",
        "show 3 3 --mod 7",
        "count 3 3 --grid maze",
        "count --blocks -",
        "count --grid - --blocks -",
        "\x1b[31mpawn",
    ]));
}

#[test]
fn numbers() {
    insta::assert_snapshot!(Sandbox::new().transcript(&[
        "pawn 8 6 O 4",
        "pawn -8 6 0 4",
        "rabbit 2.5",
        "rabbit 1.000",
        "rabbit 1.23457E+11",
        "rabbit \x1b[2J",
        "rabbit 5..3",
        "rabbit 5..",
        "count 0..3 n-1",
        "count 0..3 n-1e50",
        "count 0..3 n%2",
        "count 0 3 --cells",
        "rabbit 5 --mod 109+7",
        "rabbit 5 --mod 0",
        "rabbit 5 --mod 2^64",
        "rabbit 5 --threads 0",
    ]));
}

#[test]
fn rules() {
    let sandbox = Sandbox::new()
        .with("blocks.txt", "# walls\n1 1\n9 2\n")
        .with("bounds.txt", "0 1\n0 2\n");
    insta::assert_snapshot!(sandbox.transcript(&[
        "count 8 6 --blocks blocks.txt",
        "count 8 6 --block 0,2 --cells",
        "count 8 6 --block -1,2",
        "count 8 6 --block 1e50,2",
        "count 8 6 --knight 3",
        "count 8 6 --band 3..1",
        "count 8 6 --band 3",
        "count 2 2 --bounds bounds.txt",
        "count --block 2,2 <<< 3 3/1 1",
    ]));
}

#[test]
fn input() {
    insta::assert_snapshot!(Sandbox::new().with("binary", b"\x7fELF\0\0").transcript(&[
        "pawn <<< 8 6 0 4/8 6 O 4/6 6 3 3",
        "pawn <<< 8 6 0",
        "pawn <<< id n m x/1 8 6 0",
        "count <<< 8,,6",
        "count <<< 1,000",
        "count <<< \"1,000\",5",
        "count --grid - <<< .../..",
        "count --grid - <<< 3 2/../..",
        "count --grid - <<< ../.o",
        "count --grid - <<< 1/0",
        "count --grid binary",
    ]));
}

#[cfg(unix)]
#[test]
fn files() {
    insta::assert_snapshot!(Sandbox::new().transcript(&[
        "count --grid missing",
        "judge p1002 .",
        "rabbit 5 -o missing/out",
        "rabbit 5 -o .",
    ]));
}

#[test]
fn too_large() {
    insta::assert_snapshot!(Sandbox::new().transcript(&[
        "rabbit 1e18",
        "rabbit 1e18 --force",
        "rabbit 1e18+1",
        "rabbit 9^999999999999",
        "rabbit 1e18 --mod 2^61-1",
        "rabbit 0..1e7",
        "count 0..1e18 0..1e18 --mod 7",
        "count 0..1e18 2n",
        "count 0..2 n+1e30",
        "judge p3200 <<< 1e18 2^61-1",
        "show 1e18 1e18",
        "count 1e12 1e12 --diagonal-steps",
        "count 1e18 1e18 --diagonal-steps --band -9..9",
        "rabbit <<< 3/1e18",
    ]));
}

#[test]
fn steps_lines_and_ends() {
    insta::assert_snapshot!(Sandbox::new().transcript(&[
        "count 3 3 --steps '1,0 -1,0'",
        "count 3 3 --steps 'U=1,0 U=0,1'",
        "count 3 3 --steps 1,2 --diagonal-steps",
        "count 3 3 --keep x*y<3",
        "count 3 3 --keep x!=y",
        "count 3 3 --to 4,1",
        "count 3 3 --cells --from 0,1",
        "count 3 3 --cells --block 1,4..",
        "count 3 3 --block 2..1,1",
        "count 3 3 --via 1..2,1",
        "count 3 3 --to 1 1",
        "count 3 3 --length 2..",
        "count 3 3 --length -1",
        "count --to 3,..",
        "count --to 3,.. --keep y<=2 --probability",
        "count --to 3,.. --keep y<=2 --complement",
        "count --to 1e30,0",
        "count --to 1,1 --block -1e19,0",
        "count --to 1,1 --bounds - <<< 0 1/0 1",
        "count 3 3 --disjoint --from 0,1 --from 1,0 --to 3,2",
        "count 3 3 --cells --disjoint --from 1,2 --from 2,1 --to 3,2 --to 2,3",
    ]));
}

#[test]
fn terms() {
    insta::assert_snapshot!(Sandbox::new().transcript(&[
        "count 3n 2n",
        "count 3 3 --keep y<=n",
        "count --to n,0",
        "count --via n,n <<< 3 3",
        "count --for 0..3",
        "count 0..3 n --for 0..3",
        "count n n --for 3..1",
        "count 2-n n --for 0..3",
        "count n 1e18n --for 0..3",
        "count --to 1e18n,0 --for 0..3",
        "count --to 2/n,0 --for 0..3",
        "count n n --to n+4,0 --for 0..3",
        "count n n --band 1..n --for 0..3",
        "count 0..1e18 0..1e18 --by DR",
    ]));
}

#[test]
fn statistics() {
    insta::assert_snapshot!(Sandbox::new().transcript(&[
        "count 3 3 --avoid UD",
        "count 3 3 --avoid D(R",
        "count 3 3 --avoid D*",
        "count 3 3 --by 'D at x<'",
        "count 3 3 --avoid D.{40}",
        "count 3 3 --where turns",
        "count 3 3 --where turns 3..1",
        "count 3 3 --where area 1e30",
        "count 3 3 --weight area -1",
        "count 3 3 --values 0..3",
        "count 3 3 --by DR --values -1..3",
        "count 3 3 --by DR --total DR",
        "count 3 3 --by DR --complement",
        "count 3 3 --total DR --probability",
        "count 3 3 --probability --mod 7",
        "count n 0 --steps 2,0 --probability --for 0..3",
    ]));
}

#[test]
fn a_refusal_suggests_only_what_would_work() {
    let sandbox = Sandbox::new();
    for (line, offers_modulus) in [
        ("count 1e12 1e12 --via 5,5", true),
        ("count 1e12 1e12 --via 5,5 --probability", false),
        ("count n n --via n-5,n-5 --for 999999999999..1e12", true),
        ("count n n --probability --for 999999999999..1e12", false),
        ("count 1e9 1e9 --by area", false),
    ] {
        let refused = sandbox.run(line);
        assert_eq!(refused.status.code(), Some(3), "{line}");
        let message = crate::sandbox::text(refused.stderr);
        assert_eq!(message.contains("--mod"), offers_modulus, "{message}");
    }
}
