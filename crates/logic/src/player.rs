use nonet_grid::Candidate;
use nonet_layout::{Cell, DigitSet, Grid, Puzzle};
use serde::{Deserialize, Serialize};

use crate::geometry::*;
use crate::{Position, Step};

/// Where a player stands in a puzzle of any size and rule: all that a hint may know. Unlike a
/// [`Position`], it is plain data, and needs none of the finders' tables.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerPosition {
    /// The layout and the givens.
    pub puzzle: Puzzle,
    /// Givens and entries.
    pub digits: Grid,
    /// The eliminations made so far.
    pub ruled_out: Vec<nonet_layout::Candidate>,
    /// Whether steps may rely on the puzzle having one solution.
    pub is_proper: bool,
}

impl PlayerPosition {
    /// The start of a puzzle that is known to have one solution.
    pub fn of_proper(puzzle: &Puzzle) -> Self {
        Self {
            puzzle: puzzle.clone(),
            digits: puzzle.grid(),
            ruled_out: Vec::new(),
            is_proper: true,
        }
    }

    /// The position to look for steps in. None if the geometry cannot hold the puzzle's rules.
    pub fn to_position<G: Geometry>(&self) -> Option<Position<G>> {
        let (mut position, size) = (G::position(&self.puzzle, &self.digits)?, self.puzzle.size());
        for &Candidate { cell, digit } in &self.ruled_out {
            if cell.index() < size.area() && digit.index() < size.side() {
                position.rule_out(Candidate { cell: cell.cast(), digit: digit.cast() });
            }
        }
        let givens = self.puzzle.grid().filled().cast();
        Some(if self.is_proper { position.assuming_proper(givens) } else { position })
    }

    /// Where the player would stand, in the same puzzle, at that position.
    pub fn moved_to<G: Geometry>(&self, position: &Position<G>) -> Self {
        let digit_at = |cell: Cell| position.grid()[cell.cast()].map(Into::into);
        Self {
            digits: Grid::from_fn(self.puzzle.size(), digit_at),
            ruled_out: position.ruled_out().into_iter().map(widened::<G>).collect(),
            ..self.clone()
        }
    }

    /// The digits that no peer holds, and that have not been ruled out.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        let gone = self.ruled_out.iter().filter(|gone| gone.cell == cell).map(|gone| gone.digit);
        self.puzzle.layout().candidates(&self.digits, cell) - gone.collect()
    }

    /// Whether a step that places these digits and rules those out shows the candidate to be false.
    pub fn refutes(&self, effects: &Effects, wrong: nonet_layout::Candidate) -> bool {
        let excludes = |placed: &nonet_layout::Candidate| match placed.digit == wrong.digit {
            true => self.puzzle.layout().peers(placed.cell).contains(wrong.cell),
            false => placed.cell == wrong.cell,
        };
        effects.remove.contains(&wrong) || effects.place.iter().any(excludes)
    }
}

/// What a step does, in the types that serve every size.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Effects {
    /// The digits that it places.
    pub place: Vec<nonet_layout::Candidate>,
    /// The candidates that it rules out.
    pub remove: Vec<nonet_layout::Candidate>,
}

impl<G: Geometry> Step<G> {
    /// What it does.
    pub fn effects(&self) -> Effects {
        let [place, remove] =
            [&self.place, &self.remove].map(|all| all.iter().copied().map(widened::<G>).collect());
        Effects { place, remove }
    }
}
