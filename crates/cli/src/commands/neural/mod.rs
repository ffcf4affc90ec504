mod classic;
mod report;
mod task;
mod written;

use std::sync::LazyLock;

use anyhow::Result;
use clap::Args;
use nonet_neural::{Mode, Model, ModelError};

use crate::args::PuzzleArgs;
use crate::batch::{Status, for_each_item};
use report::Played;
use task::{Task, TaskReader};

macro_rules! built_in {
    ($problem:literal) => {
        LazyLock::new(|| {
            Model::new(
                model!(concat!($problem, "-rules.onnx")),
                model!(concat!($problem, "-guess.onnx")),
            )
        })
    };
}

static SUDOKU: LazyLock<Result<Model, ModelError>> = built_in!("sudoku");
static SAT: LazyLock<Result<Model, ModelError>> = built_in!("sat");

#[derive(Args)]
pub struct NeuralArgs {
    /// Let a verifier overrule illegal tokens and catch missed dead ends, and count how often it does
    #[arg(long)]
    verify: bool,
    /// Print every token, with its probability
    #[arg(long)]
    trace: bool,
    /// Read 1-in-3 SAT clauses; a "p cnf" header implies this
    #[arg(long)]
    sat: bool,
    #[command(flatten)]
    puzzles: PuzzleArgs,
}

pub fn run(args: &NeuralArgs) -> Result<Status> {
    let mode = if args.verify { Mode::Verified } else { Mode::Unaided };
    let report = |task: &Task| match task {
        Task::Sudoku(puzzle) => Played::new(&SUDOKU, puzzle, mode, args.trace),
        Task::Sat(instance) => Played::new(&SAT, instance, mode, args.trace),
    };
    for_each_item(&args.puzzles, || TaskReader::new(args.sat), report)
}
