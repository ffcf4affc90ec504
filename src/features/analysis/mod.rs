//! What Solve and the Lab share: the puzzle being analysed, questions about it, and a board to watch.

mod puzzle;
mod query;
mod viewer;

use nonet_generator::experiment::thousands;
use nonet_text::t;
use nonet_workers::engine::SolutionCount;

pub use puzzle::{AnalysedPuzzle, AnalysedTextField};
pub use query::EngineQuery;
pub use viewer::BoardViewer;

use crate::controls::PlayHandle;
use crate::route::Route;

/// Solve, on the open game as it stands. Once the game is solved, on its puzzle.
pub fn solve_address(play: PlayHandle) -> String {
    let puzzle =
        play.read(|state| match (state.game.is_solved(), &state.game.puzzle().definition) {
            (true, puzzle) => puzzle.clone(),
            (false, puzzle) => puzzle.with_givens(&state.game.digits()),
        });
    puzzle
        .map_or_else(|| Route::SOLVE.to_owned(), |puzzle| Route::with_puzzle(Route::SOLVE, &puzzle))
}

/// `2 solutions.`, `10,000 or more solutions.`
pub fn describe_count(count: SolutionCount) -> String {
    let figure = thousands(count.solutions);
    match count.solutions {
        0 => t!(no_solution),
        1 => t!(one_solution),
        _ if !count.is_exact => t!(many_solutions, figure),
        count => t!(some_solutions, figure, count),
    }
}
