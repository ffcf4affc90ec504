use serde::{Deserialize, Serialize};

use crate::{Cell, CellSet, Digit, DigitSet};

/// A grid's side, which is also its highest digit. It knows the grid's geometry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Size(u8);

impl Size {
    /// Every size, smallest first.
    pub const ALL: &[Self] = &[Self(4), Self(6), Self(8), Self(9), Self(12), Self(16)];
    /// 9 × 9.
    pub const CLASSIC: Self = Self(9);

    /// None unless it is one of [`Self::ALL`].
    pub fn new(side: usize) -> Option<Self> {
        Self::ALL.iter().copied().find(|size| size.side() == side)
    }

    /// How many cells a row has.
    pub const fn side(self) -> usize {
        self.0 as usize
    }

    /// Whether it is larger than 9 × 9, so that some digits have two figures.
    pub const fn is_big(self) -> bool {
        self.0 > 9
    }

    /// The highest digit.
    pub const fn highest(self) -> u8 {
        self.0
    }

    /// How many cells the grid has.
    pub const fn area(self) -> usize {
        self.side() * self.side()
    }

    /// An ordinary box's rows and columns.
    pub const fn box_shape(self) -> (usize, usize) {
        let rows = self.side().isqrt();
        (rows, self.side() / rows)
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.area()).map(|index| Cell(index as u8))
    }

    /// Every cell, as a set.
    pub fn all_cells(self) -> CellSet {
        self.cells().collect()
    }

    /// The digits that it takes.
    pub fn digits(self) -> DigitSet {
        Digit::all().take(self.side()).collect()
    }

    /// The cell with this index, if it is on the grid.
    pub fn cell_at(self, index: usize) -> Option<Cell> {
        (index < self.area()).then_some(Cell(index as u8))
    }

    /// The cell at this row and column, from 0, if it is on the grid.
    pub fn cell(self, row: usize, column: usize) -> Option<Cell> {
        (row < self.side() && column < self.side())
            .then(|| Cell((row * self.side() + column) as u8))
    }

    /// A cell's row and column, from 0.
    pub fn place(self, cell: Cell) -> (usize, usize) {
        ((cell.0 / self.0).into(), (cell.0 % self.0).into())
    }

    /// The cell that is this many rows down and columns to the right, if it is on the grid.
    pub fn step(self, cell: Cell, (down, right): (isize, isize)) -> Option<Cell> {
        let (row, column) = self.place(cell);
        self.cell(row.checked_add_signed(down)?, column.checked_add_signed(right)?)
    }

    /// The cells from this one to the grid's edge, in equal steps.
    pub fn ray(self, start: Cell, step: (isize, isize)) -> Vec<Cell> {
        std::iter::successors(Some(start), |&cell| self.step(cell, step))
            .take(self.side())
            .collect()
    }

    /// Every pair of cells that are one of these steps apart.
    pub fn pairs(self, steps: &[(isize, isize)]) -> impl Iterator<Item = [Cell; 2]> {
        let from =
            move |cell| steps.iter().filter_map(move |&step| Some([cell, self.step(cell, step)?]));
        self.cells().flat_map(from)
    }

    /// The number of a cell's ordinary box, from 0, row by row.
    pub fn box_of(self, cell: Cell) -> u8 {
        let ((row, column), (rows, columns)) = (self.place(cell), self.box_shape());
        (row / rows * rows + column / columns) as u8
    }

    /// `R1C1`.
    pub fn name(self, cell: Cell) -> String {
        let (row, column) = self.place(cell);
        format!("R{}C{}", row + 1, column + 1)
    }
}

impl Default for Size {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl TryFrom<u8> for Size {
    type Error = &'static str;

    fn try_from(side: u8) -> Result<Self, Self::Error> {
        Self::new(side.into()).ok_or("a grid's side is 4, 6, 8, 9, 12 or 16")
    }
}

impl From<Size> for u8 {
    fn from(size: Size) -> Self {
        size.0
    }
}
