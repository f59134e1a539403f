//! Grids and lists through the binary. The reader's own tests cover each form.

use crate::sandbox::Sandbox;

/// The counts are small enough to list by hand.
#[test]
fn sheets_and_prints_are_counted_as_drawn() {
    let sandbox = Sandbox::new();
    for (line, answer) in [
        ("count --grid - --walls x <<< ,,/,x,/,,", "2\n"),
        ("count --grid - --walls 0 <<< [[1,1],[0,1]]", "1\n"),
        ("count --grid - --walls - <<< S../.-./..G", "2\n"),
        ("paths --grid - --walls H <<< SH/.G", "DR\n"),
        ("count --grid - <<< ,0,1/0,0,0/1,0,0", "2\n"),
        ("count 2 2 --blocks - <<< [(1, 1), (2, 0)]", "1\n"),
        ("count --grid - <<< #####/#S..#/#.#.#/#..E#/#####", "2\n"),
        ("count --grid - --cells --to 2,2 <<< S../.../..T", "2\n"),
        ("paths --grid - <<< .S./.#G", "RD\n"),
        ("count --grid - --walls S <<< ../S.", "1\n"),
        ("count --grid - --walls H --to 1,1 <<< GGH/GGG", "2\n"),
        ("count --grid - --walls -1 <<< 1 0 0/0 -1 0/0 0 2", "2\n"),
        // Neither way round has a path.
        ("count --grid - <<< 10/01", "0\n"),
        ("count --grid - <<< ##/.#", "0\n"),
        ("count --grid - --from 0,1 --to 2,1 <<< 101/101/101", "1\n"),
        // With or without pandas' half frame, the count is the same.
        ("count --grid - <<< 0,0,0/1,0,0", "2\n"),
        ("count --grid - <<< 0,1/0,0/0,0", "2\n"),
        ("count --grid - <<< 0,0,0/1,0,0/2,0,0", "3\n"),
        ("paths --grid - <<< 2 2/0,0/1,0", "RD\n"),
        ("count 1 2 --bounds - <<< 0,1/1,2", "1\n"),
        ("count 1 2 --blocks - <<< # y x/2 0", "2\n"),
        ("pawn <<< id,y,x,m,n/first,4,0,6,8", "1617\n"),
        ("count <<< [(1, 1), (2, 2)]", "2\n6\n"),
    ] {
        let output = sandbox.run(line);
        assert_eq!(
            (&output.stdout[..], &output.stderr[..]),
            (answer.as_bytes(), &[][..]),
            "{line}"
        );
    }
}

#[test]
fn doubts_are_voiced() {
    insta::assert_snapshot!(Sandbox::new().transcript(&[
        "count --grid - <<< ,,/,x,/,,",
        "count --grid - <<< 0,0,/0,0,",
        "count --grid - <<< [[1,1],[0,1]]",
        "count --grid - --walls X <<< ../x.",
        "count --grid - --walls x <<< ../..",
        "count --grid - --from 0,1 --to 1,.. <<< 010/111",
        "count --grid - --walls --cells",
        "count --grid - --walls -1 <<< .-/1.",
        "count --grid - <<< S.E/..G",
        "count --grid - --walls x <<< S.S/x..",
        "count --grid - --walls x <<< a,b/.,x",
        "count --grid - --diagonal-steps <<< 0,0,0/1,0,0",
        "count --grid - --walls 9 <<< 0,1,2/0,9,0/0,0,0",
        "paths --grid - <<< 0,1/0,0/0,0",
        "pawn <<< 0,1,2,3/8,6,0,4",
        "count 2 2 --blocks - <<< 0,1/1,1",
        "count 2 2 --walls x",
        "count --grid - --walls x,#",
        "count 4 4 --blocks - <<< 1,1/#SPILL!,2",
        "pawn <<< 8,6,(1),3",
        "rabbit 1 2 4 9 --format bfile",
        "rabbit 1..2 3 --format bfile",
    ]));
}
