use anyhow::Result;
use clap::Args;
use nonet_report::Explained;

use crate::args::PuzzleArgs;
use crate::batch::{Status, for_each_entry};
use crate::language::LanguageArgs;

#[derive(Args)]
pub struct StepsArgs {
    /// Leave out the techniques that rely on the puzzle having one solution
    #[arg(long)]
    pub no_uniqueness: bool,
    #[command(flatten)]
    pub language: LanguageArgs,
    #[command(flatten)]
    pub puzzles: PuzzleArgs,
}

pub fn run(args: &StepsArgs) -> Result<Status> {
    args.language.activate();
    for_each_entry(&args.puzzles, |entry| Explained::of(entry, !args.no_uniqueness))
}
