//! Measures the engine natively against public puzzle sets. Arguments: the part to run, and
//! the data folder.

mod counts;
mod effort;
mod library;
mod making;
mod ranks;
mod ratings;
mod soundness;
mod variants;

use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result, bail};
use itertools::Itertools;
use nonet_grid::Grid;

fn main() -> Result<()> {
    // Cargo adds a flag of its own.
    let mut arguments = env::args().skip(1).filter(|argument| !argument.starts_with("--"));
    let (part, data) = arguments.next_tuple().context("run this as `cargo xtask bench`")?;
    let puzzles = Path::new(&data).join("puzzles");
    match &*part {
        "counts" => counts::run(&puzzles),
        "soundness" => soundness::run(&puzzles),
        "ratings" => ratings::run(&puzzles),
        "effort" => effort::run(&puzzles),
        "library" => library::run(&puzzles),
        "variant-steps" => variants::steps(&Path::new(&data).join("variants")),
        "variant-effort" => variants::effort(&Path::new(&data).join("variants")),
        "solo" => {
            making::race(Path::new(&env::var("SOLO").context("run this as `cargo xtask bench`")?))
        }
        other => bail!("there is no benchmark called {other:?}"),
    }
}

fn text(file: &Path) -> Result<String> {
    let missing = || format!("{} is missing: name the data folder with --data", file.display());
    fs::read_to_string(file).with_context(missing)
}

/// Each line's puzzle and its further columns.
fn read(file: &Path) -> Result<Vec<(Grid, Vec<String>)>> {
    let row = |line: &str| {
        let mut fields = line.split('\t');
        Ok((fields.next().unwrap_or_default().parse()?, fields.map(str::to_owned).collect()))
    };
    text(file)?.lines().map(row).collect()
}
