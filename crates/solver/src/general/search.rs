//! Depth-first search that guesses where contradictions have been.

use nonet_layout::propagation::{Board, Culprit, Digits, Network, each, is_settled, lowest};
use nonet_layout::{Cell, Size};

use super::{Cancelled, knob};

pub struct Search<'a> {
    size: Size,
    network: &'a Network,
    board: Board<'a>,
    waiting: Vec<u64>,
    /// Each cell's part in recent contradictions.
    activity: Vec<f32>,
    bump: f32,
    /// The guesses whose other side is still to be tried.
    guesses: Vec<(Cell, Digits)>,
    /// The candidates before each of those.
    saved: Vec<Digits>,
    k: [f32; 8],
}

impl<'a> Search<'a> {
    pub fn new(size: Size, network: &'a Network, board: Board<'a>) -> Self {
        let k = [
            knob("DECAY", 1.001),
            knob("GUESS", 1.),
            knob("RULE", 1.),
            knob("CELL", 1.),
            knob("INIT", 1.),
            knob("FIRST", 1e9),
            knob("GROW", 2.),
            knob("X", 0.),
        ];
        let mut activity = vec![0.01; size.area()];
        for rule in 0..network.rule_count() {
            let cells = network.cells_of(rule);
            cells.iter().for_each(|cell| activity[cell.index()] += k[4] / cells.len() as f32);
        }
        Self {
            size,
            network,
            board,
            waiting: network.queue(),
            activity,
            bump: 1.0,
            guesses: Vec::new(),
            saved: Vec::new(),
            k,
        }
    }

    pub fn run(
        mut self,
        limit: usize,
        should_stop: &mut dyn FnMut() -> bool,
    ) -> Result<Vec<Vec<u8>>, Cancelled> {
        let mut found = Vec::new();
        while found.len() < limit {
            let is_alive = match self.choose() {
                Some(_) if should_stop() => return Err(Cancelled),
                Some((cell, digits)) => {
                    self.saved.extend(self.board.candidates());
                    self.guesses.push((cell, digits));
                    self.narrow(cell, digits)
                }
                None => {
                    found.push(
                        self.board.candidates().iter().map(|&digit| lowest(digit) as u8).collect(),
                    );
                    false
                }
            };
            if !is_alive && !self.back_up() {
                break;
            }
        }
        Ok(found)
    }

    /// Takes the other side of the latest guess that has a live one. False if none has.
    fn back_up(&mut self) -> bool {
        while let Some((cell, digits)) = self.guesses.pop() {
            let start = self.saved.len() - self.size.area();
            self.board.restore(&self.saved[start..]);
            self.saved.truncate(start);
            if self.narrow(cell, !digits) {
                return true;
            }
        }
        false
    }

    /// Returns whether the board is still free of contradiction.
    fn narrow(&mut self, cell: Cell, digits: Digits) -> bool {
        let kept = self.board.keep(cell, digits).map_err(|_| Culprit::Cell(cell));
        let Err(culprit) =
            kept.and_then(|()| self.network.settle(&mut self.board, &mut self.waiting))
        else {
            return true;
        };
        self.activity[cell.index()] += self.bump * self.k[1];
        match culprit {
            Culprit::Cell(cell) => self.activity[cell.index()] += self.bump * self.k[3],
            Culprit::Rule(rule) => {
                let cells = self.network.cells_of(rule);
                cells.iter().for_each(|cell| {
                    self.activity[cell.index()] += self.bump * self.k[2] / cells.len() as f32
                });
            }
        }
        self.bump *= self.k[0];
        if self.bump > 1e20 {
            self.activity
                .iter_mut()
                .for_each(|activity| *activity = (*activity * 1e-20).max(1e-20));
            self.bump *= 1e-20;
        }
        false
    }

    /// None if every cell is settled.
    fn choose(&self) -> Option<(Cell, Digits)> {
        let (mut best, mut best_score) = (None, 0.0);
        for ((cell, &digits), activity) in
            self.size.cells().zip(self.board.candidates()).zip(&self.activity)
        {
            if !is_settled(digits) {
                let score = activity / digits.count_ones() as f32;
                if score > best_score {
                    (best, best_score) = (Some(cell), score);
                }
            }
        }
        let cell = best?;
        let count = self.board[cell].count_ones() as usize;
        Some((cell, each(self.board[cell]).take(if self.k[7] > 0. { count / 2 } else { 1 }).sum()))
    }
}
