use std::fmt;

use nonet_formats::{Entry, ReadError, Sudoku, symbols};
use nonet_grid::Grid;
use nonet_solver::{Improper, solve};
use serde::{Serialize, Serializer};

use crate::Described;

/// A puzzle's solution, or why it does not have exactly one.
#[derive(Default, Serialize)]
#[non_exhaustive]
pub struct Solved {
    #[serde(flatten)]
    puzzle: Described,
    /// 2 stands for "more than one".
    pub solutions: Option<u8>,
    /// None unless there is exactly one.
    pub solution: Option<Solution>,
    #[serde(skip)]
    improper: Option<Improper>,
}

/// It is written with one character a cell.
#[non_exhaustive]
pub enum Solution {
    /// Of a classic puzzle.
    Classic(Grid),
    /// Of any other, row by row.
    Digits(Vec<u8>),
}

impl Solved {
    /// Fails if the puzzle has a rule that was not understood.
    pub fn of(entry: &Entry) -> Result<Self, ReadError> {
        let outcome = match &entry.puzzle {
            // Long lists spend their time here, so this way allocates nothing.
            Sudoku::Classic(grid) => entry.check().map(|()| solve(grid).map(Solution::Classic))?,
            _ => entry.solve()?.map(Solution::Digits),
        };
        let solutions = match outcome {
            Ok(_) => 1,
            Err(Improper::SeveralSolutions) => 2,
            Err(Improper::NoSolution | Improper::Clash(_)) => 0,
        };
        Ok(Self {
            puzzle: entry.puzzle.clone().into(),
            solutions: Some(solutions),
            improper: outcome.as_ref().err().copied(),
            solution: outcome.ok(),
        })
    }
}

impl fmt::Display for Solved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.solution, self.improper) {
            (Some(solution), _) => solution.fmt(f),
            (_, Some(improper)) => write!(f, "{}  {improper}", self.puzzle),
            _ => Ok(()),
        }
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Classic(grid) => grid.fmt(f),
            Self::Digits(digits) => f.write_str(&symbols(digits)),
        }
    }
}

impl Serialize for Solution {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
