//! Groups of cells that are joined by their edges.

use nonet_layout::{Cell, CellSet, Size};
use rand::{Rng, RngExt};

/// Each cell's neighbours across an edge.
pub struct Neighbours(Vec<CellSet>);

impl Neighbours {
    pub fn new(size: Size) -> Self {
        let steps = [(0, 1), (1, 0), (0, -1), (-1, 0)];
        let of = |cell| steps.iter().filter_map(|&step| size.step(cell, step)).collect();
        Self(size.cells().map(of).collect())
    }

    pub fn of(&self, cell: Cell) -> CellSet {
        self.0[cell.index()]
    }

    /// The other cells that share an edge with one of these.
    pub fn around(&self, cells: CellSet) -> CellSet {
        cells.iter().map(|cell| self.of(cell)).collect::<CellSet>() - cells
    }

    pub fn is_connected(&self, cells: CellSet) -> bool {
        let (mut left, mut reached) = (cells, CellSet::from_iter(cells.first()));
        while let Some(cell) = reached.pop() {
            left.remove(cell);
            reached |= self.of(cell) & left;
        }
        left.is_empty()
    }

    /// How many edges it has to other cells or to the outside.
    pub fn perimeter(&self, cells: CellSet) -> usize {
        cells.iter().map(|cell| 4 - (self.of(cell) & cells).len()).sum()
    }
}

pub fn random_cell(cells: CellSet, rng: &mut impl Rng) -> Option<Cell> {
    cells.iter().nth(rng.random_range(0..cells.len().max(1) as u32) as usize)
}
