//! Runs the commands. `check` is large enough for a folder of its own.

mod count;
mod generate;
mod paths;
mod pawn;
mod rabbit;
mod show;

use crate::args::{self, Command, CostArgs, JudgeArgs};
use crate::counter::Counter;
use crate::failure::Outcome;
use crate::input::{Lines, Tokens};
use crate::output::Output;
use crate::{check, problems};

pub fn run(command: Command) -> Outcome {
    let to = |cost: &CostArgs, job: &dyn Fn(&Output) -> Outcome| {
        Output::write_to(cost.output.as_deref(), job)
    };
    match &command {
        Command::Pawn(args) => to(&args.counting.cost, &|output| pawn::run(args, output)),
        Command::Rabbit(args) => to(&args.counting.cost, &|output| rabbit::run(args, output)),
        Command::Count(args) => to(&args.counting.cost, &|output| count::run(args, output)),
        Command::Judge(args) => to(&args.counting.cost, &|output| judge(args, output)),
        Command::Show(args) => show::run(args),
        Command::Paths(args) => to(&args.cost, &|output| paths::run(args, output)),
        Command::Check(args) => check::run(args),
        Command::Gen(args) => generate::run(args),
        Command::Completions { shell } => Output::write_to(None, |output| {
            // clap_complete panics on a failed write, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut args::definition(), "latpath", &mut script);
            output.text(&String::from_utf8_lossy(&script))
        }),
    }
}

fn judge(args: &JudgeArgs, output: &Output) -> Outcome {
    let counter = Counter::new(&args.counting)?;
    problems::check_takes_modulus(args.problem, counter.modulus.is_some())?;
    let mut tokens = Tokens::new(Lines::open(&args.file)?.flushing(output));
    args.problem.answer(&mut tokens, &counter, output)?;
    tokens.finish()
}
