//! Questions with a promised time, and one for each cost constant, each run once on one thread under a
//! 1 GiB cap on address space.

use crate::harness::{Bench, duration};
use crate::{estimate, inputs};

const MOTZKIN: &str = "--steps 'U=1,1 H=1,0 D=1,-1' --keep y>=0";
const FIVE: &str = "--steps '1,0 0,1 1,1 1,2 2,1'";

/// Each command line, and the seconds that it may take.
const PROMISED: [(&str, u64); 75] = [
    (
        "count 9e17 9e17 --steps '1,2 2,1' --blocks DIAGONAL_100_9e17 --mod 110119",
        1,
    ),
    ("count 2e5 2e5 --keep 3y<=2x+2e5 --mod 998244353", 1),
    (
        "count 2e5 2e5 --keep -3e4<2x-3y+1e5<1e5+1 --to 2e5,15e4 --mod 1e9+7",
        1,
    ),
    ("count 2e5 4e5 --keep y<=2x --mod 1e9+7", 1),
    ("count 1e6 1e6 --block 3e5..5e5,4e5..6e5 --mod 1e9+7", 1),
    (
        "count 1e6 1e6 --block 3e5..5e5,4e5..6e5 --blocks SCATTERED_5_1e6 --mod 1e9+7",
        1,
    ),
    ("count --to ..,.. --length 1e18 --mod 1e9+7", 1),
    ("count 1e5 1e5 --weight D 49 --weight R 51", 1),
    ("count 6e5 4e5 --avoid 'at x<=y' --mod 1e9+7", 1),
    (
        "count --steps '0,1 0,-1' --keep y>=0 --to 0,0 --length 1e7 --mod 1e9+7",
        1,
    ),
    (
        "count 7 7 --steps '1,2 2,1 -1,2 -2,1 1,-2 2,-1 -1,-2 -2,-1' --length 1e18 --mod 1e9+7",
        1,
    ),
    ("count MOTZKIN --to 1e6,0 --complement --mod 1e9+7", 1),
    (
        "count MOTZKIN --keep y<=3 --to n,0 --for 0..3e6 --mod 1e9+7",
        60,
    ),
    ("count 1e6 1e6 --to 3e5..,4e5.. --mod 1e9+7", 1),
    ("count 1e6 1e6 VIAS_100_1e6 --mod 1e9+7", 1),
    ("count 1e6 1e6 --disjoint PAIRS_100_1e6 --mod 998244353", 1),
    (
        "count 1e6 1e6 --disjoint PAIRS_100_1e6 --mod 999999999999",
        1,
    ),
    (
        "count --grid GRID_3000_5 --disjoint PAIRS_2_2999 --mod 1e9+7",
        1,
    ),
    ("count 1000 1000 --disjoint PAIRS_10_1000", 1),
    (
        "count --steps '-1,0 0,-1 1,1' --keep x>=0,y>=0 --to 0,0 --length 3n --for 0..100",
        1,
    ),
    (
        "count --steps '-1,0 1,0 1,1 -1,-1' --keep x>=0,y>=0 --to 0,0 --length 2n --for 0..100",
        1,
    ),
    ("count 0..1000 n --band 0.. --avoid DDRDRR", 1),
    ("count MOTZKIN --to n,0 --weight UHUDHD 3 --for 0..1000", 1),
    (
        "count MOTZKIN --to n,0 --total 'UHUDHD at y%2=1' --for 0..1000",
        1,
    ),
    (
        "count 2000 2000 --diagonal-steps --weight DD|RR|XX 2 --mod 1e9+7",
        1,
    ),
    ("count 1e6 1e6 1e6", 1),
    // It has as many digits as the cube.
    ("count 2377444 2377444", 1),
    ("count 1e6 1e6 1e6 --blocks CUBE_100_1e6 --mod 1e9+7", 1),
    ("count 15e5 15e5 --blocks SCATTERED_100_15e5 --mod 1e9+7", 1),
    ("count 0..100 n n --keep x>=y>=z", 1),
    ("count 0..100 n n n --keep x>=y>=z>=w", 1),
    ("count 0..20 n n n n --diagonal-steps", 1),
    ("count 0..100 n n --steps '1,0,0* 0,1,0* 0,0,1*'", 1),
    ("count 2000 2000 --steps '1,0* 0,1* 1,1*' --mod 1e9+7", 1),
    ("count 2e4 2e4 --steps '1,0* 0,1* 1,1*' --mod 1e9+7", 2),
    ("count lukasiewicz 0..1000", 1),
    ("count 300 300 --by area", 3),
    ("count 300 300 --where area ..40000", 3),
    ("count 1e7 1e7 --weight area 3 --mod 1e9+7", 2),
    ("count 1e7 1e7 --weight area 15311432 --mod 998244353", 2),
    ("count 2000 2000 --by turns", 1),
    ("count 1e18 1e18 --band 0..3 --mod 1e9+7", 5),
    ("count 1e18 1e18 --band 0..999 --mod 2^64-1", 5),
    (
        "count 1e18 1e18 --band 0..999 --diagonal-steps --mod 2^64-1",
        5,
    ),
    (
        "count 1e18 1e18 --band -37..37 --blocks DIAGONAL_30_1e18 --mod 1e9+7",
        5,
    ),
    (
        "count 1e18 1e18 --band -37..37 FIVE --blocks DIAGONAL_30_1e18 --mod 2^64-1",
        5,
    ),
    ("count 5e17 5e17 --mod 2^30", 5),
    ("rabbit 1e18 --mod 1e18", 5),
    ("pawn 1e18 1e18 4e17 5e17 --mod 3^40", 5),
    ("pawn 1e18 1e18 4e17 5e17 --mod 99991^3", 5),
    ("pawn 1e18 1e18 4e17 5e17 --mod 9999999967", 5),
    ("pawn 5e11 5e11 2e11 3e11 --mod 2^61-1", 60),
    ("count 1e8 1e8 --diagonal-steps --mod 998244353", 5),
    ("count 0..1e6 n --diagonal-steps --mod 1e9+7", 5),
    ("count MOTZKIN --to n,0 --for 0..1e4", 5),
    ("count 0..1e4 n --diagonal-steps --band 0..", 5),
    ("rabbit 1e8..100000100 --mod 1e9+7", 5),
    ("count 2e8 0..1e5 --mod 1e9+7", 5),
    ("count 1e18 0..1e6 --mod 1e9+7", 5),
    ("rabbit 1..7e7 --mod 1e9+7", 60),
    (
        "count --blocks SCATTERED_1e5_1900 --mod 1e9+7 < SIZES_1e6_2000",
        5,
    ),
    ("paths 4000 4000 --block 5,5 --limit 1", 5),
    ("paths 1e6 1e6 --block 5,5 --limit 1", 5),
    ("paths 1e5 1e5 --band -1.. --sample 1 --seed 1", 5),
    ("count 1e18 1e18 --block 1,0 --block 0,1", 5),
    (
        "count 1e18 1e18 --block 1,0 --block 0,1 FIVE --block 1..2,1..2",
        5,
    ),
    (
        "chance --steps '1 -1' --odds A=0.49 --from 5e4 --stop x=0 --stop x=1e5 --to 1e5",
        1,
    ),
    (
        "chance --steps '1 -1' --odds A=0.49 --from 5e4 --stop x=0 --stop x=1e5 --to 1e5 --mod 998244353",
        1,
    ),
    (
        "chance 51 51 --steps '1,0 -1,0 0,1 0,-1' --from 20,25 --stop x=51 --keep x>0,0<y<51",
        1,
    ),
    (
        "chance 51 51 --steps '1,0 -1,0 0,1 0,-1' --from 20,25 --stop x=51 --keep x>0,0<y<51 --mod 998244353",
        1,
    ),
    ("count dyck 1000 --by height", 1),
    (
        "count dyck 1000 --by height --avoid UDDU --mod 998244353",
        1,
    ),
    ("count dyck 100 --by UD --by 'at y=0'", 1),
    ("count dyck 1e5 --by UD --mod 998244353", 1),
    ("count 1e5 1e5 --total area", 1),
];

