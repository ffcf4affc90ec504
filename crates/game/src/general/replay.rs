//! A game's past: each thing that happened in it, and the board as it stood then.

use nonet_layout::{Candidate, Grid};

use super::game::Event;
use super::{Game, Help};
use crate::Millis;

/// One thing that the player did, and what was known after it. Pausing is not one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Frame {
    /// The playing time.
    pub at: Millis,
    /// What the player did.
    pub action: Action,
    /// Givens and entries.
    pub digits: Grid,
    /// The eliminations made in empty cells.
    pub ruled_out: Vec<Candidate>,
}

/// The kind of a [`Frame`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// A new move.
    Move,
    /// Undo or Redo.
    Retrace,
    /// Help, which changes no cell.
    Help(Help),
}

impl Game {
    /// Everything that the player did, in order.
    pub fn frames(&self) -> impl Iterator<Item = Frame> + '_ {
        let mut game = Self::new(self.puzzle().clone());
        self.actions().map(move |(at, event)| {
            game.happen(event.clone(), 0);
            let action = match *event {
                Event::Set(_) => Action::Move,
                Event::Helped(help) => Action::Help(help),
                _ => Action::Retrace,
            };
            Frame { at: *at, action, digits: game.digits(), ruled_out: game.ruled_out().collect() }
        })
    }

    /// How many [`Self::frames`] there are.
    pub fn frame_count(&self) -> usize {
        self.actions().count()
    }

    /// The game as it stood after this many frames, with its clock stopped there.
    pub fn after(&self, frames: usize) -> Self {
        let mut game = Self::new(self.puzzle().clone());
        for (at, event) in self.actions().take(frames) {
            game.advance_clock_to(*at);
            game.happen(event.clone(), 0);
        }
        game
    }

    /// Puts the board back as it was after this many frames, by a move that can be undone. Says
    /// whether that changed anything.
    pub fn return_to(&mut self, frames: usize, now: Millis) -> bool {
        let squares = self.differences(&self.after(frames).squares);
        !squares.is_empty() && self.happen(Event::Set(squares), now)
    }

    fn actions(&self) -> impl Iterator<Item = &(Millis, Event)> {
        self.log.iter().filter(|(_, event)| *event != Event::Pause)
    }
}
