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
    let grid = play.read(|state| match state.game.is_solved() {
        true => state.game.puzzle().givens,
        false => state.game.digits(),
    });
    grid.map_or_else(|| Route::SOLVE.to_owned(), |grid| Route::with_puzzle(Route::SOLVE, &grid))
}

/// `2 solutions.`, `10,000 or more solutions.`
pub fn describe_count(count: SolutionCount) -> String {
    let figure = thousands(count.solutions);
    match count.solutions {
        0 => t!(no_solution),
        1 => t!(one_solution),
        SolutionCount::LIMIT => t!(many_solutions, figure),
        count => t!(some_solutions, figure, count),
    }
}
