use nonet_grid::{Candidate, Cell, CellSet, Digit, SharedPosition, Snapshot};

use super::widened;
use crate::{Colour, NoteStyle, general};

/// One undoable action. A move that toggles removes only if every cell already has the thing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Toggles a digit.
    Enter {
        /// The selected cells.
        cells: CellSet,
        /// The digit to enter.
        digit: Digit,
    },
    /// Toggles a note. Taking away a cell's last note of that digit rules the digit out, unless it
    /// only takes back the move before.
    Note {
        /// The selected cells.
        cells: CellSet,
        /// The digit to note.
        digit: Digit,
        /// Where in the cell it goes.
        style: NoteStyle,
    },
    /// Toggles whether a candidate is ruled out: how automatic candidates are edited.
    Strike {
        /// The selected cells.
        cells: CellSet,
        /// The candidate.
        digit: Digit,
    },
    /// Removes digits; failing that, notes and eliminations; failing that, colours.
    Erase {
        /// The selected cells.
        cells: CellSet,
    },
    /// Toggles a colour on cells.
    Paint {
        /// The selected cells.
        cells: CellSet,
        /// The colour to give them.
        colour: Colour,
    },
    /// Toggles a colour on one note.
    PaintNote {
        /// The selected cells.
        cells: CellSet,
        /// The note to colour.
        digit: Digit,
        /// The colour to give it.
        colour: Colour,
    },
    /// Removes the colours of cells and of their notes.
    Unpaint {
        /// The selected cells.
        cells: CellSet,
    },
    /// Writes every candidate as a centre note.
    FillNotes,
    /// Places and rules out what a hint showed.
    Deduce {
        /// The digits to enter.
        place: Vec<Candidate>,
        /// The candidates to rule out.
        remove: Vec<Candidate>,
    },
    /// Takes over the entries and marks of a position from elsewhere.
    Adopt(Box<Snapshot>),
    /// Takes back an elimination.
    Restore(Candidate),
    /// Fills a cell from the solution.
    Reveal(Cell),
    /// Returns to the givens.
    Restart,
}

impl From<&Move> for general::Move {
    fn from(action: &Move) -> Self {
        match action.clone() {
            Move::Enter { cells, digit } => {
                Self::Enter { cells: cells.into(), digit: digit.into() }
            }
            Move::Note { cells, digit, style } => {
                Self::Note { cells: cells.into(), digit: digit.into(), style }
            }
            Move::Strike { cells, digit } => {
                Self::Strike { cells: cells.into(), digit: digit.into() }
            }
            Move::Erase { cells } => Self::Erase { cells: cells.into() },
            Move::Paint { cells, colour } => Self::Paint { cells: cells.into(), colour },
            Move::PaintNote { cells, digit, colour } => {
                Self::PaintNote { cells: cells.into(), digit: digit.into(), colour }
            }
            Move::Unpaint { cells } => Self::Unpaint { cells: cells.into() },
            Move::FillNotes => Self::FillNotes,
            Move::Deduce { place, remove } => {
                let [place, remove] =
                    [place, remove].map(|all| all.into_iter().map(widened).collect());
                Self::Deduce { place, remove }
            }
            Move::Adopt(snapshot) => Self::Adopt(Box::new(SharedPosition::from(*snapshot).into())),
            Move::Restore(candidate) => Self::Restore(widened(candidate)),
            Move::Reveal(cell) => Self::Reveal(cell.into()),
            Move::Restart => Self::Restart,
        }
    }
}
