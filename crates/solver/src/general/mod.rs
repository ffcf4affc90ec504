//! The solver for every size and rule, and what a setter asks about a draft: [`count`],
//! [`true_candidates`], [`givens_to_add`] and [`spare_clues`]. Their limits are counted in guesses,
//! so their answers are the same on every machine.
//!
//! ```
//! use nonet_layout::{Layout, Puzzle, Size};
//!
//! let empty = Puzzle::new(Layout::plain(Size::new(4).unwrap()), vec![0; 16])?;
//! assert_eq!(nonet_solver::general::solutions(&empty, 1000).len(), 288);
//! # Ok::<(), nonet_layout::LayoutError>(())
//! ```

mod activity;
mod addition;
mod candidates;
mod counting;
mod fewest;
mod innies;
mod prober;
mod search;
mod spares;

use nonet_layout::propagation::{Constraints, Network, tight};
use nonet_layout::{Layout, Puzzle};

use crate::Improper;
pub use addition::{Addition, givens_to_add};
pub use candidates::{TrueCandidates, true_candidates};
pub use counting::{Count, count};
use search::Search;
pub use spares::{Spares, spare_clues};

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
        let (network, mut found) = (network(puzzle.layout(), runs), Vec::new());
        let Some(mut search) = Search::new(puzzle.size(), puzzle.givens(), &network) else {
            return Ok(found);
        };
        let outcome = search.run(limit, &mut found, &mut || {
            guesses_left -= 1;
            guesses_left == 0 || should_stop()
        });
        if guesses_left > 0 {
            return outcome.map(|()| found);
        }
    }
    Err(Cancelled)
}

/// Two of the puzzle's solutions, or all of them if it has fewer. None if the guesses run out first.
fn up_to_two(puzzle: &Puzzle, guesses_left: &mut u64) -> Option<Vec<Vec<u8>>> {
    solutions_until(puzzle, 2, || is_spent(guesses_left)).ok()
}

/// Takes one from what is left, unless that is nothing.
fn is_spent(left: &mut u64) -> bool {
    left.checked_sub(1).map(|rest| *left = rest).is_none()
}

/// The layout's rules and the equations that follow, with so many runs that look for tight ones.
fn network(layout: &Layout, runs: usize) -> Network {
    let constraints = Constraints::of(layout);
    let mut derived = innies::equations(&constraints);
    let tight = tight::equations(layout, &constraints.known_equations(), runs);
    derived.extend(tight.into_iter().map(|(equation, _)| equation));
    Network::new(constraints, &derived)
}
