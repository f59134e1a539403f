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
