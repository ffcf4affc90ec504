//! What a player can do, and what each move does to the board.

use nonet_layout::{Candidate, Cell, CellMarks, CellSet, Digit, Size, Snapshot};

use super::Puzzle;
use super::history::Change;
use super::square::Square;
use super::squares::Squares;
use crate::{Colour, NoteStyle};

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
    /// Whether its cells and digits are all on a grid of this size. Any other move does nothing.
    fn fits(&self, size: Size) -> bool {
        let has =
            |Candidate { cell, digit }| cell.index() < size.area() && digit.index() < size.side();
        match *self {
            Self::Enter { cells, digit }
            | Self::Note { cells, digit, .. }
            | Self::Strike { cells, digit }
            | Self::PaintNote { cells, digit, .. } => {
                cells.iter().all(|cell| has(Candidate { cell, digit }))
            }
            Self::Erase { cells } | Self::Paint { cells, .. } | Self::Unpaint { cells } => {
                cells.is_subset(size.all_cells())
            }
            Self::Deduce { ref place, ref remove } => place.iter().chain(remove).copied().all(has),
            Self::Adopt(ref snapshot) => snapshot.marks.len() == size.area(),
            Self::Restore(candidate) => has(candidate),
            Self::Reveal(cell) => cell.index() < size.area(),
            Self::FillNotes | Self::Restart => true,
        }
    }

    /// The squares after this move. `previous` is the effect of the move before it.
    pub(super) fn applied(
        &self,
        puzzle: &Puzzle,
        before: &Squares,
        previous: &[Change],
    ) -> Squares {
        let mut squares = before.clone();
        let givens = puzzle.givens();
        let (open, empty) = (givens.empty_cells(), before.digits().empty_cells());
        let all = |cells: CellSet, has: &dyn Fn(&Square) -> bool| {
            cells.iter().all(|cell| has(&before[cell]))
        };
        match *self {
            _ if !self.fits(puzzle.size()) => {}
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
                squares[cell].centre = puzzle.layout().candidates(&givens, cell);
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
                let digit = snapshot.digits[cell];
                let CellMarks { corner, centre, ruled_out } = snapshot.marks[cell.index()];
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
            Self::Restart => squares = Squares::new(&puzzle.definition),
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
    square.note_colours = [None; 16];
}
