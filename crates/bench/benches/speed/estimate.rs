//! Holds a plan's estimate against what it took.

/// An estimate is reported if it is off by more than this factor.
const TOLERANCE: f64 = 4.0;

/// Below these, start-up and reading the input hide the plan's own share.
const FLOOR_SECONDS: f64 = 0.03;
const FLOOR_MEGABYTES: f64 = 8.0;

const UNITS: [(&str, f64); 8] = [
    ("µs", 1e-6),
    ("ms", 1e-3),
    ("s", 1.0),
    ("min", 60.0),
    ("KiB", 1024.0 / 1e6),
    ("MiB", 1024.0 * 1024.0 / 1e6),
    ("GiB", 1024.0 * 1024.0 * 1024.0 / 1e6),
    ("hours", 3600.0),
];

/// The method that `--explain` names, and its estimate with what is off in it.
pub fn review(
    explanation: &str,
    needs_no_rank: bool,
    seconds: f64,
    megabytes: f64,
) -> (String, String) {
    let Some((method, _)) = explanation.split_once(':') else {
        return Default::default();
    };
    // `paths` estimates a listed path first, and then a rank.
    let mut estimates = explanation.split("about ").skip(1);
    let estimate = if needs_no_rank {
        estimates.next()
    } else {
        estimates.last()
    };
    let (estimate, _) = estimate.unwrap().split_once([')', ';']).unwrap();
    let (time, memory) = estimate.split_once(" and ").unwrap();
    let mut text = estimate.to_owned();
    for (name, said, measured, floor) in [
        ("time", time, seconds, FLOOR_SECONDS),
        ("memory", memory, megabytes, FLOOR_MEGABYTES),
    ] {
        let (amount, unit) = said.split_once(' ').unwrap();
        let (_, size) = UNITS.iter().find(|(known, _)| *known == unit).unwrap();
        let ratio = measured.max(floor) / (amount.parse::<f64>().unwrap() * size).max(floor);
        if ratio.max(1.0 / ratio) > TOLERANCE {
            text += &format!(", **{name} off by {:.0}×**", ratio.max(1.0 / ratio));
        }
    }
    (method.to_owned(), text)
}
