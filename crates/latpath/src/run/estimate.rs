//! Puts estimates into words.

use latpath_arith::Cost;

/// Such as "about 3 seconds and 20 MiB".
pub fn describe(cost: Cost) -> String {
    format!("about {} and {}", time(cost.nanos), memory(cost.bytes))
}

pub fn time(nanos: f64) -> String {
    let units = [
        (1e3, "µs"),
        (1e6, "ms"),
        (1e9, "s"),
        (6e10, "min"),
        (3.6e12, "hours"),
        (8.64e13, "days"),
        (3.156e16, "years"),
    ];
    in_units(nanos, &units)
}

pub fn memory(bytes: f64) -> String {
    let names = ["KiB", "MiB", "GiB", "TiB", "PiB", "EiB"];
    let units: Vec<_> = (1..).map(|power| 1024f64.powi(power)).zip(names).collect();
    in_units(bytes, &units)
}

/// Uses the largest unit of which there are at least two.
fn in_units(amount: f64, units: &[(f64, &str)]) -> String {
    let fitting = units.iter().rfind(|(size, _)| amount >= 2.0 * size);
    let (size, name) = fitting.unwrap_or(&units[0]);
    match (amount / size).max(1.0) {
        count if count < 1e4 => format!("{count:.0} {name}"),
        count => format!("{count:.0e} {name}"),
    }
}
