//! How many solutions a puzzle has.

use nonet_layout::{Grid, Puzzle};

use super::prober::{self, Prober};
use super::solutions;
use crate::count_solutions;
use crate::fast::Query;

/// The work limit, once two solutions are known.
const GUESSES: u64 = 10_000;
/// The fast solver counts no guesses. It finds this many solutions in about as long.
const MOST_CLASSIC: usize = 100_000;

/// What [`count`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Count {
    /// How many solutions were found. If it is 0 or 1, there is no other.
    pub solutions: usize,
    /// One of them, row by row.
    pub first: Option<Vec<u8>>,
    /// Whether they are all that there are.
    pub is_exact: bool,
}

/// Counts the puzzle's solutions. It searches for as long as it takes to know whether there are none,
/// one or several. After that it stops at a small work limit, or at `limit`, which is at least 2.
pub fn count(puzzle: &Puzzle, limit: usize) -> Count {
    let limit = limit.max(2);
    if let Some(grid) = puzzle.to_classic() {
        let limit = limit.min(MOST_CLASSIC);
        let found = count_solutions(&grid, limit as u64 + 1) as usize;
        let first = Query::any(&grid).run().solution.map(|grid| Grid::from(grid).to_numbers());
        return Count { solutions: found.min(limit), first, is_exact: found <= limit };
    }
    let known = solutions(puzzle, 2);
    let (mut solutions, mut is_exact) = (known.len(), true);
    if solutions == 2 {
        let network = prober::network(puzzle.layout());
        if let Some(mut prober) = Prober::new(puzzle.size(), puzzle.givens(), &network, GUESSES) {
            let listing = prober.list(None, limit.saturating_add(1), GUESSES);
            (solutions, is_exact) = (listing.solutions.len().clamp(2, limit), listing.is_all);
        }
    }
    Count { solutions, first: known.into_iter().next(), is_exact }
}
