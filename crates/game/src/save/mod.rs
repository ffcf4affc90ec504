//! The saved form of a game: one summary, rewritten as the game goes, and a log that only grows.
//!
//! `docs/saved-data.md` describes the format. Each version's types live in a module of their own,
//! apart from the working types. Once released, they change only by gaining optional fields.

pub mod backup;
mod records;
mod v1;

use nonet_grid::Grid;
use nonet_text::{Describe, t};
use serde::Deserialize;

use crate::game::Event;
use crate::{Day, Game, HelpTaken, Millis, Puzzle, Sketch};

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

/// Enough to list a game and count it in the statistics, without reading its log.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// The puzzle being played.
    pub puzzle: Puzzle,
    /// What else is known of the game.
    pub label: Metadata,
    /// Givens and entries.
    pub digits: Grid,
    /// The playing time.
    pub elapsed: Millis,
    /// The help taken.
    pub help: HelpTaken,
    /// How many entries its log must have.
    pub log_length: usize,
    /// Nonet made its puzzle, and the player has only glanced at it, so it need not be kept.
    pub is_unplayed: bool,
    /// The player's bookmark and links.
    pub sketch: Sketch,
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

impl Summary {
    /// Whether the game is finished.
    pub fn is_solved(&self) -> bool {
        self.digits == self.puzzle.solution
    }

    /// As it is stored, in the latest format.
    pub fn encode(&self) -> String {
        v1::encode_summary(self)
    }

    /// Reads a stored summary, in any format up to the latest.
    pub fn decode(text: &str) -> Result<Self, SaveError> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u64,
        }
        let summary = match serde_json::from_str(text) {
            Ok(Versioned { version: 1 }) => v1::decode_summary(text),
            Ok(Versioned { version: 2.. }) => return Err(SaveError::Newer),
            _ => None,
        };
        summary.filter(|s| s.puzzle.solution.solves(&s.puzzle.givens)).ok_or(SaveError::Summary)
    }
}

impl Game {
    /// The game's summary, as of `now`.
    pub fn summary(&self, label: Metadata, now: Millis) -> Summary {
        Summary {
            puzzle: *self.puzzle(),
            label,
            digits: self.digits(),
            elapsed: self.elapsed(now),
            help: self.help_taken(),
            log_length: self.log.len(),
            is_unplayed: false,
            sketch: self.sketch.clone(),
        }
    }

    /// How many entries the log has. It only grows.
    pub fn log_length(&self) -> usize {
        self.log.len()
    }

    /// Whether the log has anything but pauses from this index on.
    pub fn has_moves_from(&self, start: usize) -> bool {
        self.log.iter().skip(start).any(|(_, event)| *event != Event::Pause)
    }

    /// The log's entries from this index on, encoded.
    pub fn log_from(&self, start: usize) -> impl Iterator<Item = String> + '_ {
        self.log.iter().skip(start).map(|(at, event)| v1::encode_entry(*at, event))
    }

    /// Replays a saved log, undo history and all. The clock is left stopped.
    pub fn restore(summary: &Summary, log: &[impl AsRef<str>]) -> Result<Self, SaveError> {
        let givens = summary.puzzle.givens;
        let mut game = Self::new(summary.puzzle);
        for (number, text) in (1..).zip(log) {
            let (at, event) = v1::decode_entry(text.as_ref()).ok_or(SaveError::Entry(number))?;
            game.advance_clock_to(at);
            if !game.happen(event, 0) || game.digits().keeping(givens.filled()) != givens {
                return Err(SaveError::Entry(number));
            }
        }
        if log.len() != summary.log_length || game.digits() != summary.digits {
            return Err(SaveError::Incomplete);
        }
        game.advance_clock_to(summary.elapsed);
        game.sketch = summary.sketch.clone();
        Ok(game)
    }
}

/// The former name of [`Metadata`].
#[deprecated(note = "renamed to `Metadata`")]
pub type Label = Metadata;

/// The former name of [`SaveError`].
#[deprecated(note = "renamed to `SaveError`")]
pub type Unreadable = SaveError;
