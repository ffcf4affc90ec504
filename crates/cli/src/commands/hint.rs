use anyhow::{Context, Result};
use clap::Args;
use nonet_formats::Reader;
use nonet_report::{Hinted, Progress};

use super::steps::StepsArgs;
use crate::batch::{Status, answer_each};

#[derive(Args)]
pub struct HintArgs {
    /// The player's grid, one character a cell, with . or 0 for an empty one
    #[arg(long, value_name = "CELLS")]
    digits: Option<String>,
    /// Candidates already ruled out, as in 0:5,12:3; a cell is row × size + column, from 0
    #[arg(long, value_name = "CELL:DIGIT", value_delimiter = ',', value_parser = parse_candidate)]
    ruled_out: Vec<(usize, u8)>,
    #[command(flatten)]
    steps: StepsArgs,
}

pub fn run(args: &HintArgs) -> Result<Status> {
    args.steps.language.activate();
    let mut progress = Progress::default();
    (progress.digits, progress.ruled_out) = (args.digits.clone(), args.ruled_out.clone());
    answer_each(&args.steps.puzzles, Reader::default, |entry| {
        let hint = Hinted::of(entry, &progress, !args.steps.no_uniqueness);
        hint.map_err(|error| (entry.line, error.to_string()))
    })
}

fn parse_candidate(text: &str) -> Result<(usize, u8)> {
    let read =
        |(cell, digit): (&str, &str)| cell.trim().parse().ok().zip(digit.trim().parse().ok());
    text.split_once(':').and_then(read).context("write a cell and a digit, as in 12:3")
}
