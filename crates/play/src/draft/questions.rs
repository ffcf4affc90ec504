//! What to ask a person about a scan before saying anything of their work, and what to say then.

use nonet_layout::{Cell, CellSet, Digit, Grid};

use super::Draft;
use nonet_logic::PlayerPosition;

/// Whether a cell holds what the scanner read in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Question {
    /// The cell in doubt.
    pub cell: Cell,
    /// What was read.
    pub digit: Option<Digit>,
    /// Whether a digit here is taken for the player's, and not for a given.
    pub is_entry: bool,
    /// How many questions there are, with this one.
    pub left: usize,
}

impl Draft {
    /// The next question. Givens come first, because the answer may change the solution.
    pub fn question(&self, solution: &Grid) -> Option<Question> {
        let grid = &self.grid;
        let open = (grid.doubtful - grid.out_of_view) | self.unconfirmed_mistakes(solution);
        let givens = self.givens().filled();
        let cell = (open & givens).first().or(open.first())?;
        let is_entry = !givens.contains(cell);
        Some(Question { cell, digit: grid.digits[cell], is_entry, left: open.len() })
    }

    /// Records what the cell really holds. It is not asked about again.
    pub fn answer(&mut self, cell: Cell, digit: Option<Digit>, is_entry: bool) {
        let mut grid = self.grid.clone();
        let is_as_read = digit == grid.digits[cell]
            && (digit.is_none() || is_entry == grid.entries.contains(cell));
        if is_as_read {
            grid.confirm(cell)
        } else {
            grid.correct(cell, digit, is_entry)
        }
        self.replace(grid);
    }

    /// How many cells are outside the photo, and have not been filled in by hand.
    pub fn unseen(&self) -> usize {
        (self.grid.doubtful & self.grid.out_of_view).len()
    }

    /// The digits that differ from the solution, and that may only have been misread.
    pub fn unconfirmed_mistakes(&self, solution: &Grid) -> CellSet {
        self.mistakes(solution) - self.grid.certain
    }

    /// Whether the player has put in any digit.
    pub fn has_entries(&self) -> bool {
        self.givens() != self.digits()
    }

    /// The digits that differ from the solution.
    pub fn mistakes(&self, solution: &Grid) -> CellSet {
        let digits = self.digits();
        digits.filled().filter(|cell| digits[cell] != solution[cell])
    }

    /// Where the player stands once their mistakes are rubbed out.
    pub fn without_mistakes(&self, solution: &Grid, uniqueness: bool) -> PlayerPosition {
        PlayerPosition {
            puzzle: self.puzzle(),
            digits: self.digits().keeping(solution.size().all_cells() - self.mistakes(solution)),
            ruled_out: Vec::new(),
            is_proper: uniqueness,
        }
    }
}
