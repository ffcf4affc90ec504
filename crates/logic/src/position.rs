use nonet_grid::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, Unit};

use crate::candidates::CandidateSet;
use crate::{Constraint, Step};

/// What is known of a puzzle: its digits, and the candidates not yet ruled out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    grid: Grid,
    empty: CellSet,
    /// The candidates twice over: techniques look by cell and by digit.
    by_cell: [DigitSet; 81],
    by_digit: [CellSet; 9],
    /// The givens, if the puzzle is known to have one solution.
    proper_givens: Option<CellSet>,
}

impl Position {
    /// Every candidate that the grid's digits allow. Nothing is assumed of its solutions.
    pub fn new(grid: &Grid) -> Self {
        let empty = CellSet::ALL - grid.filled();
        let mut by_digit = [empty; 9];
        for placed in grid.digits() {
            by_digit[placed.digit.index()] -= placed.cell.peers();
        }
        let mut by_cell = [DigitSet::EMPTY; 81];
        for digit in Digit::all() {
            for cell in by_digit[digit.index()] {
                by_cell[cell.index()].insert(digit);
            }
        }
        Self { grid: *grid, empty, by_cell, by_digit, proper_givens: None }
    }

    /// The start of a puzzle that is known to have one solution.
    pub fn of_proper(puzzle: &Grid) -> Self {
        Self::new(puzzle).assuming_proper(puzzle.filled())
    }

    /// Allows the techniques that rely on these givens having only one solution.
    pub fn assuming_proper(self, givens: CellSet) -> Self {
        Self { proper_givens: Some(givens), ..self }
    }

    pub(crate) fn proper_givens(&self) -> Option<CellSet> {
        self.proper_givens
    }

    /// The digits that are placed.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The cells that have no digit yet.
    pub fn empty_cells(&self) -> CellSet {
        self.empty
    }

    /// Whether every cell has a digit.
    pub fn is_full(&self) -> bool {
        self.empty.is_empty()
    }

    /// The digits that can still go in a cell.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.by_cell[cell.index()]
    }

    /// The cells where the digit is a candidate.
    pub fn places(&self, digit: Digit) -> CellSet {
        self.by_digit[digit.index()]
    }

    pub(crate) fn places_in(&self, unit: Unit, digit: Digit) -> CellSet {
        self.places(digit) & unit.cells()
    }

    /// Whether the candidate is still possible.
    pub fn has(&self, candidate: Candidate) -> bool {
        self.candidates(candidate.cell).contains(candidate.digit)
    }

    /// The candidates that the digits allow, but that have been ruled out.
    pub fn ruled_out(&self) -> Vec<Candidate> {
        (Self::new(&self.grid).all_candidates() - self.all_candidates()).iter().collect()
    }

    pub(crate) fn all_candidates(&self) -> CandidateSet {
        CandidateSet::by_digit(self.by_digit)
    }

    /// The candidates that could meet the constraint.
    pub(crate) fn options(
        &self,
        constraint: Constraint,
    ) -> impl Iterator<Item = Candidate> + use<> {
        let (cells, digits) = match constraint {
            Constraint::Cell(cell) => (CellSet::of(cell), self.candidates(cell)),
            Constraint::Unit(unit, digit) => (self.places_in(unit, digit), DigitSet::of(digit)),
        };
        digits.iter().flat_map(move |digit| Candidate::across(cells, digit))
    }

    /// Every digit that is a candidate in one of these cells.
    pub(crate) fn digits_among(&self, cells: CellSet) -> DigitSet {
        cells.iter().map(|cell| self.candidates(cell)).collect()
    }

    /// The cells with this many candidates.
    pub(crate) fn cells_with(&self, count: usize) -> CellSet {
        self.empty.filter(|cell| self.candidates(cell).len() == count)
    }

    /// The candidates among these cells and digits, in reading order.
    pub(crate) fn candidates_among(&self, cells: CellSet, digits: DigitSet) -> Vec<Candidate> {
        let in_cell = |cell| {
            (self.candidates(cell) & digits).iter().map(move |digit| Candidate::new(cell, digit))
        };
        cells.iter().flat_map(in_cell).collect()
    }

    /// Takes a candidate away.
    pub fn rule_out(&mut self, Candidate { cell, digit }: Candidate) {
        self.by_cell[cell.index()].remove(digit);
        self.by_digit[digit.index()].remove(cell);
    }

    pub(crate) fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.grid[cell] = Some(digit);
        self.empty.remove(cell);
        for other in self.candidates(cell) {
            self.rule_out(Candidate::new(cell, other));
        }
        for peer in self.places(digit) & cell.peers() {
            self.rule_out(Candidate::new(peer, digit));
        }
    }

    /// Makes a step's placements and eliminations.
    pub fn apply(&mut self, step: &Step) {
        step.remove.iter().for_each(|&candidate| self.rule_out(candidate));
        step.place.iter().for_each(|&candidate| self.place(candidate));
    }
}
