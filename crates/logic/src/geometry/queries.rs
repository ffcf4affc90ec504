//! The questions about geometry that a position answers.

use nonet_grid::UnitKind;
use nonet_layout::Layout;

use super::{CandidateOf, Geometry, Member, Set};
use crate::Position;
use crate::find::clues::Clues;

impl<G: Geometry> Position<G> {
    pub(crate) fn side(&self) -> usize {
        G::side(&self.tables)
    }

    pub(crate) fn cells(&self) -> G::Cells {
        G::all(&self.tables).0
    }

    pub(crate) fn digits(&self) -> G::Digits {
        G::all(&self.tables).1
    }

    pub(crate) fn units(&self) -> G::Units {
        G::all(&self.tables).2
    }

    #[inline(always)]
    pub(crate) fn clues(&self) -> Option<&Clues<G>> {
        G::clues(&self.tables)
    }

    /// None for [`super::Classic`].
    #[inline(always)]
    pub(crate) fn layout(&self) -> Option<&Layout> {
        self.clues().map(|clues| &clues.layout)
    }

    /// The cells that must differ from this one.
    pub(crate) fn peers(&self, cell: G::Cell) -> G::Cells {
        G::peers(&self.tables, cell)
    }

    pub(crate) fn sees(&self, cell: G::Cell, other: G::Cell) -> bool {
        self.peers(cell).contains(other)
    }

    /// The cells that see every one of these.
    pub(crate) fn common_peers(&self, cells: G::Cells) -> G::Cells {
        cells.iter().fold(self.cells(), |common, cell| common & self.peers(cell))
    }

    /// Whether the two are in one cell, or are one digit in cells that differ.
    pub(crate) fn excludes(&self, a: CandidateOf<G>, b: CandidateOf<G>) -> bool {
        if a.digit == b.digit { self.sees(a.cell, b.cell) } else { a.cell == b.cell }
    }

    pub(crate) fn cells_in(&self, unit: G::Unit) -> G::Cells {
        G::cells_in(&self.tables, unit)
    }

    pub(crate) fn cells_in_all(&self, units: G::Units) -> G::Cells {
        units.iter().map(|unit| self.cells_in(unit)).collect()
    }

    /// Any unit that is not a row or a column counts as a box: a region, a diagonal or a window too.
    pub(crate) fn kind(&self, unit: G::Unit) -> UnitKind {
        match unit.index() / self.side() {
            0 => UnitKind::Row,
            1 => UnitKind::Column,
            _ => UnitKind::Box,
        }
    }

    pub(crate) fn units_of(&self, kind: UnitKind) -> G::Units {
        G::units_by_kind(&self.tables)[kind as usize]
    }

    /// A unit's place among those of its kind, from 1.
    pub(crate) fn number(&self, unit: G::Unit) -> usize {
        unit.index() - self.kind(unit) as usize * self.side() + 1
    }

    pub(crate) fn units_at(&self, cell: G::Cell) -> G::Units {
        G::units_at(&self.tables, cell)
    }

    /// The cell's row, column, or own box.
    pub(crate) fn unit_at(&self, cell: G::Cell, kind: UnitKind) -> G::Unit {
        match kind {
            UnitKind::Row => G::Unit::nth(self.row(cell)),
            UnitKind::Column => G::Unit::nth(self.side() + self.column(cell)),
            UnitKind::Box => G::box_at(&self.tables, cell),
        }
    }

    /// The [`Self::unit_at`] each of these cells.
    pub(crate) fn units_among(&self, cells: G::Cells, kind: UnitKind) -> G::Units {
        cells.iter().map(|cell| self.unit_at(cell, kind)).collect()
    }

    /// The units that hold every one of these cells.
    pub(crate) fn common_units(&self, cells: G::Cells) -> G::Units {
        let around_first = cells.first().map_or(G::Units::EMPTY, |cell| self.units_at(cell));
        around_first.filter(|unit| cells.is_subset(self.cells_in(unit)))
    }

    pub(crate) fn row(&self, cell: G::Cell) -> usize {
        cell.index() / self.side()
    }

    pub(crate) fn column(&self, cell: G::Cell) -> usize {
        cell.index() % self.side()
    }
}
