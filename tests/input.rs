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
        "count --grid - <<< 0,0,0/1,0,0/2,0,0",
        "count --grid - --walls 9 <<< 0,1,2/0,9,0/0,0,0",
        "count --grid - <<< 0,1/0,0/0,0",
        "count 2 2 --blocks - <<< 0,1/1,1",
        "count 2 2 --walls x",
        "count --grid - --walls x,#",
        "count 4 4 --blocks - <<< 1,1/#SPILL!,2",
        "pawn <<< 8,6,(1),3",
        "rabbit 1 2 4 9 --format bfile",
        "rabbit 1..2 3 --format bfile",
    ]));
}
