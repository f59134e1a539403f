//! Formulas beside FriCAS, and their further terms beside a sweep and GMP.

use std::path::Path;

use crate::harness::{Bench, Job, alternate, duration, header, row};

/// The rules, and the last n of the terms that FriCAS is handed.
const GUESSES: [(&str, u32); 2] = [
    ("3n 2n --keep 3y<=2x", 99),
    ("motzkin n --avoid UHUDHD", 399),
];

const QUESTIONS: [&str; 5] = [
    "dyck --keep y<=5",
    "motzkin",
    "3n 2n --keep 3y<=2x",
    "quadrant --steps '1,0 -1,0 1,1 -1,-1' --to 0,0 --length 2n",
    "--steps '1,0,0 -1,0,0 0,1,0 0,-1,0 0,0,1 0,0,-1' --to 0,0,0 --length 2n",
];

pub fn run(bench: &Bench) {
    let alone = |line: &str| bench.latpath(&format!("{line} --threads 1"));
    header("Baseline");
    for (rules, last) in GUESSES {
        let terms = alone(&format!("count {rules} --for 0..{last}")).stdout();
        let terms = Vec::from_iter(terms.lines()).join(",_\n");
        let script = bench.file("guess.input", &format!("#guessPRec([{terms}])\n)quit\n"));
        let fricas = Job::new(Path::new("fricas"), "-nosman").reading(&script);
        assert!(
            fricas.stdout().contains("(1)  1\n"),
            "FriCAS finds no recurrence for {rules}"
        );
        let ours = alone(&format!("formula {rules}"));
        let times = alternate(|| bench.seconds(&ours), || bench.seconds(&fricas));
        row(&format!("`formula {rules}`"), times);
    }
    let far_term = Job::new(&bench.baseline("motzkin_term", &["-lgmp"]), "1000000");
    for (line, theirs) in [
        (
            "formula dyck --avoid UDDU --extend 0..1e4",
            alone("count dyck 0..1e4 --avoid UDDU"),
        ),
        ("formula motzkin --extend 1e6", far_term),
    ] {
        bench.race(&format!("`{line}`"), &alone(line), &theirs);
    }

    println!("\n| Question | Time |\n|---|--:|");
    for rules in QUESTIONS {
        let seconds = bench.seconds(&alone(&format!("formula {rules}")));
        println!("| `formula {rules}` | {} |", duration(seconds));
    }
}
