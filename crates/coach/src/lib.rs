//! What a coach does: it reviews a finished game from its log, and remembers what the player has
//! learned and what they should practise.
//!
//! ```
//! use nonet_coach::Review;
//! use nonet_game::general::{Game, Move, Puzzle};
//! use nonet_layout::{Cell, CellSet, Grid, Layout};
//! use nonet_logic::{Technique, Variant};
//!
//! let solution = Grid::parse("1234341221434321").unwrap();
//! let cells = CellSet::of(Cell::FIRST);
//! let blank = nonet_layout::Puzzle::from(Layout::plain(solution.size()));
//! let definition = blank.with_givens(&solution.keeping(solution.filled() - cells));
//! let mut game = Game::new(Puzzle { definition, solution, level: None });
//! game.play(&Move::Enter { cells, digit: solution[Cell::FIRST].unwrap() }, 0);
//! assert_eq!(Review::of::<Variant>(&game).found[&Technique::FullHouse], 1);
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
