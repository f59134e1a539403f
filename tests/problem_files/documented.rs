//! The files of `docs/problems.md`.

use std::collections::BTreeSet;

use super::documented_files;
use super::references::{Ballots, Input, past_knights, with_few_turns};
use crate::generate::{checksum, generated_in};

/// Checks each case against `solve`, which also checks the limits, and that most answers are not 0.
/// `pinned` is a promise to users: if the files change, mend the code and not the number.
fn check_cases(file: &str, pinned: u64, mut solve: impl FnMut(&mut Input) -> Vec<u64>) {
    let cases = generated_in(&documented_files(), file);
    let mut mostly_zero = 0;
    for (number, (input, output)) in (1..).zip(&cases) {
        let answers = Input::read(input, &mut solve);
        let expected = String::from_iter(answers.iter().map(|answer| format!("{answer}\n")));
        assert!(*output == expected, "case {number} of {file}");
        let zeros = answers.iter().filter(|&&answer| answer == 0).count();
        mostly_zero += usize::from(2 * zeros > answers.len());
    }
    assert!(
        5 * mostly_zero <= cases.len(),
        "{file} has {mostly_zero} cases of 0"
    );
    assert_eq!(checksum(&cases), pinned, "the seeds of {file}");
}

#[test]
fn any_number_of_knights() {
    let mut heads = BTreeSet::new();
    check_cases("pawn.toml", 0x60a6a104f62485f7, |input| {
        let [n, m, k] = input.numbers([1..=1000, 1..=1000, 0..=5]);
        heads.insert([n, m, k]);
        let knights = Vec::from_iter((0..k).map(|_| input.numbers([0..=n, 0..=m])));
        vec![past_knights([n, m], 1_000_000_007, &knights)]
    });
    for extreme in [[1, 1, 0], [1, 1000, 0], [1000, 1, 0], [1000, 1000, 5]] {
        assert!(heads.contains(&extreme), "{extreme:?}");
    }
}

#[test]
fn two_knights() {
    let mut sizes = Vec::new();
    check_cases("two-knights.toml", 0x9bb99d4152f4ebeb, |input| {
        let [n, m] = input.numbers([1..=30, 1..=30]);
        sizes.push([n, m]);
        let knights = [(); 2].map(|()| input.numbers([0..=n, 0..=m]));
        assert_ne!(knights[0], knights[1]);
        assert_eq!(past_knights([0, 0], 2, &knights), 1);
        vec![past_knights([n, m], u64::MAX, &knights)]
    });
    assert!(sizes[0] == [1, 1] && sizes.contains(&[30, 30]));
}

#[test]
fn grids_with_few_turns() {
    let mut has_walls_and_paths = 0;
    check_cases("turns.toml", 0xe973fb00a6ab25d2, |input| {
        let [queries] = input.numbers([1..=10]);
        let answer = |_| {
            let [n, turns] = input.numbers([2..=50, 1..=3]);
            let walls = input.grid([n, n], ['.', 'H']);
            assert!(!walls[0][0] && !walls[n as usize - 1][n as usize - 1]);
            let answer = with_few_turns(&walls, turns);
            has_walls_and_paths += u32::from(answer > 0 && walls.concat().contains(&true));
            answer
        };
        (0..queries).map(answer).collect()
    });
    assert!(has_walls_and_paths > 50);
}

#[test]
fn many_ballots() {
    let (ballots, mut most) = (Ballots::up_to(2_000_000), 0);
    check_cases("ballot.toml --cases 20", 0x1be5f6d9d5907dfc, |input| {
        let [queries] = input.numbers([1..=100_000]);
        most = queries.max(most);
        let answer = |_| {
            let [a, b] = input.numbers([1..=1_000_000, 0..=1_000_000]);
            assert!(b <= a);
            ballots.count([a, b])
        };
        (0..queries).map(answer).collect()
    });
    assert_eq!(most, 100_000);
}

#[test]
fn a_seed_changes_only_the_random_cases_and_a_modulus_changes_no_input() {
    let cases = |flags| generated_in(&documented_files(), &format!("two-knights.toml {flags}"));
    let (usual, reseeded) = (cases(""), cases("--seed 2"));
    assert!(usual[..10] == reseeded[..10] && usual[30..] != reseeded[30..]);
    for ((input, output), (same, residue)) in usual.iter().zip(cases("--mod 2")) {
        let parity = output.trim().parse::<u64>().unwrap() % 2;
        assert_eq!((input, format!("{parity}\n")), (&same, residue));
    }
}

#[test]
fn max_lowers_and_raises_the_sizes() {
    for max in [3, 1500] {
        let arguments = format!("pawn.toml --max {max} --cases 25");
        let cases = generated_in(&documented_files(), &arguments);
        let sides = cases.iter().flat_map(|(input, _)| input.split(' ').take(2));
        assert_eq!(sides.map(|side| side.parse().unwrap()).max(), Some(max));
    }
}
