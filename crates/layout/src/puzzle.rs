use nonet_grid::{Digit, Grid};

use crate::{Layout, LayoutError, Size};

/// A layout with its givens. Whether they obey its rules is not checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    layout: Layout,
    givens: Vec<u8>,
}

impl Puzzle {
    /// The givens are row by row, with 0 for an empty cell.
    pub fn new(layout: Layout, givens: Vec<u8>) -> Result<Self, LayoutError> {
        let size = layout.size();
        if givens.len() != size.area() {
            return Err(LayoutError::Cells { needed: size.area(), found: givens.len() });
        }
        match size.cells().zip(&givens).find(|&(_, &digit)| digit > size.highest()) {
            Some((cell, &digit)) => {
                Err(LayoutError::Given { place: size.name(cell), digit, highest: size.highest() })
            }
            None => Ok(Self { layout, givens }),
        }
    }

    /// Its size, regions and clues.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// Row by row, with 0 for an empty cell.
    pub fn givens(&self) -> &[u8] {
        &self.givens
    }

    /// Its givens, if it is a classic 9 × 9.
    pub fn to_classic(&self) -> Option<Grid> {
        self.layout
            .is_classic()
            .then(|| Grid::from_fn(|cell| Digit::new(self.givens[cell.index()])))
    }

    /// Whether these digits keep the givens, and solve the layout.
    pub fn is_solved_by(&self, digits: &[u8]) -> bool {
        let keeps = |(&given, &digit)| given == 0 || given == digit;
        self.layout.is_solved_by(digits) && self.givens.iter().zip(digits).all(keeps)
    }
}

impl From<Grid> for Puzzle {
    fn from(grid: Grid) -> Self {
        let givens = nonet_grid::Cell::all().map(|cell| grid[cell].map_or(0, u8::from)).collect();
        Self { layout: Layout::plain(Size::CLASSIC), givens }
    }
}
