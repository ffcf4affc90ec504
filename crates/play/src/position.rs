use nonet_game::Game;
use nonet_grid::{Candidate, CellSet, Grid};
use nonet_logic::{Position, Technique};
use serde::{Deserialize, Serialize};

/// All that a hint may know of a game. The solution is left out on purpose.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerPosition {
    /// Givens and entries.
    pub digits: Grid,
    /// The eliminations made so far.
    pub ruled_out: Vec<Candidate>,
    /// The givens, if steps may rely on the puzzle having one solution.
    pub proper_givens: Option<CellSet>,
}

/// What the engine is asked when the player wants a hint.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct HintRequest {
    /// Where the player stands.
    pub position: PlayerPosition,
    /// In a lesson, the one technique that the hint may use.
    pub technique: Option<Technique>,
}

impl PlayerPosition {
    /// With `uniqueness`, steps may rely on there being one solution.
    pub fn of(game: &Game, uniqueness: bool) -> Self {
        Self {
            digits: game.digits(),
            ruled_out: game.ruled_out().collect(),
            proper_givens: uniqueness.then(|| game.puzzle().givens.filled()),
        }
    }

    /// The position to look for steps in.
    pub fn to_position(&self) -> Position {
        let mut position = Position::new(&self.digits);
        self.ruled_out.iter().for_each(|&candidate| position.rule_out(candidate));
        match self.proper_givens {
            Some(givens) => position.assuming_proper(givens),
            None => position,
        }
    }
}
