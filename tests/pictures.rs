use crate::sandbox::Sandbox;

#[test]
fn text() {
    insta::assert_snapshot!(Sandbox::new().transcript(&[
        "show 8 6 --knight 0,4",
        "show 4 4 --no-cross --path ddrrdrdr",
        "show 4 5 --cells --band -2..2 --block 2,3 --diagonal-steps --path XXRX",
        "show --grid - <<< .#/#.",
        "show 0 0",
    ]));
}

#[test]
fn a_bad_path_is_drawn_and_its_first_fault_is_named() {
    insta::assert_snapshot!(Sandbox::new().transcript(&[
        "show 2 2 --knight 0,3 --path DRRD",
        "show 2 2 --no-cross --path DRRD",
        "show 1 1 --path DD",
        "show 1 1 --path DQ",
    ]));
}

#[test]
fn figure() {
    let line = "show 2 3 --knight 0,-2 --band -2.. --block 2,1 --path RDRRD --svg -";
    insta::assert_snapshot!(Sandbox::new().answer(line));
}

#[test]
fn figures_reach_200_by_200_and_no_further() {
    let sandbox = Sandbox::new();
    assert_eq!(
        sandbox.answer("show 200 200 --svg big.svg"),
        sandbox.answer("count 200 200")
    );
    assert!(sandbox.read("big.svg").matches("<rect").count() > 201 * 201);
    insta::assert_snapshot!(sandbox.transcript(&[
        "show 201 5 --svg bigger.svg",
        "show 1e5 1e5",
        "show 3"
    ]));
    assert_eq!(sandbox.list("."), ["big.svg"]);
}

#[test]
fn any_steps_and_ends() {
    insta::assert_snapshot!(Sandbox::new().transcript(&[
        "show --steps 'U=1,1 D=1,-1' --keep y>=-1 --to 4,0 --path DUUD",
        "show 3 4 --cells --from 1,2 --via 2,3 --block 3,..2",
        "show 2 2 --via 1,1",
        "show --steps '1,0 -1,0 0,1 0,-1' --to 0,0 --length 2 --block -1,0 --path CD",
        "show 3 3 --avoid DD --path RDDRRD",
        "show 2 2 --where DR 2",
        "show 2 2 --weight area 2",
        "show --steps '1e9,0 0,1e9' --to 1e9,1e9",
    ]));
}

#[test]
fn a_figure_of_paths_that_jump_and_return() {
    let line = "show --steps '0,2 0,-1' --to 0,0 --via 0,-1 --length 3 --path BAB --svg -";
    insta::assert_snapshot!(Sandbox::new().answer(line));
}
