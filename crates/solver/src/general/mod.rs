//! The solver for every size and rule.
//!
//! ```
//! use nonet_layout::{Layout, Puzzle, Size};
//!
//! let empty = Puzzle::new(Layout::plain(Size::new(4).unwrap()), vec![0; 16])?;
//! assert_eq!(nonet_solver::general::solutions(&empty, 1000).len(), 288);
//! # Ok::<(), nonet_layout::LayoutError>(())
//! ```

mod derive;
mod search;

use nonet_layout::Puzzle;
use nonet_layout::propagation::{Constraints, Network};

use search::Search;

/// A search was stopped before it had its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search was cancelled")]
pub struct Cancelled;

/// The puzzle's solutions, or `limit` of them if it has more. Each is its digits, row by row.
pub fn solutions(puzzle: &Puzzle, limit: usize) -> Vec<Vec<u8>> {
    solutions_until(puzzle, limit, || false).unwrap_or_default()
}

/// [`solutions`], which asks after each guess whether to stop.
pub fn solutions_until(
    puzzle: &Puzzle,
    limit: usize,
    mut should_stop: impl FnMut() -> bool,
) -> Result<Vec<Vec<u8>>, Cancelled> {
    let mut constraints = Constraints::of(puzzle.layout());
    derive::add_equations(&mut constraints);
    let network = Network::new(constraints);
    match network.start(puzzle.givens()) {
        Ok(board) => {
            Search::new(puzzle.layout().size(), &network, board).run(limit, &mut should_stop)
        }
        Err(_) => Ok(Vec::new()),
    }
}

pub fn knob(name: &str, default: f32) -> f32 {
    std::env::var(name).map_or(default, |v| v.parse().unwrap())
}
