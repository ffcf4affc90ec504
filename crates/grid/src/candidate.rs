use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Cell, CellSet, Digit};

/// A digit in a cell. In JSON it is `[cell, digit]`. Other sizes bring their own types of each.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "(C, D)", into = "(C, D)")]
#[serde(bound(serialize = "C: Clone + Serialize, D: Clone + Serialize"))]
pub struct Candidate<C = Cell, D = Digit> {
    /// Where the digit would go.
    pub cell: C,
    /// The digit.
    pub digit: D,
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

impl<C, D> From<(C, D)> for Candidate<C, D> {
    fn from((cell, digit): (C, D)) -> Self {
        Self { cell, digit }
    }
}

impl<C, D> From<Candidate<C, D>> for (C, D) {
    fn from(candidate: Candidate<C, D>) -> Self {
        (candidate.cell, candidate.digit)
    }
}

impl<C: fmt::Debug, D: fmt::Debug> fmt::Debug for Candidate<C, D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({:?}){:?}", self.digit, self.cell)
    }
}
