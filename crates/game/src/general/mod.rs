//! A game of any size and rule, in the types of [`nonet_layout`].

mod annotations;
mod game;
pub(crate) mod help;
mod history;
mod mistake;
mod moves;
mod puzzle;
mod replay;
pub(crate) mod saved;
mod sharing;
pub(crate) mod square;
mod squares;
pub(crate) mod stats;
mod summary;

pub use annotations::Annotations;
pub use game::Game;
pub use help::{Help, HintTaken};
pub use mistake::Mistake;
pub use moves::Move;
pub use puzzle::{Puzzle, id_prefix};
pub use replay::{Action, Frame};
pub use square::Notes;
pub use stats::Stats;
pub use summary::Summary;
