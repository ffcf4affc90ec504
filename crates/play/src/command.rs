use nonet_game::{Colour, NoteStyle};
use nonet_grid::UnitKind;
use nonet_layout::{Candidate, Cell, Digit, DigitSet};
use nonet_text::{Describe, t};

/// Everything that a player can ask for, by any means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// A finger, a mouse or the focus touched the board.
    Board(Gesture),
    /// Moves the cursor.
    Go {
        /// Where to.
        direction: Direction,
        /// Whether the selection grows as the cursor moves.
        extend: bool,
    },
    /// Selects every cell.
    SelectAll,
    /// Closes the hint; failing that, clears the selection.
    Escape,
    /// Enter on a cell.
    Activate,
    /// A key of the keypad.
    Press(Tool),
    /// A digit from the keyboard, with the style that its modifier asks for.
    Type(Digit, Option<NoteStyle>),
    /// The 0 key, with the style that its modifier asks for. Unless it ends a number, it erases.
    Zero(Option<NoteStyle>),
    /// Backspace or Delete.
    Erase,
    /// Switches to a mode. In colour mode already, it picks the next colour.
    SetMode(Mode),
    /// Switches between this mode and digits.
    ToggleMode(Mode),
    /// Switches between digits and the style of note last used.
    ToggleNotes,
    /// Goes round the modes.
    NextMode,
    /// Chooses the colour to paint with.
    PickColour(Colour),
    /// Makes taps add to the selection, or stops that.
    ToggleMultiSelect,
    /// Keeps a digit highlighted, or stops that.
    TogglePin,
    /// Marks the cells that have two candidates, or stops that.
    TogglePairs,
    /// Makes taps act on single candidates in this way, or stops that.
    ToggleAim(Aim),
    /// Remembers the position.
    Bookmark,
    /// Goes back to the remembered position, as a move that can be undone.
    Return,
    /// Places singles until none is left. It counts as a hint.
    FillSingles,
    /// Strikes out one of the selected cage's combinations, or brings it back.
    StrikeCombination(DigitSet),
    /// Shows the puzzle's rules, or hides them.
    ToggleRules,
    /// Takes back the last move.
    Undo,
    /// Makes the last undone move again.
    Redo,
    /// Opens a hint, or takes the open one a stage further.
    Hint,
    /// Closes the hint, or gives up waiting for one.
    CloseHint,
    /// Goes one link along the open hint's chain or net.
    Walk {
        /// Otherwise backwards.
        forwards: bool,
    },
    /// Reads out the cursor's unit.
    Read(UnitKind),
    /// The next digit typed is a question, and so is a second press of this.
    Where,
    /// Marks the wrong digits.
    Check,
    /// Fills the selected cell from the solution.
    Reveal,
    /// Writes every candidate as a note.
    FillNotes,
    /// Clears the player's work, as a move that can be undone.
    Restart,
    /// Stops or starts the clock, and hides or shows the board.
    TogglePause,
}

/// What the player did to the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Gesture {
    /// A tap or a click.
    Tap {
        /// The cell touched.
        cell: Cell,
        /// Whether Shift, Ctrl or Cmd was held.
        extend: bool,
    },
    /// Comes in place of the second tap.
    DoubleTap(Cell),
    /// The pointer was dragged into this cell.
    Drag(Cell),
    /// The keyboard or a screen reader moved the focus.
    Focus(Cell),
    /// Comes in place of a tap while candidates are aimed at. The digit is the nearest note's place.
    Aimed(Candidate),
    /// A right click or a long press on a note's place.
    Strike(Candidate),
}

/// What a tap on a candidate does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Aim {
    /// The same as its key on the keypad.
    Pick,
    /// It is an end of a link.
    Link {
        /// Otherwise the link is weak.
        strong: bool,
    },
}

/// What a digit does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mode {
    /// It is entered.
    #[default]
    Digit,
    /// It is noted.
    Note(NoteStyle),
    /// Its note is coloured.
    Colour,
}

/// What a keypad key does to cells. In digit-first entry, one stays armed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tool {
    /// Enters, notes or colours this digit, by the mode.
    Digit(Digit),
    /// Colours the whole cell.
    Paint,
    /// Takes out a digit, notes or a colour, by the mode.
    Erase,
}

/// A way for the cursor to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Direction {
    /// One row up.
    Up,
    /// One row down.
    Down,
    /// One column left.
    Left,
    /// One column right.
    Right,
    /// To the first column.
    RowStart,
    /// To the last column.
    RowEnd,
}

impl Gesture {
    /// The cell that it touched.
    pub fn cell(self) -> Cell {
        match self {
            Self::Tap { cell, .. }
            | Self::DoubleTap(cell)
            | Self::Drag(cell)
            | Self::Focus(cell) => cell,
            Self::Aimed(candidate) | Self::Strike(candidate) => candidate.cell,
        }
    }
}

impl Mode {
    pub(crate) fn next(self) -> Self {
        match self {
            Self::Digit => Self::Note(NoteStyle::Corner),
            Self::Note(NoteStyle::Corner) => Self::Note(NoteStyle::Centre),
            Self::Note(NoteStyle::Centre) => Self::Colour,
            Self::Colour => Self::Digit,
        }
    }
}

impl Describe for Mode {
    fn describe(&self) -> String {
        match self {
            Self::Digit => t!(mode_digits),
            Self::Note(NoteStyle::Corner) => t!(mode_corner_notes),
            Self::Note(NoteStyle::Centre) => t!(mode_centre_notes),
            Self::Colour => t!(mode_colours),
        }
    }
}
