//! Making, opening and grading puzzles.

use std::collections::BTreeMap;

use nonet_game::Day;
use nonet_game::general::Puzzle;
use nonet_generator::{Recipe, Variety};
use nonet_layout::Grid;
use nonet_logic::{Effort, Level, Rating, Technique};
use nonet_text::{Describe, t};
use serde::{Deserialize, Serialize};

use super::rules::Rules;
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
        Ok(Puzzle {
            definition: made.puzzle.into(),
            solution: made.solution.into(),
            level: Some(level),
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GenerateVariant {
    pub variety: Variety,
    pub level: Level,
    pub seed: u64,
}

impl GenerateVariant {
    pub(super) fn run(self) -> JobResult<Self> {
        let Self { variety, level, seed } = self;
        let made = variety.recipe(level).and_then(|recipe| recipe.generate(seed, 0));
        let made = made.map_err(JobError::refused)?;
        let solution = Grid::from_numbers(variety.size(), &made.solution);
        Ok(Puzzle { definition: made.puzzle, solution, level: Some(level) })
    }
}

/// A new puzzle that is a little harder than this one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Harder {
    pub than: Puzzle,
    pub seed: u64,
}

impl Harder {
    pub(super) fn run<G: Rules>(self) -> JobResult<Self> {
        let Puzzle { definition, level, .. } = self.than;
        Open(G::harder(&definition, level.unwrap_or(Level::Easy), self.seed)?).run::<G>()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Daily {
    pub which: nonet_generator::Daily,
    pub day: Day,
}

impl Daily {
    pub(super) fn run<G: Rules>(self) -> JobResult<Self> {
        let missing =
            || JobError::Refused(t!(no_such_daily, level = self.which.level().describe()));
        Open(G::daily(self.which, self.day).ok_or_else(missing)?).run::<G>()
    }
}

/// Solves a puzzle from elsewhere, and finds its level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Open(pub nonet_layout::Puzzle);

impl Open {
    pub(crate) fn run<G: Rules>(self) -> JobResult<Self> {
        let puzzle = match Puzzle::of_drawn(&self.0) {
            Some(drawn) => drawn,
            None => graded::<G>(&self.0, G::solve(&self.0)?)?,
        };
        if puzzle.givens().is_full() {
            return Err(JobError::Refused(t!(puzzle_is_full)));
        }
        Ok(puzzle)
    }
}

/// A proper puzzle with its level.
pub(super) fn graded<G: Rules>(
    definition: &nonet_layout::Puzzle,
    solution: Grid,
) -> Result<Puzzle, JobError> {
    let level = G::start_of(definition)?.level_up_to(Level::Extreme);
    Ok(Puzzle { definition: definition.clone(), solution, level })
}

/// Rates a proper puzzle, and lists the techniques on its path.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Grade(pub nonet_layout::Puzzle);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub rating: Option<Rating>,
    pub effort: Option<Effort>,
    /// Hardest first, each with how many steps it takes.
    pub techniques: Vec<(Technique, usize)>,
}

impl Grade {
    pub(super) fn run<G: Rules>(self) -> JobResult<Self> {
        let (start, mut counts) = (G::start_of(&self.0)?, BTreeMap::new());
        G::solve(&self.0)?;
        for (_, step) in start.path() {
            *counts.entry(step.technique).or_default() += 1;
        }
        Ok(Report {
            rating: G::rating(&self.0),
            effort: start.assess().effort,
            techniques: counts.into_iter().rev().collect(),
        })
    }
}
