//! What a player can do, and what each move does to the board.

use nonet_grid::{Candidate, Cell, CellSet, Digit, Snapshot};

use crate::history::Change;
use crate::square::Square;
use crate::squares::Squares;
use crate::{Colour, NoteStyle, Puzzle};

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

impl Move {
    /// The squares after this move. `previous` is the effect of the move before it.
    pub(crate) fn applied(
        &self,
        puzzle: &Puzzle,
        before: &Squares,
        previous: &[Change],
    ) -> Squares {
        let mut squares = before.clone();
        let open = CellSet::ALL - puzzle.givens.filled();
        let empty = CellSet::ALL - before.digits().filled();
        let all = |cells: CellSet, has: &dyn Fn(&Square) -> bool| {
            cells.iter().all(|cell| has(&before[cell]))
        };
        match *self {
            Self::Enter { cells, digit } if all(cells & open, &|s| s.digit == Some(digit)) => {
                squares.edit(cells & open, |square| square.digit = None);
            }
            Self::Enter { cells, digit } => {
                squares.edit(cells & open, |square| square.enter(digit))
            }
            Self::Note { cells, digit, style } => {
                toggle_note(&mut squares, cells & empty, digit, style, previous);
            }
            Self::Strike { cells, digit } => {
                let cells = (cells & empty).filter(|cell| !before.seen_from(cell).contains(digit));
                let strike = !all(cells, &|square| square.ruled_out.contains(digit));
                squares.edit(cells, |square| square.ruled_out.set(digit, strike));
            }
            Self::Erase { cells } => erase(&mut squares, cells, open),
            Self::Paint { cells, colour } => {
                let paint =
                    (!all(cells, &|square| square.colour == Some(colour))).then_some(colour);
                squares.edit(cells, |square| square.colour = paint);
            }
            Self::PaintNote { cells, digit, colour } => {
                let has = |square: &Square| square.note_colours[digit.index()] == Some(colour);
                let paint = (!all(cells & empty, &has)).then_some(colour);
                squares.edit(cells & empty, |square| square.note_colours[digit.index()] = paint);
            }
            Self::Unpaint { cells } => squares.edit(cells, unpaint),
            Self::FillNotes => empty.iter().for_each(|cell| {
                // A cell that looks blank starts afresh: no elimination may hide in it unseen.
                if before.notes(cell, false).digits().is_empty() {
                    squares[cell].ruled_out -= before[cell].written();
                }
                // Digits that only the player's entries rule out return if those entries go.
                squares[cell].centre = puzzle.givens.candidates(cell);
                squares[cell].swept = squares[cell].written() & before.seen_from(cell);
            }),
            Self::Deduce { ref place, ref remove } => {
                for gone in remove.iter().filter(|gone| empty.contains(gone.cell)) {
                    squares[gone.cell].ruled_out.insert(gone.digit);
                }
                for placed in place.iter().filter(|placed| open.contains(placed.cell)) {
                    squares[placed.cell].enter(placed.digit);
                }
            }
            Self::Adopt(ref snapshot) => open.iter().for_each(|cell| {
                let (digit, index) = (snapshot.digits[cell], cell.index());
                let [corner, centre, ruled_out] =
                    [&snapshot.corner, &snapshot.centre, &snapshot.ruled_out]
                        .map(|marks| marks[index]);
                squares[cell] = match digit {
                    Some(_) => Square { digit, ..Square::default() },
                    None => Square { corner, centre, ruled_out, ..Square::default() },
                };
            }),
            Self::Restore(Candidate { cell, digit }) => squares[cell].ruled_out.remove(digit),
            Self::Reveal(cell) => {
                if let Some(digit) = puzzle.solution[cell] {
                    squares[cell].enter(digit);
                }
            }
            Self::Restart => squares = Squares::new(&puzzle.givens),
        }
        // An adopted position shows the notes that its sender saw, even those that clash.
        if !matches!(self, Self::Adopt(_)) {
            squares.sweep(before);
        }
        squares
    }
}

fn toggle_note(
    squares: &mut Squares,
    cells: CellSet,
    digit: Digit,
    style: NoteStyle,
    last: &[Change],
) {
    if !cells.iter().all(|cell| squares[cell].showing(style).contains(digit)) {
        return squares.edit(cells, |square| square.write(style, digit));
    }
    let wrote_only_this = |change: &Change| {
        let mut written = change.before;
        written.write(style, digit);
        cells.contains(change.cell) && written == change.after
    };
    let is_slip = !last.is_empty() && last.iter().all(wrote_only_this);
    squares.edit(cells, |square| {
        if is_slip || square.showing(style.other()).contains(digit) {
            square.written_mut(style).remove(digit);
        } else {
            square.ruled_out.insert(digit);
        }
    });
}

fn erase(squares: &mut Squares, cells: CellSet, open: CellSet) {
    let entered = (cells & open).filter(|cell| squares[cell].digit.is_some());
    let noted =
        cells.filter(|cell| !(squares[cell].written() | squares[cell].ruled_out).is_empty());
    if !entered.is_empty() {
        squares.edit(entered, |square| square.digit = None);
    } else if !noted.is_empty() {
        squares.edit(noted, |square| {
            *square = Square { digit: square.digit, colour: square.colour, ..Square::default() };
        });
    } else {
        squares.edit(cells, unpaint);
    }
}

fn unpaint(square: &mut Square) {
    square.colour = None;
    square.note_colours = [None; 9];
}