/// The work that the library's cost constants name, where no other row has it.
const CALIBRATING: [&str; 22] = [
    "count --steps 'U=1,1 H=1,0 D=1,-1' --keep 0<=y<=3 --to 1e6,0 --via 9,0 --avoid 'at x%1=1' --mod 7",
    "count --steps 'U=1,1 H=1,0 D=1,-1' --keep 0<=y<=3 --to 3e4,0 --via 9,0 --avoid 'at x%1=1'",
    "count 1500 1500 --avoid 'at x%3=1,y%3=1' --mod 1e9+7",
    "count 600 600 --by DDR --values 0..1 --mod 1e9+7",
    "count 2e4 2e4 --avoid 'at x%1=1' --mod 1e9+7",
    "count 2e4 2e4 --avoid 'at x%1=1' --mod 2^61-1",
    "count 0..300 n --band 0.. --weight DR 1e12",
    "count 1000 1000 --disjoint PAIRS_20_1000",
    "count 1e5 1e5 --disjoint PAIRS_400_1e5 --mod 2^61-1",
    "count 9 9 --by turns --values 0..3e6",
    "count 1..3e5 n --block 1,1 --mod 1e9+7",
    "count 0..2000 0..2000 --block 1,1 --mod 1e9+7",
    "count 0..700 0..700 --block 1,1",
    "count 0..500 0..500 FIVE --mod 1e9+7",
    "count 5000 5000 --avoid 'at x%1=1'",
    "count 1e7 1e7 --band 0..10",
    "count 1e6 1e6 --diagonal-steps",
    "count octant 0..250 --steps '-1,0,1 -1,1,0 0,0,1 1,-1,1 1,1,-1' --mod 7",
    "count 60 60 --steps '1,0* 0,1* 1,1*' --by A --mod 7",
    "paths 1e5 1e5 --nth 1",
    "paths 1e7 1e7 --limit 1",
    "paths 1000 1000 --block 5,5 --nth 1",
];

