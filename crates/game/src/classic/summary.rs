use nonet_grid::Grid;
use nonet_logic::Level;

use super::{Game, Puzzle};
use crate::save::{Metadata, SaveError};
use crate::{Day, HelpTaken, Millis, Streak, Times, general};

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
}

/// Times and streaks, derived from saved games so that they cannot disagree with them.
#[derive(Clone, Copy)]
pub struct Stats<'a>(pub &'a [Summary]);

impl Summary {
    /// Whether the game is finished.
    pub fn is_solved(&self) -> bool {
        self.digits == self.puzzle.solution
    }

    /// As it is stored, in format 1.
    pub fn encode(&self) -> String {
        self.widened().encode()
    }

    /// Reads a stored summary. One of another size or rule is [`SaveError::Newer`] here, and
    /// [`general::Summary`] reads it.
    pub fn decode(text: &str) -> Result<Self, SaveError> {
        let summary = general::Summary::decode(text)?;
        let (puzzle, digits) =
            summary.puzzle.to_classic().zip(summary.digits.to_classic()).ok_or(SaveError::Newer)?;
        let general::Summary { label, elapsed, help, log_length, .. } = summary;
        Ok(Self { puzzle, label, digits, elapsed, help, log_length })
    }

    fn widened(&self) -> general::Summary {
        let Self { puzzle, label, digits, elapsed, help, log_length } = *self;
        let (puzzle, digits, annotations) =
            (puzzle.into(), digits.into(), general::Annotations::default());
        general::Summary {
            puzzle,
            label,
            digits,
            elapsed,
            help,
            log_length,
            is_unplayed: false,
            annotations,
        }
    }
}

impl Game {
    /// The game's summary, as of `now`.
    pub fn summary(&self, label: Metadata, now: Millis) -> Summary {
        let general::Summary { elapsed, help, log_length, .. } = self.general.summary(label, now);
        Summary { puzzle: self.puzzle, label, digits: self.digits(), elapsed, help, log_length }
    }

    /// How many entries the log has. It only grows.
    pub fn log_length(&self) -> usize {
        self.general.log_length()
    }

    /// The log's entries from this index on, encoded.
    pub fn log_from(&self, start: usize) -> impl Iterator<Item = String> + '_ {
        self.general.log_from(start)
    }

    /// Replays a saved log, undo history and all. The clock is left stopped.
    pub fn restore(summary: &Summary, log: &[impl AsRef<str>]) -> Result<Self, SaveError> {
        Ok(Self {
            puzzle: summary.puzzle,
            general: general::Game::restore(&summary.widened(), log)?,
        })
    }
}

impl Stats<'_> {
    /// The record of one level, or with none, of unrated puzzles.
    pub fn times(self, level: Option<Level>) -> Times {
        general::Stats(&self.widened()).times(level)
    }

    /// Days on which any puzzle was solved.
    pub fn streak(self, today: Day) -> Streak {
        general::Stats(&self.widened()).streak(today)
    }

    /// Days of which a daily puzzle was solved, even if only after midnight.
    pub fn daily_streak(self, today: Day) -> Streak {
        general::Stats(&self.widened()).daily_streak(today)
    }

    fn widened(self) -> Vec<general::Summary> {
        self.0.iter().map(Summary::widened).collect()
    }
}
