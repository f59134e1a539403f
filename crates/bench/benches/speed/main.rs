//! Speed beside baselines measured in the same run, as Markdown tables.
//!
//! `cargo bench -p latpath-bench -- [classic] [memory] [huge] [boards] [reach]`. It needs gcc and
//! GNU time, and `huge` needs GMP's headers.

mod boards;
mod classic;
mod harness;
mod huge;
mod memory;
mod plot;
mod reach;

use harness::Bench;

type Section = (&'static str, fn(&Bench));

fn main() {
    let sections: [Section; 5] = [
        ("classic", classic::run),
        ("memory", memory::run),
        ("huge", huge::run),
        ("boards", boards::run),
        ("reach", reach::run),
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
