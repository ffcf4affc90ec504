//! One player's game: moves, notes, undo, the clock, mistakes, statistics and the saved format.
//!
//! [`general`] plays every size and rule. The types here are a thin layer over it, for classic 9 × 9.
//!
//! Time is passed in, as milliseconds on any steady clock.
//!
//! ```
//! use nonet_game::{Game, Move, Puzzle};
//! use nonet_grid::{Cell, Grid};
//!
//! let solution: Grid =
//!     "372964581846135972195728643964871235513246798728593164287319456431657829659482317".parse()?;
//! let mut givens = solution;
//! givens[Cell::FIRST] = None;
//! let mut game = Game::new(Puzzle { givens, solution, level: None });
//! game.resume(0);
//! game.play(&Move::Reveal(Cell::FIRST), 1500);
//! assert!(game.is_solved());
//! assert_eq!(game.elapsed(9000), 1500);
//! # Ok::<(), nonet_grid::ParseError>(())
//! ```

#![warn(missing_docs)]

mod classic;
mod clock;
mod colour;
pub mod general;
pub mod save;

pub use classic::{Game, Help, HintTaken, Mistake, Move, Notes, Puzzle, Stats};
pub use colour::Colour;
pub use general::help::HelpTaken;
pub use general::square::NoteStyle;
pub use general::stats::{Streak, Times};

/// A duration, or a reading of a steady clock, in milliseconds.
pub type Millis = u64;

/// A calendar day in the player's time zone, counted from 1 January 1970.
pub type Day = i32;
