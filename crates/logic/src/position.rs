use nonet_grid::{Candidate, Grid};

use crate::candidates::CandidateSet;
use crate::geometry::*;
use crate::{Constraint, Step};

/// What is known of a puzzle: its digits, and the candidates not yet ruled out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position<G: Geometry = Classic> {
    pub(crate) tables: G::Tables,
    grid: G::Grid,
    empty: G::Cells,
    /// The candidates twice over: techniques look by cell and by digit.
    by_cell: G::ByCell,
    by_digit: G::ByDigit,
    /// The givens, if the puzzle is known to have one solution.
    proper_givens: Option<G::Cells>,
}

impl Position {
    /// Every candidate that the grid's digits allow. Nothing is assumed of its solutions.
    pub fn new(grid: &Grid) -> Self {
        Self::with_tables((), *grid)
    }

    /// The start of a puzzle that is known to have one solution.
    pub fn of_proper(puzzle: &Grid) -> Self {
        Self::new(puzzle).assuming_proper(puzzle.filled())
    }
}

impl<G: Geometry> Position<G> {
    pub(crate) fn with_tables(tables: G::Tables, grid: G::Grid) -> Self {
        let (cells, digits, _) = G::all(&tables);
        let (mut empty, mut seen) = (cells, G::NO_CELLS);
        for (cell, digit) in cells.iter().filter_map(|cell| Some((cell, grid[cell]?))) {
            empty.remove(cell);
            seen.as_mut()[digit.index()] |= G::peers(&tables, cell);
        }
        let (mut by_cell, mut by_digit) = (G::NO_DIGITS, G::NO_CELLS);
        for digit in digits {
            let places = empty - seen.as_ref()[digit.index()];
            by_digit.as_mut()[digit.index()] = places;
            places.iter().for_each(|cell| by_cell.as_mut()[cell.index()].insert(digit));
        }
        Self { tables, grid, empty, by_cell, by_digit, proper_givens: None }
    }

    /// Allows the techniques that rely on these givens having only one solution. They stay off if
    /// the layout has any clue or extra rule, since that could tell two such solutions apart.
    pub fn assuming_proper(self, givens: G::Cells) -> Self {
        let is_plain = self.layout().is_none_or(|layout| layout.clues().is_empty());
        Self { proper_givens: is_plain.then_some(givens), ..self }
    }

    pub(crate) fn proper_givens(&self) -> Option<G::Cells> {
        self.proper_givens
    }

    /// The digits that are placed.
    pub fn grid(&self) -> &G::Grid {
        &self.grid
    }

    /// The cells that have no digit yet.
    pub fn empty_cells(&self) -> G::Cells {
        self.empty
    }

    /// Whether every cell has a digit.
    pub fn is_full(&self) -> bool {
        self.empty.is_empty()
    }

    /// The digits that can still go in a cell.
    pub fn candidates(&self, cell: G::Cell) -> G::Digits {
        self.by_cell.as_ref()[cell.index()]
    }

    /// The cells where the digit is a candidate.
    pub fn places(&self, digit: G::Digit) -> G::Cells {
        self.by_digit.as_ref()[digit.index()]
    }

    pub(crate) fn places_in(&self, unit: G::Unit, digit: G::Digit) -> G::Cells {
        self.places(digit) & self.cells_in(unit)
    }

    /// Whether the candidate is still possible.
    pub fn has(&self, candidate: CandidateOf<G>) -> bool {
        self.candidates(candidate.cell).contains(candidate.digit)
    }

    /// The candidates that the digits allow, but that have been ruled out.
    pub fn ruled_out(&self) -> Vec<CandidateOf<G>> {
        let allowed = Self::with_tables(self.tables.clone(), self.grid);
        (allowed.all_candidates() - self.all_candidates()).iter().collect()
    }

    pub(crate) fn all_candidates(&self) -> CandidateSet<G> {
        CandidateSet::by_digit(self.by_digit)
    }

    /// The candidates that could meet the constraint.
    pub(crate) fn options(
        &self,
        constraint: Constraint<G>,
    ) -> impl Iterator<Item = CandidateOf<G>> + use<G> {
        let (cells, digits) = match constraint {
            Constraint::Cell(cell) => (G::Cells::of(cell), self.candidates(cell)),
            Constraint::Unit(unit, digit) => (self.places_in(unit, digit), G::Digits::of(digit)),
        };
        digits.iter().flat_map(move |digit| across(cells, digit))
    }

    /// Every digit that is a candidate in one of these cells.
    pub(crate) fn digits_among(&self, cells: G::Cells) -> G::Digits {
        cells.iter().map(|cell| self.candidates(cell)).collect()
    }

    /// The digits that stand in these cells.
    pub(crate) fn placed_in(&self, cells: G::Cells) -> G::Digits {
        cells.iter().filter_map(|cell| self.grid[cell]).collect()
    }

    /// The cells that hold this digit.
    pub(crate) fn holders(&self, digit: G::Digit) -> G::Cells {
        (self.cells() - self.empty).filter(|cell| self.grid[cell] == Some(digit))
    }

    /// The cell's digit, or else its candidates.
    pub(crate) fn possible(&self, cell: G::Cell) -> G::Digits {
        self.grid[cell].map_or(self.candidates(cell), G::Digits::of)
    }

    /// The cells with this many candidates.
    pub(crate) fn cells_with(&self, count: usize) -> G::Cells {
        self.empty.filter(|cell| self.candidates(cell).len() == count)
    }

    /// The candidates among these cells and digits, in reading order.
    pub(crate) fn candidates_among(
        &self,
        cells: G::Cells,
        digits: G::Digits,
    ) -> Vec<CandidateOf<G>> {
        let in_cell = |cell| {
            (self.candidates(cell) & digits).iter().map(move |digit| Candidate { cell, digit })
        };
        cells.iter().flat_map(in_cell).collect()
    }

    /// Takes a candidate away.
    pub fn rule_out(&mut self, Candidate { cell, digit }: CandidateOf<G>) {
        self.by_cell.as_mut()[cell.index()].remove(digit);
        self.by_digit.as_mut()[digit.index()].remove(cell);
    }

    pub(crate) fn place(&mut self, Candidate { cell, digit }: CandidateOf<G>) {
        self.grid[cell] = Some(digit);
        self.empty.remove(cell);
        for other in self.candidates(cell) {
            self.rule_out(Candidate { cell, digit: other });
        }
        for peer in self.places(digit) & self.peers(cell) {
            self.rule_out(Candidate { cell: peer, digit });
        }
    }

    /// Makes a step's placements and eliminations.
    pub fn apply(&mut self, step: &Step<G>) {
        step.remove.iter().for_each(|&candidate| self.rule_out(candidate));
        step.place.iter().for_each(|&candidate| self.place(candidate));
    }
}
