//! A record of how a puzzle was made, for watching.

use nonet_grid::{Candidate, Cell, CellSet};
use serde::{Deserialize, Serialize};

use crate::{GenerateError, Recipe};

/// One thing that the generator does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum GenerationStep {
    /// A new attempt starts, on an empty grid.
    Begin,
    /// The fill tries a digit.
    Write(Candidate),
    /// The fill takes a digit back.
    Erase(Cell),
    /// These givens go, since the solution stays unique.
    Remove(CellSet),
    /// These stay, since without them there is a second solution.
    PutBack(CellSet),
    /// These return after the dig, to reach the level and the number of givens.
    Restore(CellSet),
}

pub(crate) trait Watch: FnMut(GenerationStep) {}

impl<F: FnMut(GenerationStep)> Watch for F {}

/// How a puzzle was made.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GenerationTrace {
    /// How many grids were tried, the last included.
    pub attempts: u32,
    /// The last attempt.
    pub acts: Vec<GenerationStep>,
}

impl Recipe {
    /// How [`Self::generate`] makes its puzzle. One that is drawn from stock has no acts.
    pub fn trace(&self, seed: u64, index: u64) -> Result<GenerationTrace, GenerateError> {
        let mut trace = GenerationTrace::default();
        self.generate_watched(seed, index, &mut |act| match act {
            GenerationStep::Begin => {
                trace = GenerationTrace { attempts: trace.attempts + 1, acts: Vec::new() }
            }
            act => trace.acts.push(act),
        })?;
        Ok(trace)
    }

    /// The former name of [`Self::trace`].
    #[deprecated(note = "renamed to `trace`")]
    pub fn making(&self, seed: u64, index: u64) -> Result<GenerationTrace, GenerateError> {
        self.trace(seed, index)
    }
}
