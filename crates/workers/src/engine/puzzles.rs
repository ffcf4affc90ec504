//! Making, opening and grading puzzles.

use std::collections::BTreeMap;

use nonet_game::{Day, Puzzle};
use nonet_generator::{Recipe, daily, harder_than};
use nonet_grid::Grid;
use nonet_logic::{Effort, Level, Position, Rating, Technique, effort, level_up_to, rate};
use nonet_solver::solve;
use nonet_text::{Describe, t};
use serde::{Deserialize, Serialize};

use crate::{JobError, JobResult};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Generate {
    pub recipe: Recipe,
    pub seed: u64,
}

impl Generate {
    pub(super) fn run(self) -> JobResult<Self> {
        let Self { recipe, seed } = self;
        let made = recipe.generate(seed, 0).map_err(JobError::refused)?;
        let level = recipe.technique.map_or(recipe.level, Technique::level);
        Ok(Puzzle { givens: made.puzzle, solution: made.solution, level: Some(level) })
    }
}

/// A new puzzle that is a little harder than this one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Harder {
    pub than: Puzzle,
    pub seed: u64,
}

impl Harder {
    pub(super) fn run(self) -> JobResult<Self> {
        let Puzzle { givens, level, .. } = self.than;
        let made = harder_than(&givens, level.unwrap_or(Level::Easy), self.seed);
        let (made, level) = made.map_err(JobError::refused)?;
        Ok(Puzzle { givens: made.puzzle, solution: made.solution, level: Some(level) })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Daily {
    pub level: Level,
    pub day: Day,
}

impl Daily {
    pub(super) fn run(self) -> JobResult<Self> {
        let missing = || JobError::Refused(t!(no_such_daily, level = self.level.describe()));
        Open { givens: daily(self.level, self.day).ok_or_else(missing)? }.run()
    }
}

/// Solves a puzzle from elsewhere, and finds its level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Open {
    pub givens: Grid,
}

impl Open {
    pub(crate) fn run(self) -> JobResult<Self> {
        let Self { givens } = self;
        let solution = solve(&givens).map_err(JobError::refused)?;
        if givens.is_full() {
            return Err(JobError::Refused(t!(puzzle_is_full)));
        }
        Ok(Puzzle { givens, solution, level: level_up_to(&givens, Level::Extreme) })
    }
}

/// Rates a proper puzzle, and lists the techniques on its path.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Grade {
    pub givens: Grid,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub rating: Rating,
    pub effort: Option<Effort>,
    /// Hardest first, each with how many steps it takes.
    pub techniques: Vec<(Technique, usize)>,
}

impl Grade {
    pub(super) fn run(self) -> JobResult<Self> {
        solve(&self.givens).map_err(JobError::refused)?;
        let mut counts = BTreeMap::new();
        for (_, step) in Position::of_proper(&self.givens).path() {
            *counts.entry(step.technique).or_default() += 1;
        }
        Ok(Report {
            rating: rate(&self.givens),
            effort: effort(&self.givens),
            techniques: counts.into_iter().rev().collect(),
        })
    }
}
