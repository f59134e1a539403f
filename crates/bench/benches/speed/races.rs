//! Other steps, statistics and exact jobs, beside what an expert would write for each.

use std::path::Path;

use crate::harness::{Bench, Job, header};
use crate::inputs;

/// A command line, and the baseline's program with its arguments.
type Race = (&'static str, &'static str);

const RULES: [Race; 6] = [
    (
        "count --grid GRID_4000_5 --steps '1,0 0,1 1,1 1,2 2,1' --mod 1e9+7",
        "five_steps < GRID_4000_5",
    ),
    (
        "count --grid GRID_1000_1 --where turns ..10 --mod 1e9+7",
        "turns < GRID_1000_1",
    ),
    (
        "count --steps '1,1 1,0 1,-1' --keep y>=0 --to n,0 --for 0..1000",
        "loops.py motzkin 1000",
    ),
    (
        "count 3n 2n --keep 3y<=2x --for 0..1000",
        "loops.py duchon 1000",
    ),
    ("count 0..200 n --band 0.. --by DR", "loops.py narayana 200"),
    ("count 0..60 n --band 0.. --by area", "loops.py area 60"),
];

const EXACT: [Race; 9] = [
    (
        "count 10000 9999 --keep 9999x-10000y<1e6",
        "sweep 10000 9999 1000000",
    ),
    (
        "count 10000 9999 --keep 9999x-10000y<1e6 --threads 2",
        "sweep 10000 9999 1000000",
    ),
    ("count --grid GRID_3000_5", "sweep < GRID_3000_5"),
    ("count 1e6 1e6 --band 0..10", "band 1000000"),
    ("count 1e7 1e7 --band 0..10", "band 10000000"),
    ("count 1e6 1e6 --diagonal-steps", "delannoy 1000000"),
    ("count 0..1e4 n --diagonal-steps", "delannoy_terms 10000"),
    (
        "count 4e8 3e8 --mod 998244353",
        "flint 400000000 300000000 998244353",
    ),
    (
        "count 1e10 7e9 --mod 2^61-1",
        "flint 10000000000 7000000000 2305843009213693951",
    ),
];

const SPACE: [Race; 3] = [
    (
        "count octant 0..250 --steps '-1,0,1 -1,1,0 0,0,1 1,-1,1 1,1,-1' --mod 998244353",
        "octant 250",
    ),
    (
        "count octant 0..120 --steps '-1,0,1 -1,1,0 0,0,1 1,-1,1 1,1,-1'",
        "octant_exact 120",
    ),
    (
        "count 1e4 1e4 --steps FIBONACCI --mod 1e9+7",
        "fibonacci_steps 10000",
    ),
];

pub fn space(bench: &Bench) {
    run(bench, "C or GMP", &SPACE);
}

pub fn rules(bench: &Bench) {
    run(bench, "C or Python", &RULES);
}

pub fn exact(bench: &Bench) {
    run(bench, "GMP or FLINT", &EXACT);
}

fn run(bench: &Bench, baselines: &str, races: &[Race]) {
    header(baselines);
    for &(line, baseline) in races {
        let mut ours = inputs::job(bench, line);
        if !line.contains("--threads") {
            ours.words.push("--threads=1".to_owned());
        }
        let (program, arguments) = baseline.split_once(' ').unwrap();
        let theirs = match (program, arguments.strip_prefix("< ")) {
            ("loops.py", _) => {
                let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("baselines/loops.py");
                Job::new(&script, arguments).under(&[&python()])
            }
            ("flint", _) => Job::new(&bench.baseline(program, &["-lflint", "-lgmp"]), arguments),
            (_, None) => Job::new(&bench.baseline(program, &["-lgmp"]), arguments),
            (_, Some(input)) => Job::new(&bench.baseline(program, &["-lgmp"]), "")
                .reading(&bench.folder.join(input)),
        };
        bench.race(&format!("`{line}`"), &ours, &theirs);
    }
}

/// The interpreter itself, so that no version manager's start-up is timed.
fn python() -> String {
    let ask = Job::new(
        Path::new("python3"),
        "-c 'import sys; print(sys.executable)'",
    );
    ask.stdout().trim().to_owned()
}
