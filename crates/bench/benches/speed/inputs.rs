//! The files that rows of the benchmark name in capitals.

use crate::harness::{Bench, Job, seeded};

/// A command line, with a fresh file in place of each word that names one, and stdin after a `<`.
pub fn job(bench: &Bench, line: &str) -> Job {
    let (line, stdin) = line.split_once(" < ").unwrap_or((line, ""));
    let mut job = bench.latpath(line);
    for word in &mut job.words {
        if let Some(text) = contents(word) {
            *word = bench.file(word, &text).display().to_string();
        } else if word == "FIBONACCI" {
            *word = fibonacci_steps(10_000);
        }
    }
    if let Some(index) = job.words.iter().position(|word| word.starts_with("PAIRS_")) {
        let [count, side] = numbers(&job.words.remove(index));
        for path in 0..count {
            let (start, target) = (
                (path, count - 1 - path),
                (side + 1 + path - count, side - path),
            );
            job.words.extend([
                format!("--from={},{}", start.0, start.1),
                format!("--to={},{}", target.0, target.1),
            ]);
        }
    }
    if let Some(index) = job.words.iter().position(|word| word.starts_with("VIAS_")) {
        let [count, side] = numbers(&job.words.remove(index));
        job.words.extend((1..=count).map(|via| {
            format!(
                "--via={},{}",
                side / (count + 1) * via,
                side / (count + 2) * via
            )
        }));
    }
    match contents(stdin) {
        Some(text) => job.reading(&bench.file(stdin, &text)),
        None => job,
    }
}

/// Those of Project Euler 662 that fit a square: each is as long as a Fibonacci number.
fn fibonacci_steps(side: u64) -> String {
    let lengths = std::iter::successors(Some((1u64, 2)), |&(length, next)| {
        Some((next, length + next))
    });
    let mut steps = String::new();
    for (length, _) in lengths.take_while(|&(length, _)| length <= 2 * side) {
        for down in 0..=length.min(side) {
            let right = (length * length - down * down).isqrt();
            if right <= side && down * down + right * right == length * length {
                steps += &format!("{down},{right} ");
            }
        }
    }
    steps
}

/// The two numbers in a word such as `GRID_4000_5`.
fn numbers(word: &str) -> [u64; 2] {
    let parts = word
        .split('_')
        .skip(1)
        .map(|part| part.parse::<f64>().unwrap() as u64);
    Vec::from_iter(parts).try_into().unwrap()
}

fn contents(word: &str) -> Option<String> {
    let (kind, _) = word
        .split_once('_')
        .filter(|_| word.starts_with(char::is_uppercase))?;
    let ([count, size], mut random) = (numbers(word), seeded());
    Some(match kind {
        // A square of `count` rows with `size` per cent of walls, which spare the corners.
        "GRID" => {
            let mut text = format!("{count} {count}\n");
            for x in 0..count {
                let cell = |y| {
                    if (9..2 * count - 10).contains(&(x + y)) && random(1, 100) <= size {
                        '#'
                    } else {
                        '.'
                    }
                };
                text.extend((0..count).map(cell).chain(['\n']));
            }
            text
        }
        // Points on the diagonal, each of which reaches the next.
        "DIAGONAL" => (1..=count)
            .map(|index| format!("{0} {0}\n", size / (count + 1) / 3 * 3 * index))
            .collect(),
        "SCATTERED" => (0..count)
            .map(|_| format!("{} {}\n", random(9, size), random(9, size)))
            .collect(),
        "CUBE" => (0..count)
            .map(|_| {
                format!(
                    "{} {} {}\n",
                    random(9, size),
                    random(9, size),
                    random(9, size)
                )
            })
            .collect(),
        "SIZES" => (0..count)
            .map(|_| {
                format!(
                    "{} {}\n",
                    random(size - 100, size),
                    random(size - 100, size)
                )
            })
            .collect(),
        _ => return None,
    })
}
