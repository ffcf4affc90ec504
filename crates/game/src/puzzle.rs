use nonet_grid::Grid;
use nonet_logic::Level;
use serde::{Deserialize, Serialize};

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
