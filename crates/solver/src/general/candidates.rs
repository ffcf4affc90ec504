//! The digits that each cell has in some solution.

use nonet_layout::propagation::{Digits, bit, each};
use nonet_layout::{DigitSet, Grid, Puzzle};

use super::prober::{self, Prober};
use super::up_to_two;
use crate::fast::Query;

/// The work limit for learning whether there are several solutions, and again for the candidates.
const GUESSES: u64 = 60_000;
/// Each undecided candidate gets this many guesses for each cell of the grid, round by round, so that
/// no hard one takes the allowance from the easy ones.
const ROUNDS: [u64; 3] = [2, 16, 256];

/// What [`true_candidates`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TrueCandidates {
    /// By cell index. A given's cell has its given, and all are empty if there is no solution.
    pub by_cell: Vec<DigitSet>,
    /// False if the work limit left some candidate undecided. Such a one is kept.
    pub is_exact: bool,
}

/// For each cell, the digits that it has in some solution.
pub fn true_candidates(puzzle: &Puzzle) -> TrueCandidates {
    let mut seen = vec![0; puzzle.size().area()];
    let mut is_exact = true;
    if let Some(grid) = puzzle.to_classic() {
        see_classic(&grid, &mut seen);
    } else {
        let known = up_to_two(puzzle, &mut { GUESSES });
        known.iter().flatten().for_each(|solution| see(solution, &mut seen));
        if known.is_none_or(|known| known.len() == 2)
            && let Some(kept) = probe(puzzle, &mut seen)
        {
            (is_exact, seen) = (kept == seen, kept);
        }
    }
    TrueCandidates { by_cell: seen.into_iter().map(DigitSet::from_bits).collect(), is_exact }
}

fn see(solution: &[u8], seen: &mut [Digits]) {
    seen.iter_mut().zip(solution).for_each(|(digits, &digit)| *digits |= bit(digit.into()));
}

fn see_classic(grid: &nonet_grid::Grid, seen: &mut [Digits]) {
    let solve = |grid| Query::any(&grid).run().solution.map(|full| Grid::from(full).to_numbers());
    let Some(first) = solve(*grid) else { return };
    see(&first, seen);
    for cell in nonet_grid::Cell::all().filter(|&cell| grid[cell].is_none()) {
        for digit in grid.candidates(cell) {
            let mut trial = *grid;
            trial[cell] = Some(digit);
            if seen[cell.index()] & bit(u8::from(digit).into()) == 0 {
                solve(trial).iter().for_each(|solution| see(solution, seen));
            }
        }
    }
}

/// Looks for a solution with each candidate that is not yet seen in one. Returns the candidates that
/// are not disproved, or None if there is no solution.
fn probe(puzzle: &Puzzle, seen: &mut [Digits]) -> Option<Vec<Digits>> {
    let (size, network) = (puzzle.size(), prober::network(puzzle.layout()));
    let mut prober = Prober::new(size, puzzle.givens(), &network, GUESSES)?;
    for guesses in ROUNDS.map(|each| each * size.area() as u64) {
        for cell in size.cells() {
            for digit in each(prober.candidates()?[cell.index()]) {
                if seen[cell.index()] & digit != 0 {
                    continue;
                }
                // A solution made of unseen digits settles many candidates at once.
                prober.prefer(&Vec::from_iter(seen.iter().map(|digits| !digits)));
                let listing = prober.list(Some((cell, digit)), 1, guesses);
                listing.solutions.iter().for_each(|solution| see(solution, seen));
                if listing.proves_none() {
                    prober.assume((cell, !digit));
                }
            }
        }
        if !prober.has_guesses() {
            break;
        }
    }
    prober.candidates().map(<[_]>::to_vec)
}
