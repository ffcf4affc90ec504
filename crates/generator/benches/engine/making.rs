//! The generator for every size and rule, beside Simon Tatham's Solo.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use nonet_generator::{Rule, VariantRecipe};
use nonet_layout::Size;
use nonet_logic::{Level, Position};
use nonet_solver::general::solve;

const ROUNDS: u64 = 4;

/// Each kind, with Solo's name for it and how many a round makes.
const RACES: [(usize, &[Rule], &str, u64); 4] = [
    (9, &[Rule::Killer], "3x3k", 50),
    (9, &[Rule::Jigsaw], "9j", 10),
    (9, &[Rule::X], "3x3x", 50),
    (16, &[], "4x4", 2),
];
/// Solo's levels that allow the same techniques: Basic, Intermediate and Advanced.
const LEVELS: [(Level, &str); 3] =
    [(Level::Easy, "db"), (Level::Medium, "di"), (Level::Hard, "da")];

pub fn race(solo: &Path) -> Result<()> {
    println!("ms a puzzle               Nonet     Solo   times");
    for ((side, rules, kind, count), (level, difficulty)) in
        RACES.into_iter().cartesian_product(LEVELS)
    {
        let recipe = VariantRecipe::new(Size::new(side).context("no such size")?, rules, level)?;
        let (mut ours, mut theirs) = (0.0, 0.0);
        for round in 0..ROUNDS {
            let started = Instant::now();
            let made: Vec<_> =
                (0..count).map(|index| recipe.generate(round, index)).try_collect()?;
            ours += started.elapsed().as_secs_f64();
            for made in made {
                let graded = Position::of_proper_puzzle(&made.puzzle).assess().level();
                ensure!(
                    solve(&made.puzzle) == Ok(made.solution) && graded == level,
                    "a {recipe} is wrong"
                );
            }
            let (mut command, started) = (Command::new(solo), Instant::now());
            command.args([
                "--generate",
                &count.to_string(),
                &format!("{kind}{difficulty}#{round}"),
            ]);
            ensure!(command.stdout(Stdio::null()).status().context("cannot run Solo")?.success());
            theirs += started.elapsed().as_secs_f64();
        }
        let [ours, theirs] = [ours, theirs].map(|time| time * 1000.0 / (ROUNDS * count) as f64);
        println!(
            "{:<14}{level:<8}{ours:>9.2}{theirs:>9.2}{:>8.1}",
            recipe.to_string(),
            theirs / ours
        );
    }
    Ok(())
}
