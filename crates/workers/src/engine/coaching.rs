//! Reviews of games, and positions to practise on.

use nonet_coach::Review;
use nonet_game::Puzzle;
use nonet_game::save::backup::Records;
use nonet_generator::Recipe;
use nonet_grid::Grid;
use nonet_logic::{Explanation, Position, Step, Technique};
use nonet_play::PlayerPosition;
use nonet_play::storage::restore;
use nonet_text::{Describe, t};
use serde::{Deserialize, Serialize};

use super::steps::explain;
use super::{FindStep, Generate, Open};
use crate::{JobError, JobResult};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReviewGame(pub Records);

impl ReviewGame {
    pub(super) fn run(self) -> JobResult<Self> {
        let (game, _) = restore(&self.0).map_err(JobError::refused)?;
        Ok(Review::of(&game))
    }
}

/// A position, and a step to find in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exercise {
    pub puzzle: Puzzle,
    pub position: PlayerPosition,
    pub answer: Explanation,
}

/// Finds a position where the technique is the simplest way on, in this puzzle or in a new one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MakeExercise {
    pub technique: Technique,
    pub givens: Option<Grid>,
    pub seed: u64,
}

impl MakeExercise {
    pub(super) fn run(self) -> JobResult<Self> {
        let Self { technique, givens, seed } = self;
        let puzzle = match givens {
            Some(givens) => Open { givens }.run()?,
            None => Generate { recipe: Recipe::needing(technique), seed }.run()?,
        };
        let (at, step) = first_use(technique, &puzzle.givens)?;
        let position = PlayerPosition {
            digits: *at.grid(),
            ruled_out: at.ruled_out(),
            proper_givens: Some(puzzle.givens.filled()),
        };
        Ok(Exercise { puzzle, position, answer: explain(&step, &at)? })
    }
}

/// The drawing of a technique's example.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DrawExample(pub Technique);

impl DrawExample {
    pub(super) fn run(self) -> JobResult<Self> {
        let (at, step) = first_use(self.0, &self.0.example())?;
        Ok(step.explain(&at).drawing)
    }
}

/// Makes an exercise of a position from one of the player's games.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RecallExercise {
    pub technique: Technique,
    pub givens: Grid,
    pub position: PlayerPosition,
}

impl RecallExercise {
    pub(super) fn run(self) -> JobResult<Self> {
        let Self { technique, givens, position } = self;
        let answer = FindStep { position: position.clone(), technique, effect: None }.run()?;
        let answer = answer.ok_or_else(|| not_needed(technique))?;
        Ok(Exercise { puzzle: Open { givens }.run()?, position, answer })
    }
}

fn first_use(technique: Technique, givens: &Grid) -> Result<(Position, Step), JobError> {
    let found = Position::of_proper(givens).path().find(|(_, step)| step.technique == technique);
    found.ok_or_else(|| not_needed(technique))
}

fn not_needed(technique: Technique) -> JobError {
    JobError::Refused(t!(technique_not_needed, technique = technique.describe()))
}
