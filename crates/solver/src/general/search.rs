//! Depth-first search: a cell is its lowest candidate, or it is not.
//!
//! One search can be run many times from different candidates, and keeps what it has learned.

use nonet_layout::propagation::{Agenda, Board, Culprit, Digits, Network, lowest};
use nonet_layout::{Cell, Size};

use super::Cancelled;
use super::activity::Activity;

/// Early guesses are made knowing nothing. So after this many, and each time that their number has
/// doubled, the search starts again with what it has learned, unless it is well on its way.
const FIRST_RESTART: u64 = 256;
/// The share of the tree that counts as well on its way.
const WELL_ON: f32 = 0.1;

/// A guess whose other side is still to be tried.
struct Guess {
    cell: Cell,
    digit: Digits,
    /// The other side's share of the tree.
    rest: f32,
}

pub struct Search<'a> {
    size: Size,
    network: &'a Network,
    board: Board<'a>,
    agenda: Agenda,
    activity: Activity,
    guesses: Vec<Guess>,
    /// The candidates before each of those.
    saved: Vec<Digits>,
    /// The share of the tree that is under the board.
    share: f32,
    /// By cell, the digits to guess before any others.
    pub preferred: Vec<Digits>,
}

impl<'a> Search<'a> {
    /// None if the givens contradict the rules outright.
    pub fn new(size: Size, givens: &[u8], network: &'a Network) -> Option<Self> {
        let (board, agenda) = network.start(givens).ok()?;
        let activity = Activity::new(size, network);
        Some(Self {
            size,
            network,
            board,
            agenda,
            activity,
            guesses: Vec::new(),
            saved: Vec::new(),
            share: 1.0,
            preferred: vec![0; size.area()],
        })
    }

    /// By cell, as the board stands.
    pub fn candidates(&self) -> &[Digits] {
        self.board.candidates()
    }

    /// Goes back to candidates that were already propagated, and keeps only these digits in these
    /// cells. Returns whether the board is free of contradiction.
    pub fn reset(
        &mut self,
        candidates: &[Digits],
        kept: impl IntoIterator<Item = (Cell, Digits)>,
    ) -> bool {
        self.forget_guesses();
        self.board.restore(candidates);
        kept.into_iter().all(|(cell, digits)| self.board.keep(cell, digits).is_ok())
            && self.network.settle(&mut self.board, &mut self.agenda).is_ok()
    }

    /// Fills the empty list `found` with up to `limit` solutions. Those so far stay if it is stopped.
    pub fn run(
        &mut self,
        limit: usize,
        found: &mut Vec<Vec<u8>>,
        should_stop: &mut dyn FnMut() -> bool,
    ) -> Result<(), Cancelled> {
        let mut count = 0_u64;
        while found.len() < limit {
            count += 1;
            // A restart meets the solutions so far again. One is easy to know, and more would not be.
            if count >= FIRST_RESTART && count.is_power_of_two() && found.len() < 2 {
                self.restart_if_slow();
            }
            let open = self
                .activity
                .best(self.board.candidates())
                .and_then(|index| self.size.cell_at(index));
            let is_alive = match open {
                Some(_) if should_stop() => return Err(Cancelled),
                Some(cell) => self.guess(cell),
                None => {
                    let solution = Vec::from_iter(
                        self.board.candidates().iter().map(|&digit| lowest(digit) as u8),
                    );
                    if found.first() != Some(&solution) {
                        found.push(solution);
                    }
                    false
                }
            };
            if !is_alive && !self.back_up() {
                break;
            }
        }
        Ok(())
    }

    /// Returns whether the board is still free of contradiction.
    fn guess(&mut self, cell: Cell) -> bool {
        let digits = self.board[cell];
        let choice = match digits & self.preferred[cell.index()] {
            0 => digits,
            preferred => preferred,
        };
        let (digit, share) =
            (choice & choice.wrapping_neg(), self.share / digits.count_ones() as f32);
        self.saved.extend(self.board.candidates());
        self.guesses.push(Guess { cell, digit, rest: self.share - share });
        self.share = share;
        self.narrow(cell, digit)
    }

    /// Takes the other side of the latest guess that has a live one. False if none has.
    fn back_up(&mut self) -> bool {
        while let Some(Guess { cell, digit, rest }) = self.guesses.pop() {
            let start = self.saved.len() - self.size.area();
            self.board.restore(&self.saved[start..]);
            self.saved.truncate(start);
            // With no guess left, the board is proven, and so it is the root of a new tree.
            self.share = if self.guesses.is_empty() { 1.0 } else { rest };
            if self.narrow(cell, !digit) {
                return true;
            }
        }
        false
    }

    fn restart_if_slow(&mut self) {
        let left = self.share + self.guesses.iter().map(|guess| guess.rest).sum::<f32>();
        if left > 1.0 - WELL_ON && !self.guesses.is_empty() {
            self.board.restore(&self.saved[..self.size.area()]);
            self.forget_guesses();
        }
    }

    fn forget_guesses(&mut self) {
        self.saved.clear();
        self.guesses.clear();
        self.share = 1.0;
    }

    fn narrow(&mut self, cell: Cell, digits: Digits) -> bool {
        let kept = self.board.keep(cell, digits).map_err(|_| Culprit::Cell(cell));
        let outcome = kept.and_then(|()| self.network.settle(&mut self.board, &mut self.agenda));
        outcome.map_err(|culprit| self.activity.blame(cell, culprit)).is_ok()
    }
}
