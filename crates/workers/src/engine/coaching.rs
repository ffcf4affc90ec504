//! Reviews of games, and positions to practise on.

use nonet_coach::Review;
use nonet_game::general::Puzzle;
use nonet_game::save::backup::Records;
use nonet_layout::Size;
use nonet_logic::{PlayerPosition, Position, Step, Technique};
use nonet_play::storage::restore;
use nonet_play::{Drawing, Explanation};
use nonet_text::{Describe, t};
use serde::{Deserialize, Serialize};

use super::rules::Rules;
use super::steps::explain;
use super::{FindStep, Open};
use crate::{JobError, JobResult};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReviewGame(pub Records);

impl ReviewGame {
    pub(super) fn run<G: Rules>(self) -> JobResult<Self> {
        let (game, _) = restore(&self.0).map_err(JobError::refused)?;
        Ok(Review::of::<G>(&game))
    }
}

/// A position, and a step to find in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exercise {
    pub puzzle: Puzzle,
    pub position: PlayerPosition,
    pub answer: Explanation,
}

/// Finds a position where the technique is the simplest way on: in its example, or with a seed, in
/// another puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MakeExercise {
    pub technique: Technique,
    pub seed: Option<u64>,
}

impl MakeExercise {
    pub(super) fn run<G: Rules>(self) -> JobResult<Self> {
        let definition = G::needing(self.technique, self.seed)?;
        let (at, step) = first_use::<G>(self.technique, &definition)?;
        let position = PlayerPosition::of_proper(&definition).moved_to(&at);
        Ok(Exercise {
            puzzle: Open(definition).run::<G>()?,
            position,
            answer: explain(&step, &at)?,
        })
    }
}

/// The drawing of a technique's example.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DrawExample(pub Technique);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ExampleDrawing {
    pub size: Size,
    pub drawing: Drawing,
}

impl DrawExample {
    pub(super) fn run<G: Rules>(self) -> JobResult<Self> {
        let example = G::needing(self.0, None)?;
        let (at, step) = first_use::<G>(self.0, &example)?;
        Ok(ExampleDrawing { size: example.size(), drawing: step.explain(&at).drawing.widened() })
    }
}

/// Makes an exercise of a position from one of the player's games.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RecallExercise {
    pub technique: Technique,
    pub position: PlayerPosition,
}

impl RecallExercise {
    pub(super) fn run<G: Rules>(self) -> JobResult<Self> {
        let Self { technique, position } = self;
        let answer = FindStep { position: position.clone(), technique, effect: None }.run::<G>()?;
        let answer = answer.ok_or_else(|| not_needed(technique))?;
        Ok(Exercise { puzzle: Open(position.puzzle.clone()).run::<G>()?, position, answer })
    }
}

fn first_use<G: Rules>(
    technique: Technique,
    puzzle: &nonet_layout::Puzzle,
) -> Result<(Position<G>, Step<G>), JobError> {
    G::start_of(puzzle)?.first_use(technique).ok_or_else(|| not_needed(technique))
}

fn not_needed(technique: Technique) -> JobError {
    JobError::Refused(t!(technique_not_needed, technique = technique.describe()))
}
