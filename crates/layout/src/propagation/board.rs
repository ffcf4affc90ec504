use std::ops::Index;

use super::memo::Memo;
use super::{Contradiction, Digits, Outcome, each, is_settled};
use crate::{Cell, CellSet};

/// Each cell's candidates, and which cells have changed since that was last acted on.
pub struct Board<'a> {
    /// As long as a [`Cell`] can index, so that there are no bounds to check.
    pub(super) digits: [Digits; 256],
    pub(super) changed: CellSet,
    pub(super) peers: &'a [CellSet],
    pub(super) memo: Memo,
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
        let open = digits & !settled.fold(0, |all, own| all | own);
        each(open).try_for_each(|digit| self.require_digit(cells, digit))
    }

    #[inline]
    pub(super) fn require_digit(&mut self, cells: &[Cell], digit: Digits) -> Outcome {
        let has = |(index, &cell): (usize, &Cell)| u32::from(self[cell] & digit != 0) << index;
        let mut places: u32 = cells.iter().enumerate().map(has).sum();
        let first = *cells.get(places.trailing_zeros() as usize).ok_or(Contradiction)?;
        places &= places - 1;
        if places == 0 {
            return self.keep(first, digit);
        }
        let mut seen = self.peers[first.index()];
        while places != 0 {
            seen &= self.peers[cells[places.trailing_zeros() as usize].index()];
            places &= places - 1;
        }
        while let Some(cell) = seen.pop() {
            self.keep(cell, !digit)?;
        }
        Ok(())
    }

    /// Takes a digit from these cells. Few have it, so they are picked out first, without branching.
    #[inline]
    pub(super) fn remove_from(&mut self, cells: &[Cell], digit: Digits) -> Outcome {
        for some in cells.chunks(64) {
            let has = |(index, &cell): (usize, &Cell)| u64::from(self[cell] & digit != 0) << index;
            let mut places: u64 =
                some.iter().enumerate().map(has).fold(0, |all, place| all | place);
            while places != 0 {
                self.keep(some[places.trailing_zeros() as usize], !digit)?;
                places &= places - 1;
            }
        }
        Ok(())
    }
}
