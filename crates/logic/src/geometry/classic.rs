use nonet_grid::{Cell, CellSet, Digit, DigitSet, Grid, Unit, UnitKind, UnitSet};

use super::Geometry;
use crate::Position;
use crate::find::clues::Clues;

/// Classic 9 × 9, whose tables are known at compile time and whose sets of cells are 128 bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Classic;

impl Geometry for Classic {
    type Cell = Cell;
    type Digit = Digit;
    type Unit = Unit;
    type Cells = CellSet;
    type Digits = DigitSet;
    type Units = UnitSet;
    type Grid = Grid;
    type ByCell = [DigitSet; 81];
    type ByDigit = [CellSet; 9];
    type Tables = ();

    const NO_DIGITS: Self::ByCell = [DigitSet::EMPTY; 81];
    const NO_CELLS: Self::ByDigit = [CellSet::EMPTY; 9];

    fn position(
        puzzle: &nonet_layout::Puzzle,
        digits: &nonet_layout::Grid,
    ) -> Option<Position<Self>> {
        Some(Position::new(&digits.to_classic().filter(|_| puzzle.is_classic())?))
    }

    #[inline]
    fn side((): &()) -> usize {
        9
    }

    #[inline]
    fn all((): &()) -> (CellSet, DigitSet, UnitSet) {
        (CellSet::ALL, DigitSet::ALL, UnitSet::ALL)
    }

    #[inline]
    fn peers((): &(), cell: Cell) -> CellSet {
        cell.peers()
    }

    #[inline]
    fn cells_in((): &(), unit: Unit) -> CellSet {
        unit.cells()
    }

    #[inline]
    fn units_at((): &(), cell: Cell) -> UnitSet {
        UnitSet::from_iter(cell.units())
    }

    #[inline]
    fn box_at((): &(), cell: Cell) -> Unit {
        cell.unit(UnitKind::Box)
    }

    #[inline]
    fn units_by_kind((): &()) -> [UnitSet; 3] {
        [UnitKind::Row.units(), UnitKind::Column.units(), UnitKind::Box.units()]
    }

    #[inline(always)]
    fn clues((): &()) -> Option<&Clues<Self>> {
        None
    }

    super::entry_points!();
}
