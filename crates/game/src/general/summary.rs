//! A game to and from its saved form.

use nonet_layout::Grid;
use serde::Deserialize;

use super::game::Event;
use super::{Annotations, Game, Puzzle, saved};
use crate::save::{Metadata, SaveError};
use crate::{HelpTaken, Millis};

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
    /// The player's bookmark, links and struck combinations.
    pub annotations: Annotations,
}

impl Summary {
    /// Whether the game is finished.
    pub fn is_solved(&self) -> bool {
        self.puzzle.is_solved_by(&self.digits)
    }

    /// As it is stored, in format 1 if its puzzle is classic, and otherwise in format 2.
    pub fn encode(&self) -> String {
        saved::encode_summary(self)
    }

    /// Reads a stored summary, in any format up to the latest.
    pub fn decode(text: &str) -> Result<Self, SaveError> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u64,
        }
        let summary = match serde_json::from_str(text) {
            Ok(Versioned { version: 1 | 2 }) => saved::decode_summary(text),
            Ok(Versioned { version: 3.. }) => return Err(SaveError::Newer),
            _ => None,
        };
        summary.filter(|s| s.puzzle.is_sound()).ok_or(SaveError::Summary)
    }
}

impl Game {
    /// The game's summary, as of `now`.
    pub fn summary(&self, label: Metadata, now: Millis) -> Summary {
        Summary {
            puzzle: self.puzzle().clone(),
            label,
            digits: self.digits(),
            elapsed: self.elapsed(now),
            help: self.help_taken(),
            log_length: self.log.len(),
            is_unplayed: false,
            annotations: self.annotations.clone(),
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
        self.log.iter().skip(start).map(|(at, event)| saved::encode_entry(*at, event))
    }

    /// Replays a saved log, undo history and all. The clock is left stopped.
    pub fn restore(summary: &Summary, log: &[impl AsRef<str>]) -> Result<Self, SaveError> {
        let givens = summary.puzzle.givens();
        let mut game = Self::new(summary.puzzle.clone());
        for (number, text) in (1..).zip(log) {
            let (at, event) = saved::decode_entry(text.as_ref(), givens.size())
                .ok_or(SaveError::Entry(number))?;
            game.advance_clock_to(at);
            if !game.happen(event, 0) || game.digits().keeping(givens.filled()) != givens {
                return Err(SaveError::Entry(number));
            }
        }
        if log.len() != summary.log_length || game.digits() != summary.digits {
            return Err(SaveError::Incomplete);
        }
        game.advance_clock_to(summary.elapsed);
        game.annotations = summary.annotations.clone();
        Ok(game)
    }
}
