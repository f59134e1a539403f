use crate::sandbox::Sandbox;

/// Each answer can be counted by hand, or is a well-known number.
#[test]
fn every_format_is_answered_byte_for_byte() {
    let sandbox = Sandbox::new().with("in", "8\n6 0\n4");
    for (line, expected) in [
        ("judge p1002 in", "1617\n"),
        ("judge NOIP2002 - <<< 1 2 0 1 2 2/9 9", "1\n6\n"),
        (
            "judge hdu2067 <<< 2 4/36/-1",
            "1 2 4\n2 4 28\n3 36 23919596771720906984\n",
        ),
        ("judge hdu2067 --mod 1000 <<< 36 69", "1 36 984\n2 69 400\n"),
        ("judge cses1638 <<< 3/.../.*./...", "2\n"),
        ("judge cses1638 <<< 1/*", "0\n"),
        ("judge dp-h --mod 7 <<< 3 4/..../..../....", "3\n"),
        ("judge cses1078 <<< 4 1/2 2", "8\n"),
        ("judge dp-y <<< 2 4 1/1 3", "2\n"),
        ("judge cf559c <<< 21 21 0", "846527861\n"),
        ("judge p3200 <<< 10 1000", "796\n"),
        (
            "judge lc-binomial <<< 3 12/6 3/3 6/1000000000000000000 1",
            "8\n0\n4\n",
        ),
        ("judge lc-binomial-prime <<< 2 13/10 5/0 0", "5\n1\n"),
        ("judge lc-staircase <<< 4 4/0 0 0 0/1 2 3 4", "14\n"),
        ("judge lc-staircase <<< 3 5/2 0 1/5 3 5", "3\n"),
        ("judge lc-staircase <<< 2 5/3 0/5 2", "0\n"),
    ] {
        let output = sandbox.run(line);
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{line}"
        );
        assert_eq!(String::from_utf8_lossy(&output.stdout), expected, "{line}");
    }
}

#[test]
fn bad_input() {
    insta::assert_snapshot!(Sandbox::new().transcript(&[
        "judge p1003",
        "judge p1002 <<< 8 6 0 4 8 6 O 4",
        "judge p1002 <<< 8 6 0",
        "judge hdu2067 <<< 3/-2",
        "judge hdu2067 <<< 3/-1/4",
        "judge hdu2067 <<< 3/1e17",
        "judge dp-h <<< 3 2/../..",
        "judge dp-h <<< 2 2/../...",
        "judge dp-h <<< 1 2/../..",
        "judge cses1638 <<< 0",
        "judge dp-y <<< 3 4 1/2 5",
        "judge dp-y <<< 3 4 999999999999/2 2",
        "judge p3200 <<< 5 0",
        "judge p3200 --mod 7 <<< 5 9",
        "judge lc-binomial <<< 3 7/4 2/5 x",
        "judge lc-binomial <<< 2 2305843009213693951/4 2/1e18 1e17",
        "judge lc-staircase <<< 1 5/0/6",
    ]));
}
