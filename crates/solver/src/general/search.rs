//! Depth-first search: a cell is its lowest candidate, or it is not.

use nonet_layout::propagation::{Agenda, Board, Culprit, Digits, Network, lowest};
use nonet_layout::{Cell, Puzzle, Size};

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
}

impl<'a> Search<'a> {
    /// None if the givens contradict the rules outright.
    pub fn new(puzzle: &Puzzle, network: &'a Network) -> Option<Self> {
        let (size, (board, agenda)) =
            (puzzle.layout().size(), network.start(puzzle.givens()).ok()?);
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
        })
    }

    pub fn run(
        mut self,
        limit: usize,
        should_stop: &mut dyn FnMut() -> bool,
    ) -> Result<Vec<Vec<u8>>, Cancelled> {
        let (mut found, mut count) = (Vec::new(), 0_u64);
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
        Ok(found)
    }

    /// Returns whether the board is still free of contradiction.
    fn guess(&mut self, cell: Cell) -> bool {
        let digits = self.board[cell];
        let (digit, share) =
            (digits & digits.wrapping_neg(), self.share / digits.count_ones() as f32);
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
            self.saved.clear();
            self.guesses.clear();
            self.share = 1.0;
        }
    }

    fn narrow(&mut self, cell: Cell, digits: Digits) -> bool {
        let kept = self.board.keep(cell, digits).map_err(|_| Culprit::Cell(cell));
        let outcome = kept.and_then(|()| self.network.settle(&mut self.board, &mut self.agenda));
        outcome.map_err(|culprit| self.activity.blame(cell, culprit)).is_ok()
    }
}
