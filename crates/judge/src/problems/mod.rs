//! The contest problems. Each is one file with its format, limits, generator, shrinking and faults,
//! and one line in [`ALL`]. Problems that differ only in their limits share a family's file.

mod binomial_queries;
mod cf559c;
mod cses1078;
mod cses1638;
mod dp_h;
mod dp_y;
mod hdu2067;
mod lc_binomial;
mod lc_binomial_prime;
mod lc_staircase;
mod p1002;
mod p3200;
mod wall_grid;
mod wall_list;
mod walls;

use crate::problem::Problem;

/// Every problem, in the order of the help.
pub static ALL: [&dyn Problem; 11] = [
    &p1002::Pawn,
    &hdu2067::Rabbit,
    &cses1638::PROBLEM,
    &cses1078::PROBLEM,
    &dp_h::PROBLEM,
    &dp_y::PROBLEM,
    &cf559c::PROBLEM,
    &p3200::Catalan,
    &lc_binomial::PROBLEM,
    &lc_binomial_prime::PROBLEM,
    &lc_staircase::Staircase,
];

/// The problem with this name or alias, in any case, and with or without `-`, `_` and spaces.
pub fn find(name: &str) -> Option<&'static dyn Problem> {
    let plain = |name: &str| name.replace(['-', '_', ' '], "").to_ascii_lowercase();
    ALL.into_iter().find(|problem| {
        let title = problem.title();
        let mut names = title.aliases.iter().chain([&title.name]);
        names.any(|known| plain(known) == plain(name))
    })
}
