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
//! use nonet_game::general::Game;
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
//! let puzzle = nonet_game::Puzzle { givens: made.puzzle, solution: made.solution, level: None };
//! let mut state = PlayState::new(Game::new(puzzle.into()), Settings::default(), Rc::new(Stopped));
//! let cell = state.game.digits().empty_cells().first().unwrap();
//! state.handle(Command::Board(Gesture::Tap { cell, extend: false }));
//! state.handle(Command::Reveal);
//! assert_eq!(state.scene().cells[cell.index()].digit, state.game.puzzle().solution[cell]);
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
mod note_place;
mod observed;
mod palette;
pub mod platform;
mod read_aloud;
mod rules;
mod scene;
mod selection;
mod settings;
mod state;
pub mod storage;

pub use autosave::{Autosave, SaveStatus};
pub use command::{Aim, Command, Direction, Gesture, Mode, Tool};
pub use controller::PlayController;
pub use draft::{Draft, DraftGrid, DraftTool, Pen, Question};
pub use keys::{KeyPress, TwoFigures};
pub use loader::{GameLink, GameLoader, GameRequest, Link, LoadError};
pub use note_place::{note_at, note_place};
pub use observed::Observed;
pub use palette::{Palette, Rgb};
pub use read_aloud::ReadAloud;
pub use rules::{RulesCard, sample_of};
pub use scene::{CellView, Flag, Ring, Scene, Shade};
pub use selection::Selection;
pub use settings::{Settings, Theme};
pub use state::{
    Advice, CageSums, Combination, ExpertTools, Hint, HintRequest, Message, Pin, PlayState, Words,
    position_of,
};

/// A step made ready to teach, at any size.
pub type Explanation = nonet_logic::Explanation<nonet_logic::Variant>;
/// What to draw over a board of any size to show a step.
pub type Drawing = nonet_logic::Drawing<nonet_logic::Variant>;
/// An arrow between two candidates, at any size.
pub type Arrow = nonet_logic::Link<nonet_layout::Candidate>;
