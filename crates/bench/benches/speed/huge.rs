//! Huge exact counts beside GMP.

use latpath::{Board, Options};

use crate::harness::{Bench, Job, alternate, best_seconds, duration, header, row};
use crate::plot;

pub fn run(bench: &Bench) {
    let program = bench.baseline("gmp", &["-lgmp"]);
    let gmp = |mode: &str, n: u64, m: u64| Job::new(&program, &format!("{mode} {n} {m}"));
    let gmp_seconds = |mode, n| gmp(mode, n, n).stdout().trim().parse::<f64>().unwrap();
    let one_thread = Options::new().threads(1);
    let plan = |n| Board::new(n, n).plan(&one_thread).unwrap();

    header("GMP");
    // The three odd sizes put the top product just past a power of two.
    let rabbits = [
        (1_000_000, 1),
        (1_960_001, 1),
        (3_920_003, 1),
        (7_840_007, 1),
        (10_000_000, 1),
    ];
    for (n, threads) in rabbits
        .into_iter()
        .chain([(10_000_000, 2), (100_000_000, 1)])
    {
        let arguments = format!("rabbit {n} --threads {threads}");
        bench.race(
            &format!("`{arguments}`"),
            &bench.latpath(&arguments),
            &gmp("rabbit", n, n),
        );
    }
    for (n, m) in [(9_000_000, 1_000_000), (2_000_000, 8_000_000)] {
        let arguments = format!("count {n} {m} --threads 1");
        bench.race(
            &format!("`{arguments}`"),
            &bench.latpath(&arguments),
            &gmp("count", n, m),
        );
    }
    let n = 10_000_000;
    let times = alternate(
        || best_seconds(|| plan(n).count()),
        || gmp_seconds("time-binary", n),
    );
    row(
        "`count()` to a `BigUint`, n = m = 10⁷, in process, one thread",
        times,
    );

    let mut ratios = Vec::new();
    for n in (12..=28).map(|quarters| 10f64.powf(f64::from(quarters) / 4.0).round() as u64) {
        assert!(
            plan(n).count_decimal().unwrap() == gmp("count", n, n).stdout().trim(),
            "digits differ at {n}"
        );
        let times = alternate(
            || best_seconds(|| plan(n).count_decimal()),
            || gmp_seconds("time-decimal", n),
        );
        if n == 10u64.pow(n.ilog10()) {
            row(
                &format!("`count_decimal()`, n = m = {n}, in process, one thread"),
                times,
            );
        }
        ratios.push((n as f64, times[1] / times[0]));
    }
    let (n, lowest) = ratios.iter().min_by(|a, b| a.1.total_cmp(&b.1)).unwrap();
    let plot = bench.file("gmp-ratio.svg", &plot::ratio_against_n(&ratios));
    println!(
        "\nThe lowest ratio is {lowest:.2}×, at n = {n}. The plot is {}.",
        plot.display()
    );

    let [pawn, plain] =
        ["pawn 1e7 1e7 5e6 4e6", "count 1e7 1e7"].map(|arguments| bench.latpath(arguments));
    let [pawn, plain] = alternate(|| bench.seconds(&pawn), || bench.seconds(&plain));
    println!(
        "`pawn 1e7 1e7 5e6 4e6` takes {}, {:.1}× the time of `count 1e7 1e7`.",
        duration(pawn),
        pawn / plain
    );

    println!("\n| Peak memory, every core | latpath | GMP |\n|---|--:|--:|");
    for n in [10_000_000, 100_000_000] {
        let jobs = [bench.latpath(&format!("rabbit {n}")), gmp("rabbit", n, n)];
        let [ours, theirs] = jobs.map(|job| bench.footprint(&job).1);
        println!("| `rabbit {n}` | {ours:.0} MB | {theirs:.0} MB |");
    }
}
