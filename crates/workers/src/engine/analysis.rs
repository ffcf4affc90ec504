//! What Solve and the Lab ask about a puzzle that need not be proper.

use nonet_game::Puzzle;
use nonet_generator::Recipe;
use nonet_generator::experiment::{Grouping, Trial};
use nonet_grid::{Candidate, CellSet, Grid};
use nonet_logic::{Level, level_up_to};
use nonet_solver::{
    Conflict, ambiguous_cells, count_solutions, givens_to_add, smallest_conflict, solve,
};
use serde::{Deserialize, Serialize};

use crate::{JobError, JobResult};

/// Whether a puzzle is proper, and why not.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Diagnose(pub Grid);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Diagnosis {
    Impossible(Conflict),
    /// With the givens that would make it proper.
    Several(SolutionCount, Vec<Candidate>),
    Proper(Box<Puzzle>),
}

impl Diagnose {
    pub(super) fn run(self) -> JobResult<Self> {
        let Self(givens) = self;
        if let Ok(solution) = solve(&givens) {
            let level = level_up_to(&givens, Level::Extreme);
            return Ok(Diagnosis::Proper(Puzzle { givens, solution, level }.into()));
        }
        Ok(match smallest_conflict(&givens) {
            Some(conflict) => Diagnosis::Impossible(conflict),
            None => Diagnosis::Several(CountSolutions(givens).run()?, givens_to_add(&givens)),
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CountSolutions(pub Grid);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SolutionCount {
    /// Counting stops at [`Self::LIMIT`].
    pub solutions: u64,
    /// The cells that are not the same in every solution.
    pub loose: CellSet,
}

impl SolutionCount {
    pub const LIMIT: u64 = 10_000;
}

impl CountSolutions {
    pub(super) fn run(self) -> JobResult<Self> {
        let solutions = count_solutions(&self.0, SolutionCount::LIMIT);
        Ok(SolutionCount { solutions, loose: ambiguous_cells(&self.0) })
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
