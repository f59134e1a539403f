use crate::sandbox::Sandbox;

#[test]
fn lists_ranks_and_samples() {
    insta::assert_snapshot!(Sandbox::new().transcript(&[
        "paths 2 2",
        "paths 2 2 --no-cross --diagonal-steps --limit 4",
        "paths 3 3 --cells --block 2,2",
        "paths 0 0",
        "paths 2 2 --nth 4",
        "paths 2 2 --rank rdrd",
        "paths 6 6 --no-cross --sample 3 --seed 1 --explain",
        "paths --grid - --sample 2 <<< .#/#.",
    ]));
}

#[test]
fn a_rank_past_128_bits_round_trips() {
    let sandbox = Sandbox::new();
    for rules in ["", "--knight 50,50 --band -30..40"] {
        let path = sandbox.answer(&format!("paths 100 100 {rules} --nth 1e50+7"));
        assert_eq!(
            sandbox.answer(&format!("paths 100 100 {rules} --rank {path}")),
            format!("1{:050}", 7)
        );
    }
}

#[test]
fn samples_differ_without_a_seed() {
    let sandbox = Sandbox::new();
    assert_ne!(
        sandbox.answer("paths 99 99 --sample 1"),
        sandbox.answer("paths 99 99 --sample 1")
    );
}

#[test]
fn errors() {
    insta::assert_snapshot!(
        Sandbox::new()
            .with("bounds", "0 0\n0 2\n0 2\n")
            .transcript(&[
                "paths 2 2 --nth 6",
                "paths 2 2 --nth -1",
                "paths 2 2 --block 0,0 --nth 0",
                "paths 2 2 --rank DR",
                "paths 2 2 --rank DDD",
                "paths 2 2 --rank XX",
                "paths 2 2 --rank DDRR --block 0,0",
                "paths 2 2 --rank DDRR --knight 2,0",
                "paths 2 2 --rank DDRR --band ..1",
                "paths 2 2 --rank RRDD --bounds bounds",
                "paths 2 2 --nth 1 --limit 1",
                "paths 2 2 --seed 1",
                "paths 1e6 1e6 --block 1,1 --nth 1",
                "paths 1e18 0 --nth 0",
                "paths 1e7 1e7 --nth 5",
                "paths 30 30 -o list",
            ])
    );
}

#[test]
fn any_steps_and_patterns() {
    insta::assert_snapshot!(Sandbox::new().transcript(&[
        "paths --steps 'U=1,1 H=1,0 D=1,-1' --keep y>=0 --to 3,0",
        "paths --steps 'U=1,1 H=1,0 D=1,-1' --keep y>=0 --to n,0 --for 3 --rank udh",
        "paths --steps 'F=1,0 B=-1,0' --to 0,0 --length ..2",
        "paths --steps 'F=1,0 B=-1,0' --to 0,0 --length ..2 --rank ''",
        "paths 3 3 --cells --via 2,2 --avoid DD --nth 1",
        "paths 2 2 --where turns 2",
        "paths 2 2 --avoid DD --rank DDRR",
        "paths --steps 1,1 --to 2,2 --rank AD",
        "paths 2 2 --disjoint",
        "paths 2 2 --by DR",
        "paths 2 2 --probability",
        "paths 2 2 --to 1..2,2",
        "paths 2 2 --from 0,0 --from 0,1",
        "paths n n --for 1..2",
        "paths --steps 'F=1,0 B=-1,0' --to 0,0 --length ..63 -o list",
    ]));
}

#[test]
fn samples_reach_exactly_the_paths_that_avoid_a_pattern() {
    let samples = Sandbox::new().answer("paths 2 2 --avoid DD --sample 60 --seed 1");
    let distinct = std::collections::BTreeSet::from_iter(samples.lines());
    assert_eq!(Vec::from_iter(distinct), ["DRDR", "DRRD", "RDRD"]);
}
