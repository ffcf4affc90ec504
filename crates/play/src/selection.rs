use nonet_layout::{Cell, CellSet, Size};

use crate::Direction;

/// The selected cells, and the cursor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Selection {
    /// The cells that a digit goes into.
    pub cells: CellSet,
    /// The cell last touched, which stays when nothing is selected.
    pub cursor: Cell,
}

impl Default for Selection {
    fn default() -> Self {
        Self { cells: CellSet::EMPTY, cursor: Cell::FIRST }
    }
}

impl Selection {
    /// Selects this cell alone.
    pub fn only(&mut self, cell: Cell) {
        *self = Self { cells: CellSet::of(cell), cursor: cell };
    }

    /// Selects this cell too.
    pub fn add(&mut self, cell: Cell) {
        *self = Self { cells: self.cells.with(cell), cursor: cell };
    }

    /// Adds the cell, or takes it out.
    pub fn toggle(&mut self, cell: Cell) {
        self.cells.set(cell, !self.cells.contains(cell));
        self.cursor = cell;
    }

    /// Moves round the edges. With nothing selected, it selects the cursor where it is.
    pub fn go(&mut self, size: Size, direction: Direction, extend: bool) {
        let (row, column) = size.place(self.cursor);
        let (side, last) = (size.side(), size.side() - 1);
        let (row, column) = match direction {
            _ if self.cells.is_empty() => (row, column),
            Direction::Up => (row + last, column),
            Direction::Down => (row + 1, column),
            Direction::Left => (row, column + last),
            Direction::Right => (row, column + 1),
            Direction::RowStart => (row, 0),
            Direction::RowEnd => (row, last),
        };
        let cell = size.cell(row % side, column % side).unwrap_or(self.cursor);
        if extend { self.add(cell) } else { self.only(cell) }
    }
}