pub fn promised(bench: &Bench) {
    run(bench, PROMISED.map(|(line, seconds)| (line, Some(seconds))));
}

pub fn calibrating(bench: &Bench) {
    run(bench, CALIBRATING.map(|line| (line, None)));
}

fn run(bench: &Bench, rows: impl IntoIterator<Item = (&'static str, Option<u64>)>) {
    println!("| Query | Method | Promise | Time | Memory | Estimate |\n|---|---|--:|--:|--:|--:|");
    for (line, promise) in rows {
        let mut job = inputs::job(
            bench,
            &line.replace("MOTZKIN", MOTZKIN).replace("FIVE", FIVE),
        );
        job.words.push("--threads=1".to_owned());
        // Queries on stdin would each be explained, and so never looked up.
        job.words
            .extend((!line.contains(" < ")).then(|| "--explain".to_owned()));
        let (seconds, megabytes, explanation) =
            bench.footprint(&job.under(&["sh", "-c", "ulimit -v 1048576 && exec \"$@\"", "sh"]));
        let (method, estimate) =
            estimate::review(&explanation, line.contains("--limit"), seconds, megabytes);
        let promise = promise.map_or(String::new(), |most| match seconds <= most as f64 {
            true => format!("{most} s"),
            false => format!("**missed {most} s**"),
        });
        let (line, time) = (line.replace('|', "\\|"), duration(seconds));
        println!("| `{line}` | {method} | {promise} | {time} | {megabytes:.0} MB | {estimate} |");
    }
}
