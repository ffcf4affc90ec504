use std::fmt;

use serde::{Deserialize, Serialize};

use crate::bit_set;
use crate::set::numbered;
use crate::{Unit, UnitKind};

/// One of the 81 squares, numbered 0 to 80 in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Cell(u8);

numbered!(Cell, "cell", from 0);
bit_set! {
    /// A set of cells.
    CellSet(u128) of 81 Cell
}

/// The cells of each unit, by the unit's index.
pub(crate) static UNIT_CELLS: [CellSet; 27] = {
    let mut cells = [CellSet::EMPTY; 27];
    let mut index = 0;
    while index < 81 {
        let [row, column, block] = Cell(index).units();
        cells[row.index()].insert(Cell(index));
        cells[column.index()].insert(Cell(index));
        cells[block.index()].insert(Cell(index));
        index += 1;
    }
    cells
};

static PEERS: [CellSet; 81] = {
    let mut peers = [CellSet::EMPTY; 81];
    let mut index = 0;
    while index < 81 {
        let [row, column, block] = Cell(index).units();
        let union = row.cells().0 | column.cells().0 | block.cells().0;
        peers[index as usize] = CellSet(union).without(Cell(index));
        index += 1;
    }
    peers
};

impl Cell {
    /// The top-left cell.
    pub const FIRST: Self = Self(0);

    /// The cell at a zero-based row and column.
    pub const fn at(row: usize, column: usize) -> Option<Self> {
        if row < 9 && column < 9 { Self::from_index(row * 9 + column) } else { None }
    }

    /// Zero-based, from the top.
    pub const fn row(self) -> usize {
        self.index() / 9
    }

    /// Zero-based, from the left.
    pub const fn column(self) -> usize {
        self.index() % 9
    }

    /// The unit of this kind that holds the cell.
    pub const fn unit(self, kind: UnitKind) -> Unit {
        let position = match kind {
            UnitKind::Row => self.row(),
            UnitKind::Column => self.column(),
            UnitKind::Box => self.row() / 3 * 3 + self.column() / 3,
        };
        Unit::of_kind(kind, position)
    }

    /// The cell's row, column and box.
    pub const fn units(self) -> [Unit; 3] {
        [self.unit(UnitKind::Row), self.unit(UnitKind::Column), self.unit(UnitKind::Box)]
    }

    /// The 20 other cells that share a unit with this one.
    pub const fn peers(self) -> CellSet {
        PEERS[self.index()]
    }

    /// Whether the cells are peers. No cell sees itself.
    pub const fn sees(self, other: Self) -> bool {
        self.peers().contains(other)
    }
}

impl CellSet {
    /// The cells that see every cell of this set.
    pub fn common_peers(self) -> Self {
        self.iter().fold(Self::ALL, |common, cell| common & cell.peers())
    }
}

/// For people: `row 4, column 2`.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row() + 1, self.column() + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}
