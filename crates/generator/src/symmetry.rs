use nonet_grid::{Cell, CellSet};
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
        let (row, column) = (cell.row(), cell.column());
        let partner = match self {
            Self::Rotational => Cell::at(8 - row, 8 - column),
            Self::Mirror => Cell::at(row, 8 - column),
            Self::Diagonal => Cell::at(column, row),
            Self::None => None,
        };
        partner.unwrap_or(cell)
    }

    /// The groups of cells that come and go together.
    pub(crate) fn orbits(self) -> Vec<CellSet> {
        let leaders = Cell::all().filter(|&cell| cell <= self.partner(cell));
        leaders.map(|cell| CellSet::of(cell).with(self.partner(cell))).collect()
    }
}
