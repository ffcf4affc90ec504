//! Fast search: solve a puzzle, or count its solutions up to a limit.
//!
//! ```
//! use nonet_grid::Grid;
//! use nonet_solver::{Improper, count_solutions, solve};
//!
//! assert_eq!(solve(&Grid::EMPTY), Err(Improper::SeveralSolutions));
//! assert_eq!(count_solutions(&Grid::EMPTY, 1000), 1000);
//! ```

mod band;
mod board;
mod search;

use nonet_grid::{Candidate, Clash, Grid};

use board::Board;
use search::search;

/// Why a puzzle does not have exactly one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Improper {
    #[error("the puzzle has no solution: {0}")]
    Clash(Clash),
    #[error("the puzzle has no solution")]
    NoSolution,
    #[error("the puzzle has more than one solution")]
    SeveralSolutions,
}

/// The puzzle's one solution.
pub fn solve(puzzle: &Grid) -> Result<Grid, Improper> {
    let found = search(Board::new(puzzle), 2);
    match (found.count, found.first) {
        (1, Some(solution)) => Ok(solution.to_grid()),
        (0, _) => Err(puzzle.clash().map_or(Improper::NoSolution, Improper::Clash)),
        _ => Err(Improper::SeveralSolutions),
    }
}

/// The number of solutions, or `limit` if there are at least that many.
pub fn count_solutions(puzzle: &Grid, limit: u64) -> u64 {
    search(Board::new(puzzle), limit).count
}

/// Whether some solution does without this candidate.
///
/// After a given is taken from a proper puzzle, this alone tells whether it is still proper.
pub fn is_solvable_without(puzzle: &Grid, candidate: Candidate) -> bool {
    let mut board = Board::new(puzzle);
    board.remove(candidate.into());
    search(board, 1).count == 1
}
