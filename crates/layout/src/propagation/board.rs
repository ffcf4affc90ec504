use std::ops::Index;

use super::{Contradiction, Digits, Outcome, each, is_settled};
use crate::{Cell, CellSet};

/// Each cell's candidates, and which cells have changed since that was last acted on.
pub struct Board<'a> {
    /// As long as a [`Cell`] can index, so that there are no bounds to check.
    pub(super) digits: [Digits; 256],
    pub(super) changed: CellSet,
    pub(super) peers: &'a [CellSet],
}

impl Index<Cell> for Board<'_> {
    type Output = Digits;

    #[inline]
    fn index(&self, cell: Cell) -> &Digits {
        &self.digits[cell.index()]
    }
}

impl Board<'_> {
    /// The candidates of every cell, by index.
    #[inline]
    pub fn candidates(&self) -> &[Digits] {
        &self.digits[..self.peers.len()]
    }

    /// Goes back to candidates that were already propagated.
    #[inline]
    pub fn restore(&mut self, candidates: &[Digits]) {
        self.digits[..candidates.len()].copy_from_slice(candidates);
        self.changed = CellSet::EMPTY;
    }

    /// Removes all of the cell's candidates but these.
    #[inline]
    pub fn keep(&mut self, cell: Cell, digits: Digits) -> Outcome {
        let own = &mut self.digits[cell.index()];
        if *own & !digits != 0 {
            *own &= digits;
            if *own == 0 {
                return Err(Contradiction);
            }
            self.changed.insert(cell);
        }
        Ok(())
    }

    #[inline]
    pub fn union(&self, cells: &[Cell]) -> Digits {
        cells.iter().fold(0, |all, &cell| all | self[cell])
    }

    /// Each of these digits is somewhere in the cells. So it goes in its only place, or leaves the
    /// cells that see all of its places.
    pub fn require(&mut self, cells: &[Cell], digits: Digits) -> Outcome {
        let settled = cells.iter().map(|&cell| self[cell]).filter(|&own| is_settled(own));
        for digit in each(digits & !settled.fold(0, |all, own| all | own)) {
            let mut places = cells.iter().filter(|&&cell| self[cell] & digit != 0);
            let &first = places.next().ok_or(Contradiction)?;
            match places.next() {
                None => self.keep(first, digit)?,
                Some(second) => {
                    let seen = self.peers[first.index()] & self.peers[second.index()];
                    let seen = places.fold(seen, |seen, cell| seen & self.peers[cell.index()]);
                    seen.iter().try_for_each(|cell| self.keep(cell, !digit))?;
                }
            }
        }
        Ok(())
    }
}
