//! Times the `nonet` command as a whole, and checks what it prints. The argument is the data folder.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use anyhow::{Context, Result, ensure};
use nonet_grid::{Grid, Transformation};
use nonet_logic::{Level, level_up_to};
use nonet_solver::solve;

const NONET: &str = env!("CARGO_BIN_EXE_nonet");
const ROUNDS: usize = 5;

fn main() -> Result<()> {
    let data = env::args().nth(1).context("run this as `cargo xtask bench`")?;
    let work = tempfile::tempdir()?;
    let output = &work.path().join("output");
    println!("Generating on one thread, ms a puzzle");
    generate(Level::Easy, "easy", output)?;
    generate(Level::Hard, "intermediate", output)?;
    println!("Solving a million puzzles");
    for set in ["easy", "top1465"] {
        let file = Path::new(&data).join(format!("puzzles/speed/{set}.txt"));
        let missing = || format!("{} is missing: name the data folder with --data", file.display());
        let puzzles = grids(&fs::read_to_string(&file).with_context(missing)?)?;
        stream(set, &puzzles, &work.path().join("input"), output)?;
    }
    for by in ["level", "givens"] {
        ensure!(Command::new(NONET).args(["bench", "--by", by]).status()?.success());
    }
    Ok(())
}

fn generate(level: Level, difficulty: &str, output: &Path) -> Result<()> {
    const OURS: usize = 1000;
    const THEIRS: usize = 100;
    let (mut ours, mut theirs) = (0.0, 0.0);
    for seed in 0..ROUNDS {
        let words = format!("generate --threads 1 --level {level} --count {OURS} --seed {seed}");
        ours += time(Command::new(NONET).args(words.split(' ')), output)?.0;
        let made = grids(&fs::read_to_string(output)?)?;
        let is_right = |grid| solve(grid).is_ok() && level_up_to(grid, level) == Some(level);
        ensure!(made.len() == OURS && made.iter().all(is_right), "a puzzle is not {level}");

        let words = format!("--generate {THEIRS} --one-line --difficulty {difficulty}");
        theirs += time(Command::new("qqwing").args(words.split(' ')), output)?.0;
        let made = grids(&fs::read_to_string(output)?)?;
        ensure!(made.len() == THEIRS && made.iter().all(|grid| solve(grid).is_ok()));
    }
    let [ours, theirs] =
        [(ours, OURS), (theirs, THEIRS)].map(|(time, count)| time * 1e3 / (count * ROUNDS) as f64);
    let times = theirs / ours;
    println!("  {level} {ours:.3}; qqwing {difficulty} {theirs:.1}: {times:.0} times (target 10)");
    Ok(())
}

/// Each puzzle of the set comes many times, in a new disguise.
fn stream(set: &str, puzzles: &[Grid], input: &Path, output: &Path) -> Result<()> {
    let disguised =
        |(n, puzzle): (u64, _)| Transformation::numbered(n * 2_654_435_761).apply(puzzle);
    let puzzles = Vec::from_iter((0..1_000_000).zip(puzzles.iter().cycle()).map(disguised));
    let write = |count| {
        fs::write(input, String::from_iter(puzzles[..count].iter().map(|p| format!("{p}\n"))))
    };
    let run = |threads| {
        time(Command::new(NONET).args(["solve", "--threads", threads]).arg(input), output)
    };
    write(puzzles.len() / 10)?;
    let (_, small_peak) = run("2")?;
    write(puzzles.len())?;
    let (mut best, mut peak) = ([f64::INFINITY; 2], 0);
    for _ in 0..ROUNDS {
        for (best, threads) in best.iter_mut().zip(["1", "2"]) {
            let (seconds, memory) = run(threads)?;
            (*best, peak) = (best.min(seconds), peak.max(memory));
            let solutions = grids(&fs::read_to_string(output)?)?;
            ensure!(solutions.len() == puzzles.len(), "an answer is missing");
            ensure!(solutions.iter().zip(&puzzles).all(|(full, puzzle)| full.solves(puzzle)));
        }
    }
    let [one, two] = best;
    println!(
        "  {set}: {one:.2} s on one thread, {two:.2} s on two: {:.2} times (target 1.7)",
        one / two
    );
    println!("  peak memory {peak} KB; {small_peak} KB for a tenth as many");
    Ok(())
}

/// The seconds that a command takes, and its peak memory in KB, which only Linux tells.
fn time(command: &mut Command, output: &Path) -> Result<(f64, u64)> {
    command.stdout(fs::File::create(output)?).stderr(Stdio::null());
    let (started, mut child, mut peak) = (Instant::now(), command.spawn()?, 0);
    while child.try_wait()?.is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let figure = status.split("VmHWM:").nth(1).and_then(|rest| rest.split_whitespace().next());
        peak = peak.max(figure.and_then(|figure| figure.parse().ok()).unwrap_or(0));
        thread::sleep(Duration::from_millis(2));
    }
    ensure!(child.wait()?.success(), "{command:?} failed");
    Ok((started.elapsed().as_secs_f64(), peak))
}

fn grids(text: &str) -> Result<Vec<Grid>> {
    text.lines().map(|line| Ok(line.parse()?)).collect()
}
