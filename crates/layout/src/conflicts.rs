//! What the digits so far allow, and which rules they break.

use crate::kinds::EDGES;
use crate::{Cell, CellSet, Clue, DigitSet, Grid, Layout};

impl Layout {
    /// The digits that no peer holds; none for a filled cell.
    pub fn candidates(&self, digits: &Grid, cell: Cell) -> DigitSet {
        match digits[cell] {
            Some(_) => DigitSet::EMPTY,
            None => self.size().digits() - digits.digits_in(self.peers(cell)),
        }
    }

    /// The cells whose digit also stands in one of their peers, or helps to break a clue.
    pub fn conflicts(&self, digits: &Grid) -> CellSet {
        let repeats = |digit| {
            let cells = digits.cells_with(digit);
            cells.filter(|cell| self.peers(cell).intersects(cells))
        };
        let at_fault = |clue: &Clue| match clue.cells.is_empty() {
            true => self.edges_breaking(clue, digits),
            false => CellSet::from_iter(&clue.cells) & digits.filled(),
        };
        let broken = self.broken_clues(digits).into_iter().map(at_fault);
        self.size().digits().iter().map(repeats).chain(broken).collect()
    }

    /// The clues that the digits break, other than by a repeat.
    pub fn broken_clues(&self, digits: &Grid) -> Vec<&Clue> {
        let numbers = digits.to_numbers();
        self.clues().iter().filter(|clue| !clue.holds_but_for_repeats(self, &numbers)).collect()
    }

    /// A rule with no cells of its own is about cells that share an edge.
    fn edges_breaking(&self, rule: &Clue, digits: &Grid) -> CellSet {
        let pairs = self.size().pairs(&EDGES).map(CellSet::from_iter);
        pairs.filter(|&pair| !rule.holds(self, &digits.keeping(pair).to_numbers())).collect()
    }
}
