//! A game's review. It claims only what the log shows, and the log has moves, not thoughts.

mod credit;
mod moments;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use nonet_game::Millis;
use nonet_game::general::{Action, Frame, Game, Puzzle};
use nonet_layout::{Candidate, Cell, CellSet, Grid};
use nonet_logic::{Effort, Geometry, PlayerPosition, Technique};
use serde::{Deserialize, Serialize};

pub use moments::{Moment, MomentKind};

use crate::median;

/// What can be learned from one game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Review {
    /// The first mistake, the longest pauses and the first hints, in the order that they came.
    pub moments: Vec<Moment>,
    /// By cell index: the time from the digit before to each digit that was entered there.
    pub time_by_cell: Vec<Millis>,
    /// How often the player's own moves were those of each technique.
    pub found: BTreeMap<Technique, u32>,
    /// Right digits entered without help that were not singles, so the log does not say how.
    pub unexplained: u32,
    /// The puzzle's effort.
    pub effort: Option<Effort>,
}

impl Review {
    /// It searches for steps, so a page should leave it to a worker. Where the geometry cannot hold the
    /// puzzle's rules, it has only the times.
    pub fn of<G: Geometry>(game: &Game) -> Self {
        let frames = Vec::from_iter(game.frames());
        let turns = turns(game.puzzle(), &frames);
        let start = PlayerPosition::of_proper(&game.puzzle().definition).to_position::<G>();
        let (found, unexplained) =
            if start.is_some() { credit::credit::<G>(&turns) } else { Default::default() };
        let (mut time_by_cell, mut last_digit) = (vec![0; game.puzzle().size().area()], 0);
        for turn in &turns {
            if let Some(entered) = turn.entered() {
                time_by_cell[entered.cell.index()] += turn.frame.at.saturating_sub(last_digit);
                last_digit = turn.frame.at;
            }
        }
        let effort = start.and_then(|start| start.assess().effort);
        Self { moments: moments::find::<G>(&turns), time_by_cell, found, unexplained, effort }
    }

    /// The cells that took at least twice the usual time, slowest first. Each has its time, and its
    /// share of the slowest one's, from 1 to 4.
    pub fn slow_cells(&self) -> Vec<(Cell, Millis, u8)> {
        let mut cells = Vec::from_iter(
            (0..).map_while(Cell::from_index).zip(self.time_by_cell.iter().copied()),
        );
        cells.retain(|&(_, time)| time > 0);
        cells.sort_by_key(|&(_, time)| Reverse(time));
        let usual = median(cells.iter().map(|&(_, time)| time)).unwrap_or(0);
        let longest = cells.first().map_or(1, |&(_, time)| time);
        let slow = cells.into_iter().filter(|&(_, time)| time / 2 >= usual && time >= 1000);
        slow.map(|(cell, time)| (cell, time, time.saturating_mul(4).div_ceil(longest) as u8))
            .collect()
    }
}

/// A frame, beside the board as it stood before it.
struct Turn<'a> {
    puzzle: &'a Puzzle,
    /// How many frames came before.
    index: usize,
    frame: &'a Frame,
    digits_before: Grid,
    ruled_out_before: &'a [Candidate],
}

fn turns<'a>(puzzle: &'a Puzzle, frames: &'a [Frame]) -> Vec<Turn<'a>> {
    let turn = |(index, frame): (usize, &'a Frame)| {
        let before = index.checked_sub(1).map(|before| &frames[before]);
        Turn {
            puzzle,
            index,
            frame,
            digits_before: before.map_or(puzzle.givens(), |before| before.digits),
            ruled_out_before: before.map_or(&[], |before| &before.ruled_out),
        }
    };
    frames.iter().enumerate().map(turn).collect()
}

impl Turn<'_> {
    fn is_true(&self, candidate: Candidate) -> bool {
        self.puzzle.solution[candidate.cell] == Some(candidate.digit)
    }

    /// The cells whose digits changed.
    fn changed(&self) -> CellSet {
        self.puzzle
            .size()
            .all_cells()
            .filter(|cell| self.frame.digits[cell] != self.digits_before[cell])
    }

    /// The digit of a move that entered just one.
    fn entered(&self) -> Option<Candidate> {
        let cell = self.changed().single().filter(|_| self.frame.action == Action::Move)?;
        Some(Candidate { cell, digit: self.frame.digits[cell]? })
    }

    /// The eliminations of a move that made nothing else.
    fn removed(&self) -> impl Iterator<Item = Candidate> {
        let is_plain = self.frame.action == Action::Move && self.changed().is_empty();
        let is_new = move |gone: &Candidate| is_plain && !self.ruled_out_before.contains(gone);
        self.frame.ruled_out.iter().copied().filter(is_new)
    }

    fn had_mistake(&self) -> bool {
        self.digits_before.digits().any(|entry| !self.is_true(entry))
            || self.ruled_out_before.iter().any(|&gone| self.is_true(gone))
    }

    /// The position before, without any mistakes.
    fn position(&self) -> PlayerPosition {
        let right = self.digits_before.digits().filter(|&entry| self.is_true(entry));
        let sound = self.ruled_out_before.iter().filter(|&&gone| !self.is_true(gone));
        PlayerPosition {
            puzzle: self.puzzle.definition.clone(),
            digits: self.digits_before.keeping(right.map(|entry| entry.cell).collect()),
            ruled_out: sound.copied().collect(),
            is_proper: true,
        }
    }
}
