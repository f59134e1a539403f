//! Speed beside baselines measured in the same run, as Markdown tables.
//!
//! `cargo bench -p latpath-bench -- [SECTION]...`. It needs gcc, GNU time, python3, FriCAS, and the headers of
//! GMP and FLINT.

mod boards;
mod classic;
mod estimate;
mod formulas;
mod harness;
mod huge;
mod inputs;
mod memory;
mod peer;
mod plot;
mod questions;
mod races;
mod reach;

use harness::Bench;

type Section = (&'static str, fn(&Bench));

fn main() {
    let sections: [Section; 13] = [
        ("classic", classic::run),
        ("memory", memory::run),
        ("huge", huge::run),
        ("peer", peer::run),
        ("boards", boards::run),
        ("rules", races::rules),
        ("exact", races::exact),
        ("space", races::space),
        ("formulas", formulas::run),
        ("directed", reach::directed),
        ("reach", reach::run),
        ("promised", questions::promised),
        ("calibrating", questions::calibrating),
    ];
    let wanted: Vec<String> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'))
        .collect();
    for name in &wanted {
        assert!(
            sections.iter().any(|(known, _)| known == name),
            "no section is called {name}"
        );
    }
    let bench = Bench::new();
    for (name, run) in sections {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            println!("\n## {name}\n");
            run(&bench);
        }
    }
}
