//! `cargo xtask`: every task first installs what it lacks.

mod bench;
mod eval;
mod fuzz;
mod released;
mod setup;
mod site;
mod test;
mod train;

use std::env;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{Parser, Subcommand};
use xshell::Shell;

/// Serve, test, build and measure Nonet.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
struct Cli {
    #[command(subcommand)]
    task: Task,
}

#[derive(Subcommand)]
enum Task {
    /// Serve the app on loopback, rebuilding on each change
    Serve {
        #[arg(long, default_value_t = 8080)]
        port: u16,
        /// Build as for a release: slow to build, but as quick to run as the real site
        #[arg(long)]
        release: bool,
        /// This is now the default
        #[arg(long, hide = true)]
        debug: bool,
    },
    /// Run every check, or only the stages named
    Test {
        #[arg(value_enum)]
        stages: Vec<test::Stage>,
    },
    /// Write the release site to dist/, and its archive and the npm package to target/
    Dist,
    /// Check that the libraries' public items still serve programs written for the last release
    Semver,
    /// Check that the last release sets later saves aside, and refuses later links
    Released,
    /// Package each library crate, and build it from its package
    Package,
    /// Trunk's hook, which adds the scanner to the site that it has built
    #[command(hide = true)]
    AddScanner,
    /// Trunk's hook, which adds the engine's and the documents' workers
    #[command(hide = true)]
    AddWorkers,
    /// Trunk's hook, which adds the translations
    #[command(hide = true)]
    AddLocales,
    /// Build the development scanner, and copy it to the site that is being served
    #[command(hide = true)]
    BuildScanner,
    /// Fuzz the readers of text, variants, links, saves and SAT instances
    Fuzz {
        /// For each reader
        #[arg(long, default_value_t = 60)]
        seconds: u32,
    },
    /// Measure the scanner on labelled photos
    Eval(eval::EvalArgs),
    /// Train models, and write them to models/
    #[command(subcommand)]
    Train(Models),
    /// Measure the engine natively and in a browser
    Bench {
        /// Only these measurements
        #[arg(value_enum)]
        parts: Vec<bench::Bench>,
        /// The folder that holds puzzles/ and photos/
        #[arg(long, default_value = "../shared")]
        data: String,
    },
}

#[derive(Subcommand)]
enum Models {
    /// The scanner's three networks
    Scanner {
        /// Folders with labels.tsv; only images under their train/ are used
        #[arg(default_value = "../shared/photos")]
        photos: Vec<String>,
    },
    /// The trial-and-error Transformers, and their ablations
    Neural,
}

fn main() -> ExitCode {
    match run(Cli::parse().task) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(task: Task) -> Result<()> {
    // This is read at run time, because one cached xtask binary may serve several clones.
    let manifest = env::var_os("CARGO_MANIFEST_DIR").context("run this as `cargo xtask`")?;
    let sh = &Shell::new()?;
    sh.change_dir(Path::new(&manifest).ancestors().nth(2).context("xtask has moved")?);
    match task {
        Task::Serve { port, release, .. } => site::serve(sh, port, release),
        Task::Test { stages } => test::test(sh, &stages),
        Task::Dist => site::dist(sh),
        Task::Semver => released::check_semver(sh),
        Task::Released => released::check_later_data(sh),
        Task::Package => released::package(sh),
        Task::AddScanner => site::scanner::add_to_site(sh),
        Task::AddWorkers => site::workers::add_to_site(sh),
        Task::AddLocales => site::locales::add_to_site(sh),
        Task::BuildScanner => site::scanner::build_for_server(sh),
        Task::Fuzz { seconds } => fuzz::fuzz(sh, seconds),
        Task::Eval(args) => eval::eval(sh, &args),
        Task::Train(Models::Scanner { photos }) => train::scanner(sh, &photos),
        Task::Train(Models::Neural) => train::neural(sh),
        Task::Bench { parts, data } => bench::bench(sh, &data, &parts),
    }
}
