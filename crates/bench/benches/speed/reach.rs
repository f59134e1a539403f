//! The largest promised boards under a 2 GiB cap on address space, and a tenth of each.

use crate::estimate;
use crate::harness::{Bench, duration, seeded};

/// A query for the size `{n}`, its largest size, and how many blocked points it has there.
type Row = (&'static str, u64, u64);

const DIRECTED: [Row; 10] = [
    ("count motzkin {n} --mod 1e9+7", 1_000_000, 0),
    (
        "count motzkin {n} --to {n},1 --weight H 2 --mod 1e9",
        1_000_000,
        0,
    ),
    ("count motzkin {n} --to {n},1 --mod 2^64-1", 1_000_000, 0),
    ("count motzkin {n} --to {n},1 --weight H 2", 1_000_000, 0),
    (
        "count --steps '1,2 1,1 1,-1 1,-2' --to {n},0 --mod 1e9+7",
        1_000_000,
        0,
    ),
    (
        "count --steps '1,2 1,1 1,-1 1,-2' --keep y>=0 --to {n},0 --mod 1e9+7",
        1_000_000,
        0,
    ),
    (
        "count --steps '1,2 1,-3' --keep y>=0 --to {n},0 --mod 1e9+7",
        1_000_000,
        0,
    ),
    (
        "count dyck 0..{n} --avoid UDDU --mod 998244353",
        1_000_000,
        0,
    ),
    (
        "count motzkin 0..{n} --to n,.. --avoid UU --mod 1e9+7",
        100_000,
        0,
    ),
    ("count motzkin 1e18 --keep y<={n} --mod 1e9+7", 3000, 0),
];

const ROWS: [Row; 24] = [
    ("count {n} {n}", 100_000_000, 0),
    ("rabbit {n}", 100_000_000, 0),
    ("pawn {n} {n} 4e6 5e6", 100_000_000, 0),
    ("pawn 1e18 {n} 5e17 500", 10_000, 0),
    (
        "count {n} {n} --no-cross --diagonal-steps --bounds BOUNDS",
        2000,
        1000,
    ),
    ("count {n} {n}", 100_000, 30),
    (
        "count {n} {n} --no-cross --diagonal-steps --bounds BOUNDS --mod 2^64-1",
        10_000,
        1000,
    ),
    ("count {n} {n} --bounds BOUNDS --mod 1e9", 10_000, 1000),
    (
        "count {n} {n} --band -999.. --mod 18446743979220271189",
        100_000_000,
        0,
    ),
    ("rabbit {n} --mod 2^64-59", 100_000_000, 0),
    ("count {n} {n} --mod 2^63", 1_000_000, 30),
    (
        "count {n} {n} --mod 99999640000243",
        1_000_000_000_000_000_000,
        1000,
    ),
    (
        "count {n} {n} --band -9.. --mod 614889782588491410",
        1_000_000_000_000_000_000,
        1000,
    ),
    ("count {n} {n} --mod 1e9+7", 10_000_000, 10_000),
    ("count {n} {n} --band -9.. --mod 2^61-1", 10_000_000, 10_000),
    ("count {n} {n} --band -2..3 --mod 2^61-1", 10_000_000, 0),
    ("count {n} {n} --diagonal-steps --mod 2^61-1", 10_000_000, 0),
    ("count {n} {n} --bounds BOUNDS --mod 998244353", 200_000, 0),
    ("count {n} {n} --bounds BOUNDS --mod 2^31-1", 200_000, 0),
    ("rabbit 0..{n}", 20_000, 0),
    ("paths {n} {n} --diagonal-steps --sample 10", 1000, 100),
    (
        "paths {n} {n} --no-cross --diagonal-steps --bounds BOUNDS --nth 1e50",
        1000,
        100,
    ),
    ("paths {n} {n} --sample 1", 500_000, 0),
    ("paths {n} {n} --no-cross --sample 1", 500_000, 0),
];

pub fn run(bench: &Bench) {
    measure(bench, &ROWS);
}

pub fn directed(bench: &Bench) {
    measure(bench, &DIRECTED);
}

fn measure(bench: &Bench, rows: &[Row]) {
    println!("| Query | n | Blocks | Method | Estimate | Time | Memory | Time over a tenth's |");
    println!("|---|--:|--:|---|--:|--:|--:|--:|");
    for &(query, n, blocks) in rows {
        let measure = |n: u64, blocks: u64| {
            let mut job = bench.latpath(&query.replace("{n}", &n.to_string()));
            job.words.push("--explain".to_owned());
            if let Some(word) = job.words.iter_mut().find(|word| *word == "BOUNDS") {
                let rows: String = (0..=n)
                    .map(|x| format!("{} {}\n", x.saturating_sub(n / 2), x / 2 * 2 + n / 3))
                    .collect();
                *word = bench.file("bounds", &rows).display().to_string();
            }
            if blocks > 0 {
                let list = bench.file("blocks", &chain(n, blocks));
                job.words
                    .extend(["--blocks".to_owned(), list.display().to_string()]);
            }
            bench.footprint(&job.under(&["sh", "-c", "ulimit -v 2097152 && exec \"$@\"", "sh"]))
        };
        let (seconds, megabytes, explanation) = measure(n, blocks);
        let is_drawn_directly = query.ends_with("--sample 1");
        let (method, estimate) =
            estimate::review(&explanation, is_drawn_directly, seconds, megabytes);
        let growth = seconds / measure(n / 10, blocks / 10).0;
        let (query, time) = (query.replace("{n}", "n"), duration(seconds));
        println!(
            "| `{query}` | {n:e} | {blocks} | {method} | {estimate} | {time} | {megabytes:.0} MB | {growth:.0}× |"
        );
    }
}

/// Points below the diagonal that one path can visit, which is the most work for their number.
fn chain(n: u64, count: u64) -> String {
    let mut random = seeded();
    let mut rising = || {
        let mut values: Vec<u64> = (0..count).map(|_| random(5, n - 5)).collect();
        values.sort_unstable();
        values
    };
    let points = rising().into_iter().zip(rising());
    points
        .map(|(a, b)| format!("{} {}\n", a.max(b), a.min(b)))
        .collect()
}
