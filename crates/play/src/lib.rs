//! A game as it is being played, with no browser in it.
//!
//! Input becomes a [`Command`]. [`PlayState`] applies it to the game, the selection and the hint,
//! and says what to draw as a [`Scene`]. Around it, [`PlayController`] fetches hints, [`Autosave`]
//! stores each move, and [`GameLoader`] decides which game is open. Time, storage and the engine are
//! passed in, as the traits of [`platform`].
//!
//! ```
//! use std::rc::Rc;
//!
//! use nonet_game::{Game, Puzzle};
//! use nonet_grid::Cell;
//! use nonet_play::platform::Clock;
//! use nonet_play::{Command, Gesture, PlayState, Settings};
//!
//! struct Stopped;
//!
//! impl Clock for Stopped {
//!     fn now(&self) -> u64 { 0 }
//!     fn timestamp(&self) -> u64 { 0 }
//!     fn today(&self) -> i32 { 0 }
//! }
//!
//! let made = nonet_generator::starter(1);
//! let game = Game::new(Puzzle { givens: made.puzzle, solution: made.solution, level: None });
//! let mut state = PlayState::new(game, Settings::default(), Rc::new(Stopped));
//! let cell = Cell::all().find(|&cell| made.puzzle[cell].is_none()).unwrap();
//! state.handle(Command::Board(Gesture::Tap { cell, extend: false }));
//! state.handle(Command::Reveal);
//! assert_eq!(state.scene().cells[cell.index()].digit, made.solution[cell]);
//! ```

#![warn(missing_docs)]

mod autosave;
mod command;
mod controller;
mod draft;
pub mod format;
mod keys;
mod label;
mod loader;
mod observed;
pub mod platform;
mod position;
mod read_aloud;
mod scene;
mod selection;
mod settings;
mod state;
pub mod storage;

pub use autosave::{Autosave, SaveStatus};
pub use command::{Aim, Command, Direction, Gesture, Mode, Tool};
pub use controller::PlayController;
pub use draft::{Draft, DraftGrid, Question};
pub use keys::KeyPress;
pub use loader::{GameLink, GameLoader, GameRequest, Link, LoadError};
pub use observed::Observed;
pub use position::{HintRequest, PlayerPosition};
pub use read_aloud::ReadAloud;
pub use scene::{CellView, Flag, Ring, Scene, Shade};
pub use selection::Selection;
pub use settings::{Settings, Theme};
pub use state::{Advice, ExpertTools, Hint, Message, Pin, PlayState, Words};
