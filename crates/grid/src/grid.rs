use std::ops::{Index, IndexMut};

use crate::{Candidate, Cell, CellSet, Digit, DigitSet, Unit};

/// 81 cells, each empty or holding a digit. It need not obey the rules.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Grid([Option<Digit>; 81]);

/// A digit that stands twice in a unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{unit} has more than one {digit}")]
pub struct Clash {
    /// The row, column or box.
    pub unit: Unit,
    /// The digit that it has more than once.
    pub digit: Digit,
}

impl Grid {
    /// The grid with no digits.
    pub const EMPTY: Self = Self([None; 81]);

    /// Asks for each cell's digit, row by row.
    pub fn from_fn(mut digit_at: impl FnMut(Cell) -> Option<Digit>) -> Self {
        let mut grid = Self::EMPTY;
        for cell in Cell::all() {
            grid[cell] = digit_at(cell);
        }
        grid
    }

    /// The digits on the grid, in reading order.
    pub fn digits(&self) -> impl Iterator<Item = Candidate> + '_ {
        Cell::all().filter_map(|cell| Some(Candidate::new(cell, self[cell]?)))
    }

    /// The cells that hold a digit.
    pub fn filled(&self) -> CellSet {
        self.digits().map(|placed| placed.cell).collect()
    }

    /// Whether every cell has a digit, right or wrong.
    pub fn is_full(&self) -> bool {
        self.0.iter().all(Option::is_some)
    }

    /// The cells that hold this digit.
    pub fn cells_with(&self, digit: Digit) -> CellSet {
        Cell::all().filter(|&cell| self[cell] == Some(digit)).collect()
    }

    /// The digits that stand in these cells.
    pub fn digits_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().filter_map(|cell| self[cell]).collect()
    }

    /// The digits that no peer holds; none for a filled cell.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        match self[cell] {
            Some(_) => DigitSet::EMPTY,
            None => DigitSet::ALL - self.digits_in(cell.peers()),
        }
    }

    /// This grid with every other cell emptied.
    pub fn keeping(&self, cells: CellSet) -> Self {
        Self::from_fn(|cell| self[cell].filter(|_| cells.contains(cell)))
    }

    /// The cells whose digit also stands in one of their peers.
    pub fn conflicts(&self) -> CellSet {
        let clashing = |digit| {
            let cells = self.cells_with(digit);
            cells.filter(|cell| cell.peers().intersects(cells))
        };
        Digit::all().map(clashing).collect()
    }

    /// The first broken rule, if any.
    pub fn clash(&self) -> Option<Clash> {
        Unit::all().find_map(|unit| {
            let mut seen = DigitSet::EMPTY;
            for digit in unit.cells().iter().filter_map(|cell| self[cell]) {
                if seen.contains(digit) {
                    return Some(Clash { unit, digit });
                }
                seen.insert(digit);
            }
            None
        })
    }

    /// Whether this grid is full, obeys the rules and keeps the puzzle's givens.
    pub fn solves(&self, puzzle: &Self) -> bool {
        Unit::all().all(|unit| self.digits_in(unit.cells()) == DigitSet::ALL)
            && self.keeping(puzzle.filled()) == *puzzle
    }
}

impl Default for Grid {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl Index<Cell> for Grid {
    type Output = Option<Digit>;

    #[inline]
    fn index(&self, cell: Cell) -> &Option<Digit> {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Grid {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut Option<Digit> {
        &mut self.0[cell.index()]
    }
}
