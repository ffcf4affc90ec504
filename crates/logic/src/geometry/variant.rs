use std::fmt;
use std::sync::Arc;

use nonet_layout::{Cell, CellSet, Digit, DigitSet, Grid, House, HouseSet, Layout, Puzzle};

use super::{Geometry, Member};
use crate::Position;
use crate::find::clues::Clues;

/// Every size and rule, from a [`Layout`]. Its sets of cells are 256 bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Variant;

/// All positions of a puzzle share these.
pub struct Tables {
    clues: Clues<Variant>,
    all: (CellSet, DigitSet, HouseSet),
    by_kind: [HouseSet; 3],
    houses: Vec<CellSet>,
    houses_at: Vec<HouseSet>,
}

impl Tables {
    fn new(layout: Layout) -> Self {
        let (size, side) = (layout.size(), layout.size().side());
        // Any houses past a set's room still make their cells peers.
        let houses = layout.houses().take(HouseSet::ALL.len()).map(CellSet::from_iter);
        let houses = Vec::from_iter(houses);
        let mut houses_at = vec![HouseSet::EMPTY; size.area()];
        for (house, cells) in House::all().zip(&houses) {
            cells.iter().for_each(|cell| houses_at[cell.index()].insert(house));
        }
        let by_kind = [0..side, side..2 * side, 2 * side..houses.len()];
        let digits = Digit::all().take(side).collect();
        Self {
            all: (size.cells().collect(), digits, House::all().take(houses.len()).collect()),
            by_kind: by_kind.map(|indexes| indexes.map(House::nth).collect()),
            clues: Clues::new(layout),
            houses,
            houses_at,
        }
    }
}

impl PartialEq for Tables {
    fn eq(&self, other: &Self) -> bool {
        self.clues.layout == other.clues.layout
    }
}

impl Eq for Tables {}

impl fmt::Debug for Tables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.clues.layout.clues().fmt(f)
    }
}

impl Geometry for Variant {
    type Cell = Cell;
    type Digit = Digit;
    type Unit = House;
    type Cells = CellSet;
    type Digits = DigitSet;
    type Units = HouseSet;
    type Grid = Grid;
    type ByCell = [DigitSet; 256];
    type ByDigit = [CellSet; 16];
    type Tables = Arc<Tables>;

    const NO_DIGITS: Self::ByCell = [DigitSet::EMPTY; 256];
    const NO_CELLS: Self::ByDigit = [CellSet::EMPTY; 16];

    fn position(puzzle: &Puzzle, digits: &Grid) -> Option<Position<Self>> {
        let fits = puzzle.drawn().is_none() && digits.size() == puzzle.size();
        fits.then(|| Position::of_puzzle(&puzzle.with_givens(digits)))
    }

    #[inline]
    fn side(tables: &Self::Tables) -> usize {
        tables.clues.layout.size().side()
    }

    #[inline]
    fn all(tables: &Self::Tables) -> (CellSet, DigitSet, HouseSet) {
        tables.all
    }

    #[inline]
    fn peers(tables: &Self::Tables, cell: Cell) -> CellSet {
        tables.clues.layout.peers(cell)
    }

    #[inline]
    fn cells_in(tables: &Self::Tables, house: House) -> CellSet {
        tables.houses[house.index()]
    }

    #[inline]
    fn units_at(tables: &Self::Tables, cell: Cell) -> HouseSet {
        tables.houses_at[cell.index()]
    }

    #[inline]
    fn box_at(tables: &Self::Tables, cell: Cell) -> House {
        House::nth(
            2 * Self::side(tables) + usize::from(tables.clues.layout.regions()[cell.index()]),
        )
    }

    #[inline]
    fn units_by_kind(tables: &Self::Tables) -> [HouseSet; 3] {
        tables.by_kind
    }

    #[inline]
    fn clues(tables: &Self::Tables) -> Option<&Clues<Self>> {
        Some(&tables.clues)
    }

    super::entry_points!();
}

impl Position<Variant> {
    /// Every candidate that the givens allow by being its peers. Nothing is assumed of its solutions.
    pub fn of_puzzle(puzzle: &Puzzle) -> Self {
        Self::of_layout(puzzle.layout().clone()).with_digits(puzzle.givens())
    }

    /// The start of a puzzle that is known to have one solution.
    pub fn of_proper_puzzle(puzzle: &Puzzle) -> Self {
        let position = Self::of_puzzle(puzzle);
        let givens = position.cells() - position.empty_cells();
        position.assuming_proper(givens)
    }

    /// The empty grid.
    pub fn of_layout(layout: Layout) -> Self {
        let grid = Grid::empty(layout.size());
        Self::with_tables(Arc::new(Tables::new(layout)), grid)
    }

    /// A fresh position on the same layout, with these digits row by row, and 0 for an empty cell.
    /// It is much quicker than [`Self::of_puzzle`].
    pub fn with_digits(&self, digits: &[u8]) -> Self {
        let grid = Grid::from_numbers(self.grid().size(), digits);
        Self::with_tables(self.tables.clone(), grid)
    }
}
