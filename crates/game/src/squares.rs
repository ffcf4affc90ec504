use std::ops::{Index, IndexMut};

use nonet_grid::{Cell, CellSet, Digit, DigitSet, Grid};

use crate::square::Square;
use crate::{NoteStyle, Notes};

/// The 81 squares, givens included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Squares([Square; 81]);

impl Squares {
    pub fn new(givens: &Grid) -> Self {
        let mut squares = Self([Square::default(); 81]);
        Cell::all().for_each(|cell| squares[cell].digit = givens[cell]);
        squares
    }

    pub fn digits(&self) -> Grid {
        Grid::from_fn(|cell| self[cell].digit)
    }

    /// The digits that the cell's peers hold.
    pub fn seen_from(&self, cell: Cell) -> DigitSet {
        cell.peers().iter().filter_map(|peer| self[peer].digit).collect()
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
        let allowed = DigitSet::ALL - self.seen_from(cell);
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
        let changed = CellSet::ALL.filter(|cell| self[cell].digit != before[cell].digit);
        let digits = self.digits();
        for cell in changed.iter().map(Cell::peers).collect::<CellSet>() {
            let placed = digits.digits_in(cell.peers() & changed);
            let square = &mut self[cell];
            square.swept =
                (square.swept | placed) & square.written() & digits.digits_in(cell.peers());
        }
    }
}

impl Index<Cell> for Squares {
    type Output = Square;

    fn index(&self, cell: Cell) -> &Square {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Squares {
    fn index_mut(&mut self, cell: Cell) -> &mut Square {
        &mut self.0[cell.index()]
    }
}
