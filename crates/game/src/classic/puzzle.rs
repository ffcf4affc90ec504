use nonet_grid::Grid;
use nonet_logic::Level;
use serde::{Deserialize, Serialize};

use crate::general;

/// Givens with their one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    /// The digits that it starts with.
    pub givens: Grid,
    /// The one way to finish it.
    pub solution: Grid,
    /// None in a game that was saved without one.
    pub level: Option<Level>,
}

impl From<Puzzle> for general::Puzzle {
    fn from(Puzzle { givens, solution, level }: Puzzle) -> Self {
        Self { definition: givens.into(), solution: solution.into(), level }
    }
}

impl general::Puzzle {
    /// The same puzzle, if it is classic.
    pub fn to_classic(&self) -> Option<Puzzle> {
        let (givens, solution) = (self.definition.to_classic()?, self.solution.to_classic()?);
        Some(Puzzle { givens, solution, level: self.level })
    }
}
