//! Other dimensions, families, and terms that are not linear in n.

use crate::sandbox::Sandbox;

#[test]
fn each_spelling_has_the_count_of_its_twin() {
    let sandbox = Sandbox::new()
        .with("cube.csv", "z,x,y\n2,1,1\n0,0,3\n")
        .with("cube.json", "[[1, 1, 2], [0, 3, 0]]")
        .with("stairs", "3\n5\n");
    let cube = "count 3 3 3 --block 1,1,2 --block 0,3,0";
    for (line, twin) in [
        ("count 3 3 3 --blocks cube.csv", cube),
        ("count 3 3 3 --blocks cube.json", cube),
        ("count 4 4 4 --cells --block 2,2,3 --block 1,4,1", cube),
        (
            "count 9 --steps 1..2 --blocks stairs",
            "count 9 --steps '1 2' --block 3 --block 5",
        ),
        ("count 2 0..4 n", "count 2 n n --for 0..4"),
        ("count Dyck --for 0..5", "count 0..5 n --band 0.."),
        (
            "count dyck 3 --from 0,2 --keep y<=3",
            "count --steps '1,1 1,-1' --from 0,2 --to 6,0 --keep 0<=y<=3",
        ),
        (
            "count motzkin 0..4 --to n,..",
            "count --steps '1 0 -1' --keep x>=0 --length n --for 0..4",
        ),
        (
            "count quadrant 0..3 --length 2n --to 0,0",
            "count 3 3 --steps '0,1 1,0 0,-1 -1,0' --to 0,0 --length 2n --for 0..3",
        ),
        (
            "count --steps '1 -1' --length 10",
            "count 0 10 --weight R 2",
        ),
        ("count --length 5 --to ..", "count --length 5 --to ..,.."),
    ] {
        assert_eq!(sandbox.answer(line), sandbox.answer(twin), "{line}");
    }
}

#[test]
fn any_term_in_n_gives_what_its_value_would() {
    let sandbox = Sandbox::new();
    type Value = fn(i64) -> i64;
    let terms: [(&str, Value); 3] = [
        ("n/2", |n| n / 2),
        ("n(6-n)", |n| n * (6 - n)),
        ("(2^n-1)/9", |n| (2i64.pow(n as u32) - 1) / 9),
    ];
    for template in [
        "count 3 T 2",
        "count 9 9 --block 4,T --where turns ..T+3",
        "count 9 9 --cells --keep y<=x+T",
        "count motzkin --from 0,T --by H --values 0..T",
        "count --steps '1 -1' --to T --length T+4",
    ] {
        for (term, value) in terms {
            let line = format!("{} --for 0..6", template.replace('T', term));
            let single = |n| {
                sandbox.answer(&format!(
                    "{} --for {n}",
                    template.replace('T', &format!("({}+0n)", value(n)))
                ))
            };
            assert_eq!(
                sandbox.answer(&line),
                Vec::from_iter((0..=6).map(single)).join("\n"),
                "{line}"
            );
        }
    }
}

#[test]
fn paths_and_pictures() {
    insta::assert_snapshot!(Sandbox::new().transcript(&[
        "paths 1 1 1",
        "paths lukasiewicz 3",
        "paths 3 --steps 1*",
        "paths 1 1 1 1 1 --diagonal-steps --nth 540",
        "paths lukasiewicz 4 --rank 'U(1,2)DHD'",
        "paths lukasiewicz 4 --rank UDHD",
        "paths lukasiewicz 4 --rank 'U(1,0)'",
        "paths octant 2 --rank AD",
        "paths 1 1 1 --rank AB",
        "show motzkin 4 --block 2,1 --path UUDD",
        "show --steps '1 -1' --keep x>=0 --length 4",
        "show 4 --steps '1 2' --block 3 --cells --from 2",
        "show quadrant 2",
    ]));
}

#[test]
fn a_mountain_range_is_drawn_with_segments() {
    insta::assert_snapshot!(Sandbox::new().answer("show dyck 2 --path UUDD --svg -"));
}

#[test]
fn errors() {
    insta::assert_snapshot!(Sandbox::new().with("pairs", "1 1\n").transcript(&[
        "count 3 3 3 --to 1,1",
        "count --to 1,2,3 --from 0,0",
        "count 3 3 3 --steps '1,0 0,1'",
        "count --steps '1,0 0,1,1' --to 3,3",
        "count 3 3 --keep z>0",
        "count 3 3 3 --blocks pairs",
        "count 3 3 3 --block 1,1,4",
        "count 5",
        "count 1 1 1 1 1 1 1 1 1 1 1",
        "count 0..2 0..2 2",
        "count 3 3 3 --knight 1,1",
        "count 3 3 3 --band 0..",
        "count 3 3 3 --no-cross",
        "count 3 --steps 1 --disjoint",
        "count 3 3 3 --by area",
        "show 3 3 3",
        "count lukasiewicz 3 --to n,..",
        "count 3 3 --steps '1,0* -1,0*'",
        "count 1e5 1e5 --steps 1..,1.. --by A",
        "count 1e18 1e18 --steps '1,0* 0,1*'",
        "count schroder 3",
        "count dyck",
        "count dyck 3 --for 0..3",
        "count dyck 3 --cells",
        "count 0..4 'n(3-n)'",
        "count dyck 0..3 --keep y<=4/n",
        "count 0..1e18 n/2",
    ]));
}
