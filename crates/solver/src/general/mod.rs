//! The solver for every size and rule.
//!
//! ```
//! use nonet_layout::{Layout, Puzzle, Size};
//!
//! let empty = Puzzle::new(Layout::plain(Size::new(4).unwrap()), vec![0; 16])?;
//! assert_eq!(nonet_solver::general::solutions(&empty, 1000).len(), 288);
//! # Ok::<(), nonet_layout::LayoutError>(())
//! ```

mod activity;
mod innies;
mod search;

use nonet_layout::Puzzle;
use nonet_layout::propagation::{Constraints, Network, tight};

use crate::Improper;
use search::Search;

/// The search is made in stages, each with so many runs that look for tight equations and so many
/// guesses. Most puzzles are done in the first, in less time than looking would take.
const STAGES: [(usize, u64); 3] = [(0, 500), (16, 2000), (80, u64::MAX)];

/// A search was stopped before it had its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search was cancelled")]
pub struct Cancelled;

/// The puzzle's one solution, row by row, or why it does not have exactly one.
pub fn solve(puzzle: &Puzzle) -> Result<Vec<u8>, Improper> {
    let mut found = solutions(puzzle, 2);
    let last = found.pop().ok_or(Improper::NoSolution)?;
    if found.is_empty() { Ok(last) } else { Err(Improper::SeveralSolutions) }
}

/// The puzzle's solutions, or `limit` of them if it has more. Each is its digits, row by row.
pub fn solutions(puzzle: &Puzzle, limit: usize) -> Vec<Vec<u8>> {
    solutions_until(puzzle, limit, || false).unwrap_or_default()
}

/// [`solutions`], which asks before each guess whether to stop.
pub fn solutions_until(
    puzzle: &Puzzle,
    limit: usize,
    mut should_stop: impl FnMut() -> bool,
) -> Result<Vec<Vec<u8>>, Cancelled> {
    for (runs, mut guesses_left) in STAGES {
        let constraints = Constraints::of(puzzle.layout());
        let mut derived = innies::equations(&constraints);
        let tight = tight::equations(puzzle.layout(), &constraints.known_equations(), runs);
        derived.extend(tight.into_iter().map(|(equation, _)| equation));
        let network = Network::new(constraints, &derived);
        let Some(search) = Search::new(puzzle, &network) else { return Ok(Vec::new()) };
        let outcome = search.run(limit, &mut || {
            guesses_left -= 1;
            guesses_left == 0 || should_stop()
        });
        if guesses_left > 0 {
            return outcome;
        }
    }
    Err(Cancelled)
}
