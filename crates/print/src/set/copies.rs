//! A class set's copies of one puzzle.

use std::collections::HashSet;
use std::iter::repeat_with;

use nonet_grid::Transformation;
use nonet_layout::{Disguise, Grid};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::SetPuzzle;
use crate::Order;

/// How many of a puzzle's disguises a class set may draw on: enough for the largest class.
const DISGUISES: usize = 4 * Order::MOST_PUZZLES;

/// If the puzzle has too few disguises, they come round again in the same order, so that pupils with
/// the same copy are as far apart as can be.
pub fn of(original: &SetPuzzle, seed: u64, count: usize) -> Vec<SetPuzzle> {
    let (mut rng, mut seen) = (ChaCha8Rng::seed_from_u64(seed), HashSet::new());
    let mut numbers = match Disguise::count(&original.puzzle) {
        all if all <= DISGUISES as u64 => Vec::from_iter(0..all),
        _ => Vec::from_iter(repeat_with(|| rng.random()).take(DISGUISES)),
    };
    if !original.puzzle.is_classic() {
        numbers.shuffle(&mut rng);
    }
    // A neighbour's answers must be of no use either.
    let is_fresh = |copy: &SetPuzzle| seen.insert(copy.solution.map(|grid| grid.to_numbers()));
    let copies = numbers.into_iter().map(|number| disguised(original, number));
    let different = Vec::from_iter(copies.filter(is_fresh).take(count));
    different.into_iter().cycle().take(count).collect()
}

/// A classic puzzle takes the grid crate's numbering of disguises, which set codes on paper depend on.
fn disguised(original: &SetPuzzle, number: u64) -> SetPuzzle {
    let classic =
        original.puzzle.to_classic().zip(original.solution.and_then(|grid| grid.to_classic()));
    if let Some(grids) = classic {
        let [puzzle, solution] =
            <[_; 2]>::from(grids).map(|grid| Transformation::numbered(number).apply(&grid));
        return SetPuzzle { puzzle: puzzle.into(), solution: Some(solution.into()), ..*original };
    }
    let disguise = Disguise::numbered(&original.puzzle, number);
    let solved = |grid: Grid| Grid::from_numbers(grid.size(), &disguise.digits(&grid.to_numbers()));
    SetPuzzle { puzzle: disguise.puzzle(), solution: original.solution.map(solved), ..*original }
}
