//! What Solve and the Lab share: the puzzle being analysed, questions about it, and a board to watch.

mod puzzle;
mod query;
mod viewer;

use leptos::prelude::*;
use nonet_play::format::thousands;
use nonet_text::t;
use nonet_workers::engine::SolutionCount;

pub use puzzle::{AnalysedPuzzle, AnalysedTextField};
pub use query::EngineQuery;
pub use viewer::BoardViewer;

use crate::controls::PlayHandle;
use crate::route::Route;

/// Solve, on the open game as it stands, or on its puzzle once it is solved. But Solve keeps any other
/// puzzle that the player is setting or studying there.
pub fn solve_address(play: PlayHandle) -> String {
    let draft = expect_context::<AnalysedPuzzle>().input.draft.read_untracked();
    let puzzle = play.read(|state| {
        let (own, givens) = (&state.game.puzzle().definition, state.game.puzzle().givens());
        let is_of_game =
            draft.puzzle().looks_like(own) && draft.digits().keeping(givens.filled()) == givens;
        let digits = if state.game.is_solved() { givens } else { state.game.digits() };
        (draft.is_blank() || is_of_game).then(|| own.with_givens(&digits))
    });
    puzzle
        .flatten()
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
