//! A puzzle that is being typed, pasted, corrected or set, before it is played.

mod clues;
mod pen;
mod questions;

use std::mem::replace;

use nonet_game::general::Notes;
use nonet_layout::{Cell, CellSet, Digit, DigitSet, Grid, Puzzle, Snapshot};
use serde::{Deserialize, Serialize};

pub use pen::{DraftTool, Pen};
pub use questions::Question;

use crate::{CellView, Flag, Scene, Selection};

const MOST_UNDOS: usize = 200;

/// A grid with its history. Every change can be undone, even one that replaces the whole grid.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    grid: DraftGrid,
    past: Vec<DraftGrid>,
    future: Vec<DraftGrid>,
    /// The grid only mirrors a text that is being typed, and the last of `past` lies under it.
    is_preview: bool,
    /// The selected cell.
    #[serde(skip)]
    pub selection: Selection,
}

/// A draft at one moment.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct DraftGrid {
    /// The size, clues and details, with no givens.
    blank: Puzzle,
    /// A label for each cell, while the regions are not the right sizes.
    loose_regions: Option<Vec<u8>>,
    digits: Grid,
    /// The cells whose digit, if they have one, is the player's.
    entries: CellSet,
    doubtful: CellSet,
    repaired: CellSet,
    /// Cells that the scanner has no doubt of, or that the person has vouched for.
    #[serde(default)]
    certain: CellSet,
    /// Cells that the photo does not show, so that there is no use in asking about them.
    #[serde(default)]
    out_of_view: CellSet,
    /// The cells that the person has changed by hand.
    corrected: CellSet,
    /// The position that it was read as, for its notes and colours.
    source: Option<Box<Snapshot>>,
    /// What is wrong with the text that gave these digits.
    warning: Option<(Grid, String)>,
}

impl DraftGrid {
    /// A position that was read without doubt.
    pub fn read(position: Snapshot) -> Self {
        let (givens, digits) = (position.puzzle.grid(), position.digits);
        let blank = position.puzzle.with_givens(&Grid::empty(givens.size()));
        let source = position.has_progress().then(|| position.into());
        Self { blank, source, ..Self::scanned(givens, digits, CellSet::EMPTY, CellSet::EMPTY) }
    }

    /// What could be made of a text that is not quite a puzzle, and a sentence on what is wrong.
    pub fn near_miss(digits: Grid, warning: String) -> Self {
        Self { digits, warning: Some((digits, warning)), ..Self::default() }
    }

    /// A scanner's reading, with the cells that it was unsure of and those that it changed.
    pub fn scanned(givens: Grid, digits: Grid, doubtful: CellSet, repaired: CellSet) -> Self {
        let entries = digits.filled() - givens.filled();
        Self { digits, entries, doubtful, repaired, ..Self::default() }
    }

    /// With the scanner's certain entries, and the cells that it could not see.
    pub fn with_sight(self, certain: CellSet, out_of_view: CellSet) -> Self {
        Self { certain, out_of_view, ..self }
    }

    /// With pencil marks, which become notes.
    pub fn with_marks(self, marks: impl IntoIterator<Item = (Cell, DigitSet)>) -> Self {
        let mut position = Snapshot::from(self.blank.with_givens(&self.givens()));
        marks.into_iter().for_each(|(cell, marks)| position.marks[cell.index()].centre = marks);
        Self { source: position.has_progress().then(|| position.into()), ..self }
    }

    fn givens(&self) -> Grid {
        self.digits.keeping(self.digits.filled() - self.entries)
    }

    fn correct(&mut self, cell: Cell, digit: Option<Digit>, is_entry: bool) {
        self.digits[cell] = digit;
        self.entries.set(cell, is_entry);
        self.corrected.insert(cell);
        self.confirm(cell);
    }

    fn confirm(&mut self, cell: Cell) {
        self.certain.insert(cell);
        self.doubtful.remove(cell);
        self.repaired.remove(cell);
    }
}

