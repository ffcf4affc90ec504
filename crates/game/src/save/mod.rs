//! The saved form of a game: one summary, rewritten as the game goes, and a log that only grows.
//!
//! `docs/saved-data.md` describes the format.

pub mod backup;
mod records;

use nonet_text::{Describe, t};

use crate::Day;
pub use crate::classic::Summary;

/// What is known of a game besides its puzzle and its moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Metadata {
    /// The day whose daily puzzle this is.
    pub daily: Option<Day>,
    /// When it was last played, in milliseconds since 1970.
    pub played_at: u64,
    /// The day on which it was finished.
    pub solved_on: Option<Day>,
    /// The player had a head start: a second go, or entries carried over from paper.
    pub replay: bool,
}

/// Why stored records give no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SaveError {
    /// They are in a format that a later release wrote.
    #[error("it was saved by a newer version of Nonet")]
    Newer,
    /// The summary is damaged.
    #[error("its summary is damaged")]
    Summary,
    /// The log entry with this number, from 1, is damaged.
    #[error("entry {0} of its history is damaged")]
    Entry(usize),
    /// The log does not lead to the summary.
    #[error("its history is incomplete")]
    Incomplete,
}

impl Describe for SaveError {
    fn describe(&self) -> String {
        match *self {
            Self::Newer => t!(save_newer),
            Self::Summary => t!(save_summary_damaged),
            Self::Entry(number) => t!(save_entry_damaged, number),
            Self::Incomplete => t!(save_incomplete),
        }
    }
}

/// The former name of [`Metadata`].
#[deprecated(note = "renamed to `Metadata`")]
pub type Label = Metadata;

/// The former name of [`SaveError`].
#[deprecated(note = "renamed to `SaveError`")]
pub type Unreadable = SaveError;
