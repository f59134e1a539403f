//! A sequence or a table must give what a command for each of its boards would.

use crate::sandbox::Sandbox;

/// Each `{a,b}` stands for a·n + b.
const TEMPLATES: &[&str] = &[
    "{2,1} {-1,9} --knight {1,0},{0,3}",
    "{1,2} {2,2} --cells --block 2,2",
    "{1,3} 7 --block {1,0}..{1,1},2.. --band {-1,-3}..{1,4}",
    "8 8 --cells --from 1,{1,0} --to {1,3}..,8 --via 3,{1,1}",
    "--to {1,0},{-1,0} --steps '1,0 0,-1 1,-1' --block 1,-1 --keep y>=-x-{1,-1}",
    "2 2 --steps '1,0 -1,0 0,1 0,-1' --length {1,0}..{2,2} --mod 7",
    "{1,0} {1,0} --steps '1,0 0,1 -1,2'",
    "6 6 --disjoint --from 0,{1,0} --from 1,0 --to 5,6 --to 6,{1,1}",
    "5 5 --where turns {1,-1}..{1,1} --weight 'at x={1,0}' 3",
    "5 5 --cells --avoid 'DR at y={1,0}' --total area",
    "{1,0} 4 --by area --values {1,0}..{2,1}",
    "{1,0} {1,1} --band 0.. --by DR",
    "{1,0} {1,0} --avoid DD --complement --probability",
];

fn fill(template: &str, term: impl Fn(i64, i64) -> String) -> String {
    let mut parts = template.split('{');
    let mut line = format!("count {}", parts.next().unwrap());
    for part in parts {
        let (numbers, rest) = part.split_once('}').unwrap();
        let (slope, offset) = numbers.split_once(',').unwrap();
        let term = term(slope.parse().unwrap(), offset.parse().unwrap());
        // In a condition, a minus before a term would reach only its first part.
        line += &match line.ends_with('-') {
            true => format!("({term}){rest}"),
            false => format!("{term}{rest}"),
        };
    }
    line
}

#[test]
fn each_term_is_its_own_command() {
    let sandbox = Sandbox::new();
    for template in TEMPLATES {
        let line = fill(template, |slope, offset| match slope {
            ..0 => format!("{offset}{slope}n"),
            _ => format!("{slope}n{offset:+}"),
        });
        let own = |n: i64| fill(template, |slope, offset| (slope * n + offset).to_string());
        let separate = Vec::from_iter((1..=4).map(|n| sandbox.answer(&own(n))));
        let together = sandbox.answer(&format!("{line} --for 1..4"));
        assert_eq!(together, separate.join("\n"), "{line}");
    }
}

#[test]
fn a_range_of_sizes_binds_n_in_every_rule() {
    // Only the path along two edges visits the corner.
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.answer("count 1..3 2n --via n,0"), "1\n1\n1");
    assert_eq!(sandbox.answer("count 1..2 1..3 --via n,0"), "1 1 1\n1 1 1");
    assert_eq!(sandbox.answer("count 2..3 n --cells --via n,1"), "1\n1");
}

#[test]
fn tables_and_streams_give_each_board_its_own_answer() {
    let sandbox = Sandbox::new();
    for rules in ["--by turns", "--keep y<=2x --probability", "--from 2,1"] {
        let own = |size| sandbox.answer(&format!("count {size} --cells {rules}"));
        let separate = ["2 3", "2 4", "3 3", "3 4"].map(own).join(" ");
        for together in [
            format!("count 2..3 3..4 --cells {rules}"),
            format!("count --cells {rules} <<< 2 3/2 4/3 3/3 4"),
        ] {
            assert_eq!(sandbox.answer(&together).replace('\n', " "), separate);
        }
    }
}

#[test]
fn the_plane_takes_negative_blocks_from_stdin() {
    // Of the 6 paths, 4 visit the middle and 1 the corner.
    let line = "count --from -2,-2 --to 0,0 --blocks - <<< -1 -1/0 -2/5 5";
    assert_eq!(Sandbox::new().answer(line), "1");
}