impl Draft {
    /// A draft with no history, and its first doubtful cell selected.
    pub fn new(grid: DraftGrid) -> Self {
        let mut selection = Selection::default();
        grid.doubtful.first().into_iter().for_each(|cell| selection.only(cell));
        Self { grid, selection, ..Self::default() }
    }

    /// The grid as it stands, without the history or the selection.
    pub fn grid(&self) -> &DraftGrid {
        &self.grid
    }

    /// Givens and entries.
    pub fn digits(&self) -> Grid {
        self.grid.digits
    }

    /// The digits that are not the player's.
    pub fn givens(&self) -> Grid {
        self.grid.givens()
    }

    /// The givens, with the clues, and the regions as they last were when they were the right sizes.
    pub fn puzzle(&self) -> Puzzle {
        self.grid.blank.with_givens(&self.givens())
    }

    /// Whether it is the empty classic grid.
    pub fn is_blank(&self) -> bool {
        self.grid.digits == Grid::default()
            && self.grid.blank == Puzzle::default()
            && self.grid.loose_regions.is_none()
    }

    /// The position to play, with any notes and colours that came with it.
    pub fn position(&self) -> Snapshot {
        let puzzle = self.puzzle();
        let mut position =
            self.grid.source.as_deref().cloned().unwrap_or_else(|| puzzle.clone().into());
        if position.puzzle != puzzle {
            // They may have followed from a given that was misread.
            position.marks.iter_mut().for_each(|marks| marks.ruled_out = DigitSet::EMPTY);
        }
        (position.puzzle, position.digits) = (puzzle, self.digits());
        position
    }

    /// Why the grid may not be the puzzle that was meant. It holds while the digits are as they were
    /// read, unless the person confirms them. Meanwhile, nothing else may be said of the puzzle.
    pub fn warning(&self) -> Option<&str> {
        let (misread, warning) = self.grid.warning.as_ref()?;
        (*misread == self.grid.digits).then_some(warning)
    }

    /// How many doubtful cells are left.
    pub fn doubts(&self) -> usize {
        self.grid.doubtful.len()
    }

    /// Whether the person has changed any cell.
    pub fn is_corrected(&self) -> bool {
        !self.grid.corrected.is_empty()
    }

    /// Whether the grid only mirrors a text that is being typed.
    pub fn is_preview(&self) -> bool {
        self.is_preview
    }

    /// Whether the selected digit is an entry; none if no digit is selected.
    pub fn selected_is_entry(&self) -> Option<bool> {
        let cell =
            self.selection.cells.single().filter(|&cell| self.grid.digits[cell].is_some())?;
        Some(self.grid.entries.contains(cell))
    }

    /// Writes in the selected cell. A digit that replaces another keeps its role.
    pub fn write(&mut self, digit: Option<Digit>, as_entry: bool) {
        if digit.is_none_or(|digit| self.grid.digits.size().digits().contains(digit)) {
            self.correct(digit, self.selected_is_entry().unwrap_or(as_entry));
        }
    }

    /// Makes the selected digit an entry or a given.
    pub fn set_entry(&mut self, is_entry: bool) {
        self.correct(self.grid.digits[self.selection.cursor], is_entry);
    }

    /// Takes the grid as it stands, in spite of its warning.
    pub fn confirm(&mut self) {
        self.replace(DraftGrid { warning: None, ..self.grid.clone() });
    }

    /// Puts another grid in its place.
    pub fn replace(&mut self, grid: DraftGrid) {
        self.is_preview = false;
        if grid != self.grid {
            self.push(grid);
        }
    }

    /// Shows what a text reads as while it is typed. If it reads as nothing, the earlier grid returns.
    pub fn preview(&mut self, grid: Option<DraftGrid>) {
        match (replace(&mut self.is_preview, grid.is_some()), grid) {
            (true, Some(grid)) => _ = self.swap(grid),
            (false, Some(grid)) => self.push(grid),
            (true, None) => self.undo(),
            (false, None) => {}
        }
    }

