//! What the board is told to draw.

use nonet_game::{Colour, Game, Notes};
use nonet_grid::{Cell, CellSet, Digit, DigitSet, Grid};
use nonet_logic::{Drawing, Link, Role};

/// Everything on the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// By cell index.
    pub cells: [CellView; 81],
    /// A hint's arrows, or the player's own.
    pub links: Vec<Link>,
    /// Whether the rows and columns are numbered, as they are while a hint speaks of them.
    pub numbers_edges: bool,
    /// The cell that takes the keyboard's focus.
    pub cursor: Cell,
}

/// How one cell looks.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CellView {
    /// Its given or entry.
    pub digit: Option<Digit>,
    /// Whether the digit is a given.
    pub given: bool,
    /// Its notes.
    pub notes: Notes,
    /// Notes whose digit a peer holds.
    pub clashing_notes: DigitSet,
    /// The colour that the player gave it.
    pub colour: Option<Colour>,
    /// Whether it is selected.
    pub selected: bool,
    /// The digit being highlighted, if the cell has it as its digit or as a note.
    pub highlight: Option<Digit>,
    /// Its digit breaks a rule.
    pub conflict: bool,
    /// Its digit is marked as a mistake.
    pub wrong: bool,
    /// Its background.
    pub shade: Option<Shade>,
    /// Its outline.
    pub ring: Option<Ring>,
    /// Its warning.
    pub flag: Option<Flag>,
    /// A hint's marks, by digit index.
    pub marks: [Option<Role>; 9],
    /// The letter that a hint's words call it by.
    pub letter: Option<char>,
    /// A hint's eliminations lead to its digit.
    pub opens: bool,
    /// It has two candidates, and such cells are being shown.
    pub is_pair: bool,
}

/// Why a cell is shaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shade {
    /// Shares a unit with the selection.
    Peer,
    /// Where a hint's pattern lives.
    Area,
    /// Where it has its effect.
    Reach,
    /// The pinned digit can go there.
    Possible,
    /// How much of a game's time went on it, from 1 to 4.
    Time(u8),
}

/// Why a cell is outlined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ring {
    /// The cell is part of a hint's pattern.
    Pattern,
    /// The hint leans on its digit.
    Witness,
}

/// Why a cell deserves a look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flag {
    /// The scanner was not sure of it.
    Doubtful,
    /// The scanner changed it, to make the puzzle solvable.
    Repaired,
    /// It differs between a puzzle's solutions.
    Loose,
    /// A solver put its digit there on trial.
    Tried,
}

impl CellView {
    /// The place for its letter: a note's place that is free, and a corner if possible.
    pub fn letter_place(&self) -> Option<Digit> {
        let is_free = |digit: &Digit| {
            self.marks[digit.index()].is_none()
                && !(self.notes.centre | self.notes.crossed).contains(*digit)
        };
        let mut places = "137928465".chars().filter_map(Digit::from_char);
        places.clone().find(is_free).or(places.next())
    }
}

impl Flag {
    /// Its class in CSS.
    pub fn id(self) -> &'static str {
        match self {
            Self::Doubtful => "doubtful",
            Self::Repaired => "repaired",
            Self::Loose => "loose",
            Self::Tried => "tried",
        }
    }
}

impl Default for Scene {
    fn default() -> Self {
        Self {
            cells: [CellView::default(); 81],
            links: Vec::new(),
            numbers_edges: false,
            cursor: Cell::FIRST,
        }
    }
}

impl Scene {
    /// Just digits, of which some are givens.
    pub fn of(digits: &Grid, givens: CellSet) -> Self {
        let mut scene = Self::default();
        for placed in digits.digits() {
            let view = &mut scene.cells[placed.cell.index()];
            (view.digit, view.given) = (Some(placed.digit), givens.contains(placed.cell));
        }
        scene
    }

    /// A game's digits, notes and colours, with nothing selected. `auto` shows every candidate.
    pub fn of_game(game: &Game, auto: bool) -> Self {
        let digits = game.digits();
        let (mut scene, conflicts) =
            (Self::of(&digits, game.puzzle().givens.filled()), digits.conflicts());
        for (cell, view) in Cell::all().zip(&mut scene.cells) {
            view.notes = game.notes(cell, auto);
            view.clashing_notes = view.notes.digits() - digits.candidates(cell);
            view.colour = game.colour(cell);
            view.conflict = conflicts.contains(cell);
        }
        scene
    }

    /// Changes how some cells look.
    pub fn change(&mut self, cells: CellSet, change: impl Fn(&mut CellView)) {
        cells.iter().for_each(|cell| change(&mut self.cells[cell.index()]));
    }

    /// Draws a hint over the board.
    pub fn overlay(&mut self, drawing: Drawing) {
        self.numbers_edges = drawing != Drawing::default();
        for (index, &cells) in drawing.lettered.iter().enumerate() {
            self.change(cells, |view| view.letter = Some(Drawing::letter(index)));
        }
        self.change(drawing.opens.into_iter().collect(), |view| view.opens = true);
        for (cells, shade) in [(drawing.reach, Shade::Reach), (drawing.area, Shade::Area)] {
            self.change(cells, |view| view.shade = Some(shade));
        }
        for (cells, ring) in [(drawing.witnesses, Ring::Witness), (drawing.cells, Ring::Pattern)] {
            self.change(cells, |view| view.ring = Some(ring));
        }
        for (candidate, role) in drawing.marks {
            let view = &mut self.cells[candidate.cell.index()];
            view.marks[candidate.digit.index()] = Some(role);
            // Only a mistake's hint marks a digit that is already on the board.
            view.wrong |= view.digit.is_some();
        }
        self.links = drawing.links;
    }
}
