use std::ops::{Index, IndexMut};

use nonet_layout::{Cell, CellSet, Digit, DigitSet, Grid, Puzzle};

use super::Notes;
use super::square::Square;
use crate::NoteStyle;

/// A puzzle's squares, givens included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Squares {
    puzzle: Puzzle,
    by_cell: Vec<Square>,
}

impl Squares {
    pub fn new(puzzle: &Puzzle) -> Self {
        let square = |&given| Square { digit: Digit::new(given), ..Square::default() };
        Self { puzzle: puzzle.clone(), by_cell: puzzle.givens().iter().map(square).collect() }
    }

    pub fn digits(&self) -> Grid {
        Grid::from_fn(self.puzzle.size(), |cell| self[cell].digit)
    }

    /// The digits that the cell's peers hold.
    pub fn seen_from(&self, cell: Cell) -> DigitSet {
        self.puzzle.layout().peers(cell).iter().filter_map(|peer| self[peer].digit).collect()
    }

    pub fn edit(&mut self, cells: CellSet, mut edit: impl FnMut(&mut Square)) {
        cells.iter().for_each(|cell| edit(&mut self[cell]));
    }

    /// With `auto`, the centre shows every candidate in place of the notes written there.
    pub fn notes(&self, cell: Cell, auto: bool) -> Notes {
        let square = &self[cell];
        if square.digit.is_some() {
            return Notes::default();
        }
        let allowed = self.puzzle.size().digits() - self.seen_from(cell);
        let mut notes = Notes { corner: square.showing(NoteStyle::Corner), ..Notes::default() };
        if auto {
            notes.centre = allowed - square.ruled_out;
        } else {
            notes.centre = square.showing(NoteStyle::Centre);
            notes.crossed = (square.ruled_out & allowed) - square.written();
        }
        for index in notes.digits().iter().map(Digit::index) {
            notes.colours[index] = square.note_colours[index];
        }
        notes
    }

    /// Hides the notes that digits placed since `before` rule out, and brings back those whose
    /// digit has gone.
    pub fn sweep(&mut self, before: &Self) {
        let (layout, digits) = (before.puzzle.layout(), self.digits());
        let changed = layout.size().all_cells().filter(|cell| digits[cell] != before[cell].digit);
        for cell in changed.iter().map(|cell| layout.peers(cell)).collect::<CellSet>() {
            let (peers, square) = (layout.peers(cell), &mut self[cell]);
            let hidden = square.swept | digits.digits_in(peers & changed);
            square.swept = hidden & square.written() & digits.digits_in(peers);
        }
    }
}

impl Index<Cell> for Squares {
    type Output = Square;

    fn index(&self, cell: Cell) -> &Square {
        &self.by_cell[cell.index()]
    }
}

impl IndexMut<Cell> for Squares {
    fn index_mut(&mut self, cell: Cell) -> &mut Square {
        &mut self.by_cell[cell.index()]
    }
}