    /// Takes a new reading of the same picture, and then makes the person's corrections on it again.
    pub fn read_again(&mut self, grid: DraftGrid) {
        let (before, mut corrected) = (self.grid.clone(), grid.clone());
        for cell in before.corrected {
            corrected.correct(cell, before.digits[cell], before.entries.contains(cell));
        }
        self.replace(grid);
        self.replace(corrected);
    }

    /// Whether there is a change to take back.
    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    /// Whether there is an undone change to make again.
    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// Takes back the last change.
    pub fn undo(&mut self) {
        let left = self.past.pop().map(|grid| self.go_to(grid));
        self.future.extend(left);
    }

    /// Makes the last undone change again.
    pub fn redo(&mut self) {
        let left = self.future.pop().map(|grid| self.go_to(grid));
        self.past.extend(left);
    }

    /// If a solution is given, it fills the empty cells, and wrong entries are struck through.
    pub fn scene(&self, solution: Option<Grid>) -> Scene {
        let DraftGrid { digits, entries, doubtful, repaired, .. } = self.grid;
        let (size, loose_regions) = (digits.size(), self.grid.loose_regions.clone());
        let mut scene = Scene {
            cursor: self.selection.cursor,
            loose_regions,
            ..Scene::of(&self.grid.blank, &digits)
        };
        for cell in size.cells() {
            let (read, solved) = (digits[cell], solution.and_then(|grid| grid[cell]));
            scene.cells[cell.index()] = CellView {
                digit: read.or(solved),
                given: read.is_some() && !entries.contains(cell),
                notes: self.notes(cell),
                selected: self.selection.cells.contains(cell),
                wrong: read.zip(solved).is_some_and(|(read, solved)| read != solved),
                flag: match (repaired.contains(cell), doubtful.contains(cell)) {
                    (true, _) => Some(Flag::Repaired),
                    (_, true) => Some(Flag::Doubtful),
                    _ => None,
                },
                ..CellView::default()
            };
        }
        if scene.loose_regions.is_none() {
            // An entry that may have been misread is not held against the player.
            scene.mark_conflicts(&digits.keeping(size.all_cells() - (doubtful & entries)));
        }
        scene
    }

    fn notes(&self, cell: Cell) -> Notes {
        let source = self.grid.source.as_ref().filter(|_| self.grid.digits[cell].is_none());
        let mut notes = Notes::default();
        if let Some(marks) = source.map(|source| source.marks[cell.index()]) {
            (notes.corner, notes.centre) = (marks.corner, marks.centre);
        }
        notes
    }

    fn correct(&mut self, digit: Option<Digit>, is_entry: bool) {
        if let Some(cell) = self.selection.cells.single() {
            self.answer(cell, digit, is_entry);
        }
    }

    fn push(&mut self, grid: DraftGrid) {
        if self.past.len() == MOST_UNDOS {
            self.past.remove(0);
        }
        let left = self.swap(grid);
        self.past.push(left);
        self.future.clear();
    }

    /// Returns the grid that was left. If only one cell differs, it is selected.
    fn go_to(&mut self, grid: DraftGrid) -> DraftGrid {
        let changed = grid.digits.size().all_cells().filter(|cell| {
            let content = |grid: &DraftGrid| (grid.digits[cell], grid.entries.contains(cell));
            content(&grid) != content(&self.grid)
        });
        changed.single().into_iter().for_each(|cell| self.selection.only(cell));
        self.is_preview = false;
        self.swap(grid)
    }

    /// Returns the grid that was left. A selection does not outlast its size.
    fn swap(&mut self, grid: DraftGrid) -> DraftGrid {
        if grid.digits.size() != self.grid.digits.size() {
            self.selection = Selection::default();
        }
        replace(&mut self.grid, grid)
    }
}
