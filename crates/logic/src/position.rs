use nonet_grid::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, Unit};

use crate::{Step, Technique, find};

/// What is known of a puzzle: its digits, and the candidates not yet ruled out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    grid: Grid,
    empty: CellSet,
    /// The candidates twice over: techniques look by cell and by digit.
    by_cell: [DigitSet; 81],
    by_digit: [CellSet; 9],
}

impl Position {
    /// Every candidate that the grid's digits allow.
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
        Self { grid: *grid, empty, by_cell, by_digit }
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn empty_cells(&self) -> CellSet {
        self.empty
    }

    pub fn is_full(&self) -> bool {
        self.empty.is_empty()
    }

    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.by_cell[cell.index()]
    }

    /// The cells where the digit is a candidate.
    pub fn places(&self, digit: Digit) -> CellSet {
        self.by_digit[digit.index()]
    }

    pub fn places_in(&self, unit: Unit, digit: Digit) -> CellSet {
        self.places(digit) & unit.cells()
    }

    pub fn has(&self, candidate: Candidate) -> bool {
        self.candidates(candidate.cell).contains(candidate.digit)
    }

    /// The candidates among these cells and digits, in reading order.
    pub(crate) fn candidates_among(&self, cells: CellSet, digits: DigitSet) -> Vec<Candidate> {
        let in_cell = |cell| {
            (self.candidates(cell) & digits).iter().map(move |digit| Candidate::new(cell, digit))
        };
        cells.iter().flat_map(in_cell).collect()
    }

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

    pub fn apply(&mut self, step: &Step) {
        step.remove.iter().for_each(|&candidate| self.rule_out(candidate));
        step.place.iter().for_each(|&candidate| self.place(candidate));
    }

    /// Every step of one technique that makes progress here.
    pub fn steps(&self, technique: Technique) -> impl Iterator<Item = Step> + '_ {
        find::steps(self, technique)
    }

    /// The simplest step, if any known technique makes progress.
    pub fn next_step(&self) -> Option<Step> {
        Technique::ALL.iter().find_map(|&technique| self.steps(technique).next())
    }
}
