//! Checks the solver and the grader against public puzzle sets, and times the solver natively.

use std::path::{Path, PathBuf};
use std::time::Instant;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use nonet_grid::Grid;
use nonet_logic::{Position, grade, path};
use nonet_solver::{Improper, count_solutions, solve};

const SPEED_SETS: [&str; 5] = ["easy", "17-clue", "top1465", "hardest", "several-solutions"];

fn main() -> Result<()> {
    // Cargo runs a benchmark in its package's folder, and adds a flag of its own.
    let data = env::args().skip(1).find(|argument| !argument.starts_with("--"));
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let puzzles: PathBuf = root.join(data.as_deref().unwrap_or("../shared")).join("puzzles");
    check_counts(&puzzles)?;
    check_ratings(&puzzles)?;
    SPEED_SETS.into_iter().try_for_each(|set| time_solver(&puzzles, set))
}

/// Each line's puzzle and its further columns.
fn read(file: &Path) -> Result<Vec<(Grid, Vec<String>)>> {
    let text = fs::read_to_string(file).with_context(|| {
        format!("{} is missing: name the data folder with --data", file.display())
    })?;
    let row = |line: &str| {
        let mut fields = line.split('\t');
        Ok((fields.next().unwrap_or_default().parse()?, fields.map(str::to_owned).collect()))
    };
    text.lines().map(row).collect()
}

fn check_counts(puzzles: &Path) -> Result<()> {
    let rows = read(&puzzles.join("counts.tsv"))?;
    for (puzzle, fields) in &rows {
        ensure!(count_solutions(puzzle, u64::MAX).to_string() == fields[0], "miscounted {puzzle}");
        if let Ok(solution) = solve(puzzle) {
            ensure!(solution.to_string() == fields[1], "wrong solution for {puzzle}");
        }
    }
    println!("counts.tsv: all {} right", rows.len());
    Ok(())
}

fn check_ratings(puzzles: &Path) -> Result<()> {
    let rows = read(&puzzles.join("rated.tsv"))?;
    let (mut steps, mut finished, mut equal) = (0, 0, 0);
    for (puzzle, fields) in &rows {
        let (solution, mut position) = (solve(puzzle)?, Position::new(puzzle));
        for step in path(puzzle).steps {
            step.check(&position).with_context(|| format!("{step:?} in {puzzle}"))?;
            position.apply(&step);
            steps += 1;
        }
        let intact =
            solution.digits().all(|c| position.has(c) || position.grid()[c.cell] == Some(c.digit));
        ensure!(intact, "a step contradicts the solution of {puzzle}");
        if let Some(grade) = grade(puzzle) {
            finished += 1;
            equal += usize::from(grade.rating.to_string() == fields[0]);
        }
    }
    let total = rows.len();
    println!(
        "rated.tsv: {steps} steps, all sound; {finished} of {total} finished, {equal} rated as listed"
    );
    Ok(())
}

fn time_solver(puzzles: &Path, set: &str) -> Result<()> {
    let rows = read(&puzzles.join(format!("speed/{set}.txt")))?;
    let mut best = f64::INFINITY;
    for _ in 0..5 {
        let started = Instant::now();
        let answers: Vec<_> = rows.iter().map(|(puzzle, _)| solve(puzzle)).collect();
        best = best.min(started.elapsed().as_secs_f64());
        for ((puzzle, _), answer) in rows.iter().zip(answers) {
            let right = match set {
                "several-solutions" => answer == Err(Improper::SeveralSolutions),
                _ => answer.is_ok_and(|solution| solution.solves(puzzle)),
            };
            ensure!(right, "wrong answer for {puzzle}");
        }
    }
    println!("solve {set}: {:.1} µs a puzzle", best * 1e6 / rows.len() as f64);
    Ok(())
}
