//! Reads the plainest command lines without clap, whose code and heap would take a fifth of the
//! pawn problem's classic limit of 2 MB. Anything else, and every error, is left to clap.

use crate::args::{Command, CountArgs, JudgeArgs, PawnArgs, RabbitArgs};
use crate::problems;

pub fn parse(words: &[String]) -> Option<Command> {
    let (command, values) = words.split_first()?;
    if values
        .iter()
        .any(|value| value.is_empty() || value.starts_with('-'))
    {
        return None;
    }
    let [n, m, x, y] = [0, 1, 2, 3].map(|index| values.get(index).cloned());
    Some(match (command.as_str(), values.len()) {
        ("pawn", 0 | 4) => Command::Pawn(PawnArgs {
            n,
            m,
            x,
            y,
            ..Default::default()
        }),
        ("rabbit", _) => Command::Rabbit(RabbitArgs {
            sizes: values.to_vec(),
            ..Default::default()
        }),
        ("count", 0 | 2) => Command::Count(CountArgs {
            n,
            m,
            ..Default::default()
        }),
        ("judge", 1 | 2) => Command::Judge(JudgeArgs {
            problem: problems::ALL
                .into_iter()
                .find(|problem| problem.title().name == values[0])?,
            file: values.get(1).map_or("-", String::as_str).into(),
            counting: Default::default(),
        }),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;
    use crate::args::Cli;

    #[test]
    fn agrees_with_clap() {
        let lines = [
            "pawn",
            "pawn 8 6 0 4",
            "rabbit",
            "rabbit 1 2..5",
            "count",
            "count 3 n",
            "judge p1002",
            "judge dp-h in",
        ];
        for line in lines {
            let words: Vec<String> = line.split(' ').map(str::to_owned).collect();
            let full = Cli::parse_from(["latpath"].into_iter().chain(line.split(' ')));
            assert_eq!(
                format!("{:?}", parse(&words).unwrap()),
                format!("{:?}", full.command)
            );
        }
    }
}
