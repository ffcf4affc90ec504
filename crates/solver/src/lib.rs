//! Search: solve a puzzle, count its solutions, or find out why it is not proper.
//!
//! ```
//! use nonet_grid::Grid;
//! use nonet_solver::{Improper, count_solutions, solve};
//!
//! assert_eq!(solve(&Grid::EMPTY), Err(Improper::SeveralSolutions));
//! assert_eq!(count_solutions(&Grid::EMPTY, 1000), 1000);
//! ```

#![warn(missing_docs)]

mod ambiguity;
mod conflict;
mod fast;
pub mod general;
mod reading;
pub mod textbook;

use nonet_grid::{Candidate, CellSet, Clash, Grid};

pub use ambiguity::{ambiguous_cells, givens_to_add};
pub use conflict::{Conflict, smallest_conflict};
use fast::Query;
pub use reading::check_reading;

/// Why a puzzle does not have exactly one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Improper {
    /// Two givens break a rule.
    #[error("the puzzle has no solution: {0}")]
    Clash(Clash),
    /// No rule is broken yet, but the grid cannot be finished.
    #[error("the puzzle has no solution")]
    NoSolution,
    /// It can be finished in more than one way.
    #[error("the puzzle has more than one solution")]
    SeveralSolutions,
}

#[cfg(feature = "text")]
impl nonet_text::Describe for Improper {
    fn describe(&self) -> String {
        use nonet_text::t;
        match self {
            Self::Clash(clash) => t!(improper_clash, reason = clash.describe()),
            Self::NoSolution => t!(improper_no_solution),
            Self::SeveralSolutions => t!(improper_several_solutions),
        }
    }
}

/// The puzzle's one solution.
pub fn solve(puzzle: &Grid) -> Result<Grid, Improper> {
    let found = Query { limit: 2, ..Query::any(puzzle) }.run();
    found.solution.ok_or_else(|| match found.count {
        0 => puzzle.clash().map_or(Improper::NoSolution, Improper::Clash),
        _ => Improper::SeveralSolutions,
    })
}

/// The number of solutions, or `limit` if there are at least that many.
pub fn count_solutions(puzzle: &Grid, limit: u64) -> u64 {
    Query::count(puzzle, limit).run().count
}

/// Whether some solution does without this candidate.
///
/// After a given is taken from a proper puzzle, this alone tells whether it is still proper.
pub fn is_solvable_without(puzzle: &Grid, candidate: Candidate) -> bool {
    Query { without: &[candidate], ..Query::count(puzzle, 1) }.run().count == 1
}

/// The former name of [`ambiguous_cells`].
#[deprecated(note = "renamed to `ambiguous_cells`")]
pub fn loose_cells(puzzle: &Grid) -> CellSet {
    ambiguous_cells(puzzle)
}
