//! Peak memory: of one small query, and of large input in different layouts.

use crate::harness::{Bench, Job, seeded};

/// The pawn problem's classic limit.
const PAWN_LIMIT_MEGABYTES: f64 = 2.0;

pub fn run(bench: &Bench) {
    small_queries(bench);
    large_input(bench);
}

fn small_queries(bench: &Bench) {
    println!("| One query | Highest peak RSS of 20 runs |\n|---|--:|");
    let report = |work: &str, job: &Job| {
        assert_eq!(job.stdout(), "1617\n");
        let peak = (0..20).map(|_| bench.footprint(job).1).fold(0.0, f64::max);
        println!("| {work} | {peak:.2} MB |");
        peak
    };
    let input = bench.file("input", "8 6 0 4\n");
    let example = Job::new(&bench.static_pawn(), "").reading(&input);
    let peak = report("The example `p1002`, static build", &example);
    assert!(
        peak < PAWN_LIMIT_MEGABYTES,
        "the example is past the judge's limit"
    );
    for arguments in ["pawn 8 6 0 4", "judge p1002", "count 8 6 --knight 0,4"] {
        report(
            &format!("`latpath {arguments}`"),
            &bench.latpath(arguments).reading(&input),
        );
    }
}

fn large_input(bench: &Bench) {
    println!("\n| Input | File | Peak RSS |\n|---|--:|--:|");
    let report = |work: &str, arguments: &str, text: String| {
        let job = bench
            .latpath(arguments)
            .reading(&bench.file("input", &text));
        let (file, peak) = (text.len() as f64 / 1e6, bench.footprint(&job).1);
        println!("| {work} | {file:.0} MB | {peak:.0} MB |");
    };
    let rows = vec![format!("[{}]", ["0"; 5000].join(",")); 5000];
    for (layout, separator) in [("one line", ","), ("a line for each row", ",\n")] {
        let (work, matrix) = (
            format!("A 5000×5000 JSON grid, {layout}"),
            format!("[{}]", rows.join(separator)),
        );
        report(&work, "count --grid - --mod 1e9+7", matrix);
    }
    let mut random = seeded();
    let points: Vec<String> = (0..5_000_000)
        .map(|_| format!("{}, {}", random(1, 9999), random(1, 9999)))
        .collect();
    let arguments = "count 1e4 1e4 --blocks - --mod 1e9+7";
    report("5·10⁶ blocks, a line each", arguments, points.join("\n"));
    report(
        "5·10⁶ blocks, a Python list on one line",
        arguments,
        format!("[({})]", points.join("), (")),
    );
}
