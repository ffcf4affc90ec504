use nonet_grid::{Cell, CellSet};
use nonet_layout::Size;
use serde::{Deserialize, Serialize};

/// The pattern that a puzzle's givens follow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Symmetry {
    /// The same after a turn of 180°.
    #[default]
    Rotational,
    /// The same left and right.
    Mirror,
    /// The same either side of the diagonal from the top left.
    Diagonal,
    /// Givens may be anywhere.
    None,
}

impl Symmetry {
    /// The cell that is given whenever this one is; perhaps itself.
    pub fn partner(self, cell: Cell) -> Cell {
        let (row, column) = self.image((cell.row(), cell.column()), 8);
        Cell::at(row, column).unwrap_or(cell)
    }

    /// Of a row and a column, on a grid whose rows are numbered from 0 to `last`.
    fn image(self, (row, column): (usize, usize), last: usize) -> (usize, usize) {
        match self {
            Self::Rotational => (last - row, last - column),
            Self::Mirror => (row, last - column),
            Self::Diagonal => (column, row),
            Self::None => (row, column),
        }
    }

    /// [`Self::orbits`] for any size.
    pub(crate) fn orbits_of(self, size: Size) -> Vec<nonet_layout::CellSet> {
        let orbit = |cell| {
            let (row, column) = self.image(size.place(cell), size.side() - 1);
            let partner = size.cell(row, column).filter(|&partner| cell <= partner)?;
            Some([cell, partner].iter().collect())
        };
        size.cells().filter_map(orbit).collect()
    }

    /// The groups of cells that come and go together.
    pub(crate) fn orbits(self) -> Vec<CellSet> {
        let leaders = Cell::all().filter(|&cell| cell <= self.partner(cell));
        leaders.map(|cell| CellSet::of(cell).with(self.partner(cell))).collect()
    }
}
