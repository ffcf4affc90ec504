//! The `nonet` command.

mod args;
mod batch;
mod commands;
mod input;
mod output;
#[cfg(feature = "tract")]
mod picture;
mod progress;
mod rounds;
mod terminal;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use clap::Parser;

use args::{Cli, Command};
use batch::Status;

fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Solve(args) => batch::for_each_entry(&args, commands::solve::report),
        Command::Convert(args) => commands::convert::run(&args),
        Command::Grade(args) => batch::for_each_entry(&args, commands::grade::report),
        Command::Steps(args) => batch::for_each_entry(&args.puzzles, |entry| {
            commands::steps::report(entry, !args.no_uniqueness)
        }),
        Command::Print(args) => commands::print::run(&args),
        #[cfg(feature = "tract")]
        Command::Scan(args) => commands::scan::run(&args),
        Command::Generate(args) => commands::generate::run(&args),
        #[cfg(feature = "tract")]
        Command::Neural(args) => commands::neural::run(&args),
        Command::Bench(args) => commands::bench::run(&args),
        Command::Techniques(args) => commands::techniques::run(&args),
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
