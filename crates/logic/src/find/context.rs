use std::cell::OnceCell;

use nonet_grid::UnitKind;

use super::als::{self, Als};
use super::clues::ways::AllWays;
use super::deadly;
use crate::geometry::*;
use crate::{Position, Step};

/// A position, with what several finders each need to know of it.
pub struct SearchContext<'a, G: Geometry = Classic> {
    pub position: &'a Position<G>,
    misfits: OnceCell<G::ByDigit>,
    sets: OnceCell<Vec<Als<G>>>,
    rectangles: OnceCell<Vec<Step<G>>>,
    ways: OnceCell<AllWays<G>>,
}

impl<'a, G: Geometry> SearchContext<'a, G> {
    pub fn new(position: &'a Position<G>) -> Self {
        Self {
            position,
            misfits: OnceCell::new(),
            sets: OnceCell::new(),
            rectangles: OnceCell::new(),
            ways: OnceCell::new(),
        }
    }

    /// Each digit with the places that no layout of that digit alone can use, if it has any. A
    /// single-digit technique can remove nothing else, so this spares most of their searching.
    pub fn misfits(&self) -> impl Iterator<Item = (G::Digit, G::Cells)> {
        let position = self.position;
        let all = self.misfits.get_or_init(|| {
            let mut all = G::NO_CELLS;
            for digit in position.digits() {
                all.as_mut()[digit.index()] = misfits(position, position.places(digit));
            }
            all
        });
        position
            .digits()
            .iter()
            .zip(all.as_ref().iter().copied())
            .filter(|(_, cells)| !cells.is_empty())
    }

    /// The almost locked sets, smallest first.
    pub(super) fn sets(&self) -> &[Als<G>] {
        self.sets.get_or_init(|| als::all(self.position))
    }

    /// The ways to fill each clue and sum that has few.
    pub(super) fn ways(&self) -> &AllWays<G> {
        self.ways.get_or_init(|| AllWays::new(self.position))
    }

    /// The steps of every kind of unique rectangle.
    pub(super) fn rectangles(&self) -> &[Step<G>] {
        self.rectangles.get_or_init(|| deadly::rectangles(self.position))
    }
}

fn misfits<G: Geometry>(position: &Position<G>, places: G::Cells) -> G::Cells {
    let mut unused = places;
    for cell in places {
        if unused.contains(cell) {
            let other_rows = places - position.cells_in(position.unit_at(cell, UnitKind::Row));
            if let Some(rest) = layout(position, other_rows - position.peers(cell), other_rows) {
                unused -= rest.with(cell);
            }
        }
    }
    unused
}

/// One of the `free` cells for each row that `wanting` touches, no two of them peers.
fn layout<G: Geometry>(
    position: &Position<G>,
    free: G::Cells,
    wanting: G::Cells,
) -> Option<G::Cells> {
    let Some(next) = wanting.first() else { return Some(G::Cells::EMPTY) };
    let row = position.cells_in(position.unit_at(next, UnitKind::Row));
    (free & row).iter().find_map(|cell| {
        Some(layout(position, free - position.peers(cell), wanting - row)?.with(cell))
    })
}
