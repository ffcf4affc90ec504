//! A grid as the player corrects it.

use nonet_grid::{Cell, CellSet, Digit, Grid};
use nonet_play::{CellView, Flag, Scene, Selection};
use nonet_vision::Reading;

#[derive(Clone, Default, PartialEq)]
pub struct Draft {
    pub digits: Grid,
    /// The cells whose digit, if they have one, is the player's.
    entries: CellSet,
    doubtful: CellSet,
    repaired: CellSet,
    pub selection: Selection,
    /// Before each change: the cell, its digit, and whether that was an entry.
    past: Vec<(Cell, Option<Digit>, bool)>,
}

impl Draft {
    pub fn new(givens: Grid, digits: Grid) -> Self {
        Self { digits, entries: digits.filled() - givens.filled(), ..Self::default() }
    }

    pub fn of(reading: &Reading) -> Self {
        let mut selection = Selection::default();
        reading.doubtful.first().into_iter().for_each(|cell| selection.only(cell));
        let Reading { givens, digits, doubtful, repaired, .. } = *reading;
        Self { doubtful, repaired, selection, ..Self::new(givens, digits) }
    }

    pub fn givens(&self) -> Grid {
        self.digits.keeping(CellSet::ALL - self.entries)
    }

    pub fn doubts(&self) -> usize {
        self.doubtful.len()
    }

    /// Whether the selected digit is an entry; none if no digit is selected.
    pub fn selected_is_entry(&self) -> Option<bool> {
        let cell = self.selection.cells.single().filter(|&cell| self.digits[cell].is_some())?;
        Some(self.entries.contains(cell))
    }

    /// A digit that replaces another keeps its role.
    pub fn write(&mut self, digit: Option<Digit>, as_entry: bool) {
        let Some(cell) = self.begin_change() else { return };
        if self.digits[cell].is_none() {
            self.entries.set(cell, as_entry);
        }
        self.digits[cell] = digit;
    }

    pub fn set_entry(&mut self, is_entry: bool) {
        if let Some(cell) = self.begin_change() {
            self.entries.set(cell, is_entry);
        }
    }

    pub fn undo(&mut self) {
        let Some((cell, digit, is_entry)) = self.past.pop() else { return };
        self.digits[cell] = digit;
        self.entries.set(cell, is_entry);
        self.selection.only(cell);
    }

    /// Records the selected cell for Undo, clears its warnings, and returns it.
    fn begin_change(&mut self) -> Option<Cell> {
        let cell = self.selection.cells.single()?;
        self.past.push((cell, self.digits[cell], self.entries.contains(cell)));
        self.doubtful.remove(cell);
        self.repaired.remove(cell);
        Some(cell)
    }

    /// If a solution is given, it fills the empty cells, and wrong entries are struck through.
    pub fn scene(&self, solution: Option<Grid>) -> Scene {
        let mut scene = Scene { cursor: self.selection.cursor, ..Scene::default() };
        let conflicts = self.digits.conflicts();
        for cell in Cell::all() {
            let (read, solved) = (self.digits[cell], solution.and_then(|grid| grid[cell]));
            scene.cells[cell.index()] = CellView {
                digit: read.or(solved),
                given: read.is_some() && !self.entries.contains(cell),
                selected: self.selection.cells.contains(cell),
                conflict: conflicts.contains(cell),
                wrong: read.zip(solved).is_some_and(|(read, solved)| read != solved),
                flag: match (self.repaired.contains(cell), self.doubtful.contains(cell)) {
                    (true, _) => Some(Flag::Repaired),
                    (_, true) => Some(Flag::Doubtful),
                    _ => None,
                },
                ..CellView::default()
            };
        }
        scene
    }
}
