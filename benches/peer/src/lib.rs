//! The race itself, the same natively and in a browser.

pub mod variants;
pub mod waits;

use std::hint::black_box;

use nonet_grid::Grid;
use sudoku::Sudoku;
use wasm_bindgen::prelude::*;
use web_time::{Duration, Instant};

const ROUNDS: usize = 9;
/// Long enough for a browser's coarse clock.
const LAP: Duration = Duration::from_millis(100);

#[wasm_bindgen]
pub fn sets() -> Vec<String> {
    ["easy", "17-clue", "top1465", "hardest", "several-solutions"].map(String::from).into()
}

/// The table, from the text of each of the [`sets`].
#[wasm_bindgen]
pub fn race(texts: Vec<String>) -> Result<String, String> {
    let mut table = format!("{:<18}{:>9}{:>9}{:>7}\n", "µs a puzzle", "Nonet", "sudoku", "ratio");
    let mut product = 1.0;
    for (set, text) in sets().iter().zip(&texts) {
        let [ours, theirs] = time(text).map_err(|why| format!("{set}: {why}"))?;
        table += &format!("{set:<18}{ours:>9.2}{theirs:>9.2}{:>7.2}\n", ours / theirs);
        product *= ours / theirs;
    }
    let mean = f64::powf(product, 1.0 / texts.len() as f64);
    Ok(table + &format!("{:<36}{mean:>7.2}  (target 0.75)", "geometric mean"))
}

/// The two take turns, so that a busy moment falls on both. Each keeps its best lap.
fn time(text: &str) -> Result<[f64; 2], String> {
    let checked: Vec<_> = text.lines().map(check).collect::<Result<_, _>>()?;
    let (ours, theirs, counts): (Vec<_>, Vec<_>, Vec<_>) = checked.into_iter().collect();
    let mut best = [f64::INFINITY; 2];
    for _ in 0..ROUNDS {
        let laps = [
            lap(&ours, &counts, |puzzle| nonet_solver::count_solutions(puzzle, 2) as usize)?,
            lap(&theirs, &counts, |puzzle| puzzle.solutions_count_up_to(2))?,
        ];
        best = [0, 1].map(|solver| best[solver].min(laps[solver]));
    }
    Ok(best)
}

/// The puzzle for each solver and its count, once both agree and the solution obeys the rules.
fn check(line: &str) -> Result<(Grid, Sudoku, usize), String> {
    let ours: Grid = line.parse().map_err(|why| format!("{line}: {why}"))?;
    let theirs = Sudoku::from_str_line(line).map_err(|why| format!("{line}: {why:?}"))?;
    let count = theirs.solutions_count_up_to(2);
    match nonet_solver::solve(&ours) {
        Ok(solution) if count == 1 && solution.solves(&ours) => Ok((ours, theirs, count)),
        Err(_) if count != 1 => Ok((ours, theirs, count)),
        _ => Err(format!("wrong answer for {line}")),
    }
}

fn lap<P>(puzzles: &[P], counts: &[usize], count: impl Fn(&P) -> usize) -> Result<f64, String> {
    let (started, mut solved) = (Instant::now(), 0);
    while started.elapsed() < LAP {
        if !puzzles.iter().map(|puzzle| count(black_box(puzzle))).eq(counts.iter().copied()) {
            return Err("a puzzle was miscounted".to_owned());
        }
        solved += puzzles.len();
    }
    Ok(started.elapsed().as_secs_f64() * 1e6 / solved as f64)
}
