//! What the Lab asks about a classic puzzle.

use nonet_generator::Recipe;
use nonet_generator::experiment::{Grouping, Trial};
use nonet_grid::Grid;
use nonet_logic::Level;
use serde::{Deserialize, Serialize};

use super::SolutionCount;
use crate::{JobError, JobResult};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CountSolutions(pub Grid);

impl CountSolutions {
    pub(super) fn run(self) -> JobResult<Self> {
        Ok(SolutionCount::of_classic(&self.0))
    }
}

/// Runs the textbook solvers on one puzzle of a seed's series.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunTrial {
    pub grouping: Grouping,
    pub seed: u64,
    pub index: u64,
}

impl RunTrial {
    pub(super) fn run(self) -> JobResult<Self> {
        self.grouping.trial(self.seed, self.index).map_err(JobError::refused)
    }
}

/// Runs the textbook solvers on any puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TrySolvers(pub Grid);

impl TrySolvers {
    pub(super) fn run(self) -> JobResult<Self> {
        Ok(Trial::of(&self.0))
    }
}

/// Makes a puzzle, and records each thing that the generator does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TraceGeneration {
    pub level: Level,
    pub seed: u64,
}

impl TraceGeneration {
    pub(super) fn run(self) -> JobResult<Self> {
        Recipe::new(self.level).trace(self.seed, 0).map_err(JobError::refused)
    }
}
