use itertools::Itertools;
use nonet_grid::UnitKind;

use crate::clue::all_differ;
use crate::{Cell, CellSet, Clue, Kind, LayoutError, Size, kinds, validate};

/// A grid without its digits. It is always well formed, and equal rules make equal layouts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    size: Size,
    regions: Vec<u8>,
    clues: Vec<Clue>,
    /// Each house's cells, one house after another.
    houses: Vec<Cell>,
    peers: Vec<CellSet>,
}

impl Layout {
    /// The most clues that a layout may have.
    pub const MOST_CLUES: usize = 1000;
    /// The most cells that one line may pass through.
    pub const LONGEST_LINE: usize = 256;

    /// `regions` has a label for each cell, and without it the regions are the ordinary boxes. The
    /// clues are put in the order of [`kinds::ALL`], and one that is repeated is dropped.
    pub fn new(
        size: Size,
        regions: Option<&[u8]>,
        mut clues: Vec<Clue>,
    ) -> Result<Self, LayoutError> {
        let regions = match regions {
            Some(labels) => validate::regions(size, labels)?,
            None => size.cells().map(|cell| size.box_of(cell)).collect(),
        };
        clues.sort_by_cached_key(|clue| kinds::ALL.iter().position(|&kind| kind == clue.kind));
        clues.dedup();
        validate::clues(size, &clues)?;
        let mut layout = Self { size, regions, clues, houses: Vec::new(), peers: Vec::new() };
        (layout.houses, layout.peers) = layout.houses_and_peers();
        Ok(layout)
    }

    /// With ordinary boxes, and no clue.
    pub fn plain(size: Size) -> Self {
        Self::new(size, None, Vec::new()).expect("ordinary boxes are well formed")
    }

    /// The grid's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Each cell's region, numbered from 0 in the order that they first come.
    pub fn regions(&self) -> &[u8] {
        &self.regions
    }

    /// Whether the regions are other than the ordinary boxes.
    pub fn is_jigsaw(&self) -> bool {
        self.size.cells().any(|cell| self.regions[cell.index()] != self.size.box_of(cell))
    }

    /// Whether this is classic 9 × 9 Sudoku.
    pub fn is_classic(&self) -> bool {
        self.size == Size::CLASSIC && self.clues.is_empty() && !self.is_jigsaw()
    }

    /// Its clues, with its rules for the whole grid.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// Those of one kind.
    pub fn clues_of(&self, kind: &Kind) -> impl Iterator<Item = &Clue> {
        self.clues.iter().filter(move |clue| clue.kind == kind)
    }

    /// The groups of cells that hold each digit once: rows, columns, regions, and any that clues add.
    pub fn houses(&self) -> impl ExactSizeIterator<Item = &[Cell]> + Clone {
        self.houses.chunks_exact(self.size.side())
    }

    /// The cells that must differ from this one.
    pub fn peers(&self, cell: Cell) -> CellSet {
        self.peers[cell.index()]
    }

    /// The cells that must differ from every one of these.
    pub fn common_peers(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(self.size.all_cells(), |common, cell| common & self.peers(cell))
    }

    /// A cell's row, column or region, with its number from 0.
    pub fn unit_at(&self, cell: Cell, kind: UnitKind) -> (usize, CellSet) {
        let ((row, column), side) = (self.size.place(cell), self.size.side());
        let number = match kind {
            UnitKind::Row => row,
            UnitKind::Column => column,
            UnitKind::Box => self.regions[cell.index()].into(),
        };
        (number, self.houses[(kind as usize * side + number) * side..][..side].iter().collect())
    }

    pub(crate) fn all_peers(&self) -> &[CellSet] {
        &self.peers
    }

    /// The names of its rules beyond those of plain Sudoku, such as `killer` and `x`.
    pub fn rules(&self) -> Vec<&'static str> {
        let kinds = self.clues.iter().map(|clue| clue.kind).dedup();
        let names = kinds.map(|kind| (kind.rule)(self).unwrap_or(kind.name));
        self.is_jigsaw().then_some("jigsaw").into_iter().chain(names).unique().collect()
    }

    /// Whether these digits, row by row, fill the grid and obey every rule's plain definition.
    pub fn is_solved_by(&self, digits: &[u8]) -> bool {
        digits.len() == self.size.area()
            && digits.iter().all(|digit| (1..=self.size.highest()).contains(digit))
            && self.houses().all(|house| all_differ(house, digits))
            && self.clues.iter().all(|clue| clue.holds(self, digits))
    }

    fn houses_and_peers(&self) -> (Vec<Cell>, Vec<CellSet>) {
        let size = self.size;
        let mut houses = Vec::from_iter(size.cells());
        houses.extend(size.cells().take(size.side()).flat_map(|top| size.ray(top, (1, 0))));
        houses.extend(size.cells().sorted_by_key(|cell| self.regions[cell.index()]));

        let mut peers = vec![CellSet::EMPTY; size.area()];
        let mut join = |group: &[Cell]| {
            let all = CellSet::from_iter(group);
            group.iter().for_each(|cell| peers[cell.index()] |= all);
            all.len()
        };
        houses.chunks_exact(size.side()).for_each(|house| _ = join(house));
        for clue in &self.clues {
            clue.distinct(self, &mut |group| {
                if join(group) == size.side() && group.len() == size.side() {
                    houses.extend(group);
                }
            });
        }
        size.cells().for_each(|cell| peers[cell.index()].remove(cell));
        (houses, peers)
    }
}
