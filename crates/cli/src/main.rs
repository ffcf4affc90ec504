//! The `nonet` command.

mod args;
mod batch;
mod commands;
mod input;
mod language;
mod output;
mod progress;
mod rounds;
mod terminal;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use clap::Parser;
use nonet_report::{Graded, Solved};

use args::{Cli, Command};
use batch::Status;

fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Solve(args) => batch::for_each_entry(&args, Solved::of),
        Command::Convert(args) => commands::convert::run(&args),
        Command::Grade(args) => batch::for_each_entry(&args, Graded::of),
        Command::Steps(args) => commands::steps::run(&args),
        Command::Hint(args) => commands::hint::run(&args),
        Command::Print(args) => commands::print::run(&args),
        #[cfg(feature = "tract")]
        Command::Scan(args) => commands::scan::run(&args),
        Command::Generate(args) => commands::generate::run(&args),
        #[cfg(feature = "tract")]
        Command::Neural(args) => commands::neural::run(&args),
        Command::Bench(args) => commands::bench::run(&args),
        Command::Techniques(args) => commands::techniques::run(&args),
        Command::Completions { shell } => commands::completions::run(shell),
    };
    let status = outcome.unwrap_or_else(|error| {
        // The reader has all that it wants, as in `nonet generate --count 1000 | head`.
        if error.downcast_ref().is_some_and(|e: &io::Error| e.kind() == ErrorKind::BrokenPipe) {
            return Status::Success;
        }
        terminal::warn(format_args!("{error:#}"));
        Status::BadInput
    });
    ExitCode::from(status as u8)
}
