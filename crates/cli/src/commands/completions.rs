use std::io::{self, Write};

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

use crate::args::Cli;
use crate::batch::Status;

pub fn run(shell: Shell) -> Result<Status> {
    // Through a buffer, because `generate` panics if its output is closed.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "nonet", &mut script);
    io::stdout().write_all(&script)?;
    Ok(Status::Success)
}
