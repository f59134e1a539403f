//! Huge exact counts beside FLINT 3, the fastest peer. `FLINT3` names the prefix of a static build of it.

use crate::harness::{Bench, Job, header};

pub fn run(bench: &Bench) {
    let Ok(prefix) = std::env::var("FLINT3") else {
        return println!("Skipped, since FLINT3 is not set.");
    };
    let (headers, library) = (
        format!("-I{prefix}/include"),
        format!("{prefix}/lib/libflint.a"),
    );
    let flags = [&headers, &library, "-lmpfr", "-lgmp", "-lm", "-lpthread"];
    let program = bench.baseline("flint3", &flags);
    header("FLINT 3");
    for (n, threads, cap) in [
        (1_000_000, 1, ""),
        (10_000_000, 1, ""),
        (10_000_000, 1, "avx2"),
        (10_000_000, 2, ""),
        (100_000_000, 1, ""),
    ] {
        let (arguments, variable) = (
            format!("rabbit {n} --threads {threads}"),
            format!("LATPATH_SIMD={cap}"),
        );
        let (ours, theirs) = (
            bench.latpath(&arguments),
            Job::new(&program, &format!("{n} {threads}")),
        );
        match cap {
            "" => bench.race(&format!("`{arguments}`"), &ours, &theirs),
            _ => bench.race(
                &format!("`{variable} {arguments}`"),
                &ours.under(&["env", &variable]),
                &theirs,
            ),
        }
    }
}
