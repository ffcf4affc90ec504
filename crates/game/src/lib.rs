//! One player's game: moves, notes, undo, the clock, mistakes, statistics and the saved format.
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

mod clock;
mod colour;
mod game;
mod help;
mod history;
mod mistake;
mod moves;
mod puzzle;
mod replay;
pub mod save;
mod sharing;
mod sketch;
mod square;
mod squares;
mod stats;

pub use colour::Colour;
pub use game::Game;
pub use help::{Help, HelpTaken, HintTaken};
pub use mistake::Mistake;
pub use moves::Move;
pub use puzzle::Puzzle;
pub use replay::{Action, Frame};
pub use sketch::Sketch;
pub use square::{NoteStyle, Notes};
pub use stats::{Stats, Streak, Times};

/// A duration, or a reading of a steady clock, in milliseconds.
pub type Millis = u64;

/// A calendar day in the player's time zone, counted from 1 January 1970.
pub type Day = i32;
