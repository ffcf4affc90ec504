use std::io::{self, Write};

use anyhow::Result;
use clap::Args;
use nonet_logic::Technique;

use crate::batch::Status;

#[derive(Args)]
pub struct TechniquesArgs {
    /// Also those for cages, lines, dots and other rules
    #[arg(long)]
    all: bool,
}

pub fn run(args: &TechniquesArgs) -> Result<Status> {
    let mut out = io::stdout().lock();
    for technique in if args.all { Technique::every() } else { Technique::ALL } {
        writeln!(out, "{:<7}  {technique:<19}  {}", technique.level(), technique.lesson().summary)?;
    }
    Ok(Status::Success)
}
