//! What a coach does: it reviews a finished game from its log, and remembers what the player has
//! learned and what they should practise.
//!
//! ```
//! use nonet_coach::Review;
//! use nonet_game::{Game, Move, Puzzle};
//! use nonet_grid::{Cell, CellSet, Grid};
//! use nonet_logic::Technique;
//!
//! let solution: Grid =
//!     "372964581846135972195728643964871235513246798728593164287319456431657829659482317".parse()?;
//! let cells = CellSet::of(Cell::FIRST);
//! let givens = solution.keeping(CellSet::ALL - cells);
//! let mut game = Game::new(Puzzle { givens, solution, level: None });
//! game.play(&Move::Enter { cells, digit: solution[Cell::FIRST].unwrap() }, 0);
//! assert_eq!(Review::of(&game).found[&Technique::FullHouse], 1);
//! # Ok::<(), nonet_grid::ParseError>(())
//! ```

#![warn(missing_docs)]

mod calendar;
mod learning;
mod review;
mod round;
mod weeks;

pub use calendar::Month;
pub use learning::{Drill, Learning, LessonState, TechniqueRecord};
pub use review::{Moment, MomentKind, Review};
pub use round::Round;
pub use weeks::weekly_times;

/// The middle value, or of two, the greater.
fn median(values: impl IntoIterator<Item = u64>) -> Option<u64> {
    let mut values = Vec::from_iter(values);
    values.sort_unstable();
    values.get(values.len() / 2).copied()
}
