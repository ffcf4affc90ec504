use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Candidate, Cell, CellSet, Digit, DigitSet, Size};

/// The digits on a grid of any size. They need not obey any rule.
///
/// As text it has a character for each cell, with `.` for an empty one and `A` for 10.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Grid {
    cells: [Option<Digit>; 256],
    size: Size,
}

impl Grid {
    /// With no digits.
    pub const fn empty(size: Size) -> Self {
        Self { cells: [None; 256], size }
    }

    /// Asks for each cell's digit, row by row.
    pub fn from_fn(size: Size, mut digit_at: impl FnMut(Cell) -> Option<Digit>) -> Self {
        let mut grid = Self::empty(size);
        size.cells().for_each(|cell| grid[cell] = digit_at(cell));
        grid
    }

    /// From numbers, row by row. A cell is empty unless its number is one of the size's digits.
    pub fn from_numbers(size: Size, numbers: &[u8]) -> Self {
        let number = |cell: Cell| numbers.get(cell.index()).filter(|&&n| n <= size.highest());
        Self::from_fn(size, |cell| Digit::new(*number(cell)?))
    }

    /// Row by row, with 0 for an empty cell.
    pub fn to_numbers(&self) -> Vec<u8> {
        self.size.cells().map(|cell| self[cell].map_or(0, u8::from)).collect()
    }

    /// Reads its text, in which `0` is an empty cell too. The length gives the size.
    pub fn parse(text: &str) -> Option<Self> {
        let &size = Size::ALL.iter().find(|size| size.area() == text.len())?;
        let mut grid = Self::empty(size);
        for (cell, symbol) in size.cells().zip(text.chars()) {
            if !matches!(symbol, '.' | '0') {
                grid[cell] = Some(Digit::from_symbol(symbol).filter(|d| d.index() < size.side())?);
            }
        }
        Some(grid)
    }

    /// The text with `0` for empty cells: chat apps drop a link's trailing dots.
    pub fn to_link_text(&self) -> String {
        self.to_string().replace('.', "0")
    }

    /// Its size.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The digits on the grid, in reading order.
    pub fn digits(&self) -> impl Iterator<Item = Candidate> + '_ {
        self.size.cells().filter_map(|cell| Some(Candidate { cell, digit: self[cell]? }))
    }

    /// The cells that hold a digit.
    pub fn filled(&self) -> CellSet {
        self.digits().map(|placed| placed.cell).collect()
    }

    /// The cells that hold none.
    pub fn empty_cells(&self) -> CellSet {
        self.size.cells().filter(|&cell| self[cell].is_none()).collect()
    }

    /// Whether every cell has a digit, right or wrong.
    pub fn is_full(&self) -> bool {
        self.size.cells().all(|cell| self[cell].is_some())
    }

    /// The cells that hold this digit.
    pub fn cells_with(&self, digit: Digit) -> CellSet {
        self.size.cells().filter(|&cell| self[cell] == Some(digit)).collect()
    }

    /// The digits that stand in these cells.
    pub fn digits_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().filter_map(|cell| self[cell]).collect()
    }

    /// This grid with every other cell emptied.
    pub fn keeping(&self, cells: CellSet) -> Self {
        Self::from_fn(self.size, |cell| self[cell].filter(|_| cells.contains(cell)))
    }

    /// The same grid, if it is 9 × 9.
    pub fn to_classic(&self) -> Option<nonet_grid::Grid> {
        (self.size == Size::CLASSIC)
            .then(|| nonet_grid::Grid::from_fn(|cell| self[cell.into()]?.to_classic()))
    }
}

/// An empty 9 × 9.
impl Default for Grid {
    fn default() -> Self {
        Self::empty(Size::CLASSIC)
    }
}

impl From<nonet_grid::Grid> for Grid {
    fn from(grid: nonet_grid::Grid) -> Self {
        Self::from_fn(Size::CLASSIC, |cell| grid[cell.to_classic()?].map(Digit::from))
    }
}

impl Index<Cell> for Grid {
    type Output = Option<Digit>;

    #[inline]
    fn index(&self, cell: Cell) -> &Option<Digit> {
        &self.cells[cell.index()]
    }
}

impl IndexMut<Cell> for Grid {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut Option<Digit> {
        &mut self.cells[cell.index()]
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbols = self.size.cells().map(|cell| self[cell].map_or('.', Digit::symbol));
        f.write_str(&String::from_iter(symbols))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Grid {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::parse(&String::deserialize(deserializer)?)
            .ok_or_else(|| de::Error::custom("the text is not a grid"))
    }
}
