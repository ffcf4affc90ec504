use nonet_layout::{Candidate, CellSet};

use super::{Game, Move};

/// Something that the player has done which the solution contradicts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// An entry that is not the solution's.
    WrongDigit(Candidate),
    /// The cell's true digit has been ruled out.
    StruckOut(Candidate),
}

impl Mistake {
    /// The move that mends it.
    pub fn correction(self) -> Move {
        match self {
            Self::WrongDigit(wrong) => Move::Erase { cells: CellSet::of(wrong.cell) },
            Self::StruckOut(truth) => Move::Restore(truth),
        }
    }
}

impl Game {
    /// The entries that differ from the solution.
    pub fn wrong_digits(&self) -> CellSet {
        let digits = self.digits();
        digits.digits().filter(|&entry| self.puzzle().is_wrong(entry)).map(|at| at.cell).collect()
    }

    /// The mistake to put right first: the oldest wrong digit, since later ones tend to follow from
    /// it, and then a true digit that was struck out.
    pub fn first_mistake(&self) -> Option<Mistake> {
        match self.wrong_digits().iter().min_by_key(|&cell| self.history.entered_at(cell)) {
            Some(cell) => {
                Some(Mistake::WrongDigit(Candidate { cell, digit: self.digits()[cell]? }))
            }
            None => {
                let solution = self.puzzle().solution;
                self.ruled_out().find(|c| solution[c.cell] == Some(c.digit)).map(Mistake::StruckOut)
            }
        }
    }
}
