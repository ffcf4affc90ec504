use std::array::from_fn;
use std::cell::OnceCell;

use nonet_grid::{CellSet, Digit, UnitKind};

use super::als::{self, Als};
use super::deadly;
use crate::{Position, Step};

/// A position, with what several finders each need to know of it.
pub struct SearchContext<'a> {
    pub position: &'a Position,
    misfits: OnceCell<[CellSet; 9]>,
    sets: OnceCell<Vec<Als>>,
    rectangles: OnceCell<Vec<Step>>,
}

impl<'a> SearchContext<'a> {
    pub fn new(position: &'a Position) -> Self {
        Self {
            position,
            misfits: OnceCell::new(),
            sets: OnceCell::new(),
            rectangles: OnceCell::new(),
        }
    }

    /// Each digit with the places that no layout of that digit alone can use, if it has any. A
    /// single-digit technique can remove nothing else, so this spares most of their searching.
    pub fn misfits(&self) -> impl Iterator<Item = (Digit, CellSet)> {
        let places = |index| Digit::from_index(index).map(|digit| self.position.places(digit));
        let all = self.misfits.get_or_init(|| from_fn(|i| misfits(places(i).unwrap_or_default())));
        Digit::all().zip(*all).filter(|(_, cells)| !cells.is_empty())
    }

    /// The almost locked sets, smallest first.
    pub(super) fn sets(&self) -> &[Als] {
        self.sets.get_or_init(|| als::all(self.position))
    }

    /// The steps of every kind of unique rectangle.
    pub(super) fn rectangles(&self) -> &[Step] {
        self.rectangles.get_or_init(|| deadly::rectangles(self.position))
    }
}

fn misfits(places: CellSet) -> CellSet {
    let mut unused = places;
    for cell in places {
        if unused.contains(cell) {
            let other_rows = places - cell.unit(UnitKind::Row).cells();
            if let Some(rest) = layout(other_rows - cell.peers(), other_rows) {
                unused -= rest.with(cell);
            }
        }
    }
    unused
}

/// One of the `free` cells for each row that `wanting` touches, no two of them peers.
fn layout(free: CellSet, wanting: CellSet) -> Option<CellSet> {
    let Some(next) = wanting.first() else { return Some(CellSet::EMPTY) };
    let row = next.unit(UnitKind::Row).cells();
    (free & row)
        .iter()
        .find_map(|cell| Some(layout(free - cell.peers(), wanting - row)?.with(cell)))
}
