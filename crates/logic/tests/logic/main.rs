//! `puzzles.tsv` holds puzzles that Nonet generated, with level, rating and hardest technique.

mod checker;
mod effort;
mod grading;
mod hints;
mod samples;
mod steps;
mod variants;
mod wording;

use nonet_grid::Grid;
use nonet_logic::{Position, Step, Technique};
use nonet_solver::solve;

fn rows() -> impl Iterator<Item = (Grid, Vec<&'static str>)> {
    include_str!("puzzles.tsv").lines().map(|line| {
        let mut fields = line.split('\t');
        (fields.next().unwrap().parse().unwrap(), fields.collect())
    })
}

/// Every step on every sample's path, with its position and the puzzle's solution.
fn paths() -> impl Iterator<Item = (Position, Step, Grid)> {
    rows().flat_map(|(puzzle, _)| {
        let solution = solve(&puzzle).unwrap();
        Position::of_proper(&puzzle).path().map(move |(position, step)| (position, step, solution))
    })
}

/// The step that each technique's lesson shows.
fn examples() -> impl Iterator<Item = (Position, Step, Grid)> {
    Technique::ALL.iter().map(|&technique| {
        let puzzle = technique.lesson().example;
        let mut path = Position::of_proper(&puzzle).path();
        let (position, step) = path.find(|(_, step)| step.technique == technique).unwrap();
        (position, step, solve(&puzzle).unwrap())
    })
}

fn assert_sound(position: &Position, step: &Step, solution: &Grid) {
    assert!(step.place.iter().all(|c| solution[c.cell] == Some(c.digit)), "{step:?}");
    assert!(step.remove.iter().all(|c| solution[c.cell] != Some(c.digit)), "{step:?}");
    assert_eq!(step.check(position), Ok(()), "{step:?} in {}", position.grid());
}
