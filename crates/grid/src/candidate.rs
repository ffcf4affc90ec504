use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Cell, CellSet, Digit};

/// A digit in a cell. In JSON it is `[cell, digit]`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "(Cell, Digit)", into = "(Cell, Digit)")]
pub struct Candidate {
    /// Where the digit would go.
    pub cell: Cell,
    /// The digit.
    pub digit: Digit,
}

impl Candidate {
    /// The digit in the cell.
    pub const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }

    /// One digit in each of several cells.
    pub fn across(cells: CellSet, digit: Digit) -> impl Iterator<Item = Self> {
        cells.iter().map(move |cell| Self::new(cell, digit))
    }

    /// Whether the rules forbid the two from both being true.
    pub fn excludes(self, other: Self) -> bool {
        if self.digit == other.digit { self.cell.sees(other.cell) } else { self.cell == other.cell }
    }
}

impl From<(Cell, Digit)> for Candidate {
    fn from((cell, digit): (Cell, Digit)) -> Self {
        Self { cell, digit }
    }
}

impl From<Candidate> for (Cell, Digit) {
    fn from(candidate: Candidate) -> Self {
        (candidate.cell, candidate.digit)
    }
}

impl fmt::Debug for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}){:?}", self.digit, self.cell)
    }
}
