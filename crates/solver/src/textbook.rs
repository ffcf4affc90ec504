//! The three solvers of the textbooks, a step at a time, for watching and comparing.
//!
//! A *position* is the starting grid, or the grid after a digit is tried in a cell. A digit that a
//! solver deduces is no try. A search ends at its first solution.
//!
//! ```
//! use nonet_grid::Grid;
//! use nonet_solver::textbook::{End, Method, Search};
//!
//! let mut search = Search::new(Method::Naive, &Grid::EMPTY);
//! assert_eq!(search.finish(), End::Solved);
//! assert_eq!(search.position_count(), 392);
//! ```

use nonet_grid::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, Unit};
use serde::{Deserialize, Serialize};

/// A search gives up at this many positions.
pub const POSITION_LIMIT: u64 = 2_000_000;

/// How a textbook solver chooses what to try.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Method {
    /// Tries each legal digit in the first empty cell.
    Naive,
    /// Tries each legal digit in the cell that has the fewest.
    MostConstrained,
    /// The same, but only once no naked or hidden single is left.
    Singles,
}

impl Method {
    /// From the weakest to the strongest.
    pub const ALL: [Self; 3] = [Self::Naive, Self::MostConstrained, Self::Singles];

    /// Its English name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Naive => "Naive backtracking",
            Self::MostConstrained => "Most-constrained cell",
            Self::Singles => "Singles with guessing",
        }
    }
}

/// One thing that a search does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// It put a digit in on trial.
    Tried(Candidate),
    /// It placed a digit that was forced.
    Deduced(Candidate),
    /// At a dead end, the latest try was taken back, with all that was deduced from it.
    Undid(Candidate),
}

/// How a search finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum End {
    /// It filled the grid.
    Solved,
    /// It tried everything.
    NoSolution,
    /// It reached [`POSITION_LIMIT`].
    GaveUp,
}

/// A search in progress. Each item is one step of it.
#[derive(Clone, Debug)]
pub struct Search {
    method: Method,
    grid: Grid,
    empty: CellSet,
    /// The digits in each unit.
    used: [DigitSet; 27],
    /// Each digit placed, and for a try, the digits still to try in its cell.
    trail: Vec<(Candidate, Option<DigitSet>)>,
    /// The cell whose try was just taken back, and the digits left for it.
    retry: Option<(Cell, DigitSet)>,
    positions: u64,
    end: Option<End>,
}

impl Search {
    /// A search that has taken no step yet.
    pub fn new(method: Method, puzzle: &Grid) -> Self {
        let mut search = Self {
            method,
            grid: Grid::EMPTY,
            empty: CellSet::ALL,
            used: [DigitSet::EMPTY; 27],
            trail: Vec::new(),
            retry: None,
            positions: 1,
            end: puzzle.clash().map(|_| End::NoSolution),
        };
        puzzle.digits().for_each(|given| search.set(given, true));
        search
    }

    /// The digits as they now stand, those on trial included.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The cells whose digits are tries that still stand.
    pub fn tries(&self) -> CellSet {
        self.trail.iter().filter_map(|(placed, untried)| untried.map(|_| placed.cell)).collect()
    }

    /// The positions searched so far: the start, and one for each try.
    pub fn position_count(&self) -> u64 {
        self.positions
    }

    /// How it ended, once the steps have run out.
    pub fn end(&self) -> Option<End> {
        self.end
    }

    /// Takes every step that is left.
    pub fn finish(&mut self) -> End {
        self.by_ref().for_each(drop);
        self.end.unwrap_or(End::GaveUp)
    }

    fn set(&mut self, Candidate { cell, digit }: Candidate, is_placed: bool) {
        self.grid[cell] = is_placed.then_some(digit);
        self.empty.set(cell, !is_placed);
        cell.units().iter().for_each(|unit| self.used[unit.index()].set(digit, is_placed));
    }

    fn legal(&self, cell: Cell) -> DigitSet {
        DigitSet::ALL - cell.units().iter().map(|unit| self.used[unit.index()]).collect()
    }

    fn next_cell(&self) -> Option<Cell> {
        match self.method {
            Method::Naive => self.empty.first(),
            _ => self.empty.iter().min_by_key(|&cell| self.legal(cell).len()),
        }
    }

    /// A digit that a unit lacks and has at most one place for, with that place.
    fn scarce_digit(&self) -> Option<(Digit, Option<Cell>)> {
        Unit::all().find_map(|unit| {
            (DigitSet::ALL - self.used[unit.index()]).iter().find_map(|digit| {
                let places =
                    (unit.cells() & self.empty).filter(|at| self.legal(at).contains(digit));
                (places.len() < 2).then(|| (digit, places.first()))
            })
        })
    }

    fn deduce(&mut self, single: Candidate) -> Option<Event> {
        self.set(single, true);
        self.trail.push((single, None));
        Some(Event::Deduced(single))
    }

    fn try_one(&mut self, cell: Cell, digits: DigitSet) -> Option<Event> {
        let Some(digit) = digits.first() else { return self.back_out() };
        if self.positions == POSITION_LIMIT {
            return self.stop(End::GaveUp);
        }
        let tried = Candidate::new(cell, digit);
        self.positions += 1;
        self.set(tried, true);
        self.trail.push((tried, Some(digits.without(digit))));
        Some(Event::Tried(tried))
    }

    fn back_out(&mut self) -> Option<Event> {
        while let Some((placed, untried)) = self.trail.pop() {
            self.set(placed, false);
            if let Some(untried) = untried {
                self.retry = Some((placed.cell, untried));
                return Some(Event::Undid(placed));
            }
        }
        self.stop(End::NoSolution)
    }

    fn stop(&mut self, end: End) -> Option<Event> {
        self.end = Some(end);
        None
    }
}

impl Iterator for Search {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        if self.end.is_some() {
            return None;
        }
        if let Some((cell, untried)) = self.retry.take() {
            return self.try_one(cell, untried);
        }
        let Some(cell) = self.next_cell() else { return self.stop(End::Solved) };
        let legal = self.legal(cell);
        if self.method == Method::Singles && !legal.is_empty() {
            match legal.single().map(|digit| (digit, Some(cell))).or_else(|| self.scarce_digit()) {
                Some((digit, Some(cell))) => return self.deduce(Candidate::new(cell, digit)),
                Some((_, None)) => return self.back_out(),
                None => {}
            }
        }
        self.try_one(cell, legal)
    }
}
