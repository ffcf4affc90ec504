//! What the board is told to draw.

use nonet_game::Colour;
use nonet_game::general::{Game, Notes};
use nonet_layout::{Cell, CellSet, Clue, Digit, DigitSet, Grid, Puzzle, Size};
use nonet_logic::{PlayerPosition, Role};

use crate::{Arrow, Drawing};

/// Everything on the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// The puzzle whose grid and clues are drawn.
    pub puzzle: Puzzle,
    /// A label for each cell, while a setter's regions are not yet the right sizes.
    pub loose_regions: Option<Vec<u8>>,
    /// The clues that the digits break.
    pub broken_clues: Vec<Clue>,
    /// The clues that a setter could take away.
    pub spare_clues: Vec<Clue>,
    /// By cell index.
    pub cells: Vec<CellView>,
    /// A hint's arrows, or the player's own.
    pub links: Vec<Arrow>,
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
    pub marks: [Option<Role>; 16],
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
    /// The puzzle would be proper without its given.
    Spare,
}

impl CellView {
    /// The place for its letter: a note's place that is free, and a corner if possible.
    pub fn letter_place(&self, size: Size) -> Option<Digit> {
        let is_free = |digit: &Digit| {
            self.marks[digit.index()].is_none()
                && !(self.notes.centre | self.notes.crossed).contains(*digit)
        };
        let order = if size == Size::CLASSIC { "137928465" } else { "123456789ABCDEFG" };
        let mut places = order.chars().take(size.side()).filter_map(Digit::from_symbol);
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
            Self::Spare => "spare",
        }
    }
}

/// An empty classic board.
impl Default for Scene {
    fn default() -> Self {
        Self::of(&Puzzle::default(), &Grid::default())
    }
}

impl Scene {
    /// Just a puzzle, with these digits on it.
    pub fn of(puzzle: &Puzzle, digits: &Grid) -> Self {
        let view = |cell: Cell| CellView {
            digit: digits[cell],
            given: digits[cell].is_some() && puzzle.givens()[cell.index()] != 0,
            ..CellView::default()
        };
        Self {
            puzzle: puzzle.clone(),
            loose_regions: None,
            broken_clues: Vec::new(),
            spare_clues: Vec::new(),
            cells: puzzle.size().cells().map(view).collect(),
            links: Vec::new(),
            numbers_edges: false,
            cursor: Cell::FIRST,
        }
    }

    /// Just classic digits, of which some are givens.
    pub fn of_classic(digits: &nonet_grid::Grid, givens: nonet_grid::CellSet) -> Self {
        Self::of(&digits.keeping(givens).into(), &(*digits).into())
    }

    /// A position's digits, and if asked, every candidate.
    pub fn of_position(position: &PlayerPosition, shows_candidates: bool) -> Self {
        let mut scene = Self::of(&position.puzzle, &position.digits);
        for cell in position.digits.empty_cells().filter(|_| shows_candidates) {
            scene.cells[cell.index()].notes.centre = position.candidates(cell);
        }
        scene
    }

    /// A game's digits, notes and colours, with nothing selected. `auto` shows every candidate.
    pub fn of_game(game: &Game, auto: bool) -> Self {
        let (digits, layout) = (game.digits(), game.puzzle().layout());
        let mut scene = Self::of(&game.puzzle().definition, &digits);
        for (cell, view) in layout.size().cells().zip(&mut scene.cells) {
            view.notes = game.notes(cell, auto);
            if !view.notes.digits().is_empty() {
                view.clashing_notes = view.notes.digits() - layout.candidates(&digits, cell);
            }
            view.colour = game.colour(cell);
        }
        scene.mark_conflicts(&digits);
        scene
    }

    /// The grid's size.
    pub fn size(&self) -> Size {
        self.puzzle.size()
    }

    /// The digits that it shows.
    pub fn digits(&self) -> Grid {
        Grid::from_fn(self.size(), |cell| self.cells[cell.index()].digit)
    }

    /// Marks the rules and the clues that these digits break.
    pub fn mark_conflicts(&mut self, digits: &Grid) {
        let layout = self.puzzle.layout();
        self.broken_clues = layout.broken_clues(digits).into_iter().cloned().collect();
        self.change(layout.conflicts(digits), |view| view.conflict = true);
    }

    /// Changes how some cells look. Any that are off the grid are passed over.
    pub fn change(&mut self, cells: impl Into<CellSet>, change: impl Fn(&mut CellView)) {
        (cells.into() & self.size().all_cells())
            .iter()
            .for_each(|cell| change(&mut self.cells[cell.index()]));
    }

    /// Draws a hint over the board.
    pub fn overlay(&mut self, drawing: Drawing) {
        self.numbers_edges = drawing != Drawing::blank();
        for (index, &cells) in drawing.lettered.iter().enumerate() {
            self.change(cells, |view| view.letter = Some(nonet_logic::Drawing::letter(index)));
        }
        self.change(CellSet::from_iter(drawing.opens), |view| view.opens = true);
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
