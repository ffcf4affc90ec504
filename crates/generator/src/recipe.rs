use std::ops::RangeInclusive;

use nonet_grid::Grid;
use nonet_logic::Level;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use crate::Symmetry;
use crate::dig::{dig, restore};
use crate::fill::random_solution;

/// How many grids are tried before giving up. A count, not a time, so that a seed has the same
/// outcome on every machine.
const ATTEMPTS: u32 = 40_000;

/// What to generate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Recipe {
    pub level: Level,
    /// The exact number of givens; by default, about what suits the level.
    pub givens: Option<usize>,
    pub symmetry: Symmetry,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated {
    pub puzzle: Grid,
    pub solution: Grid,
}

/// A request that could not be met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unmet {
    #[error("a puzzle has 17 to 80 givens, not {0}")]
    Givens(usize),
    #[error(
        "no {level} puzzle like that turned up in {ATTEMPTS} tries; try a number of givens nearer 30"
    )]
    GaveUp { level: Level },
}

impl Recipe {
    /// No proper puzzle has fewer than 17 givens (McGuire, Tugemann and Civario, 2012).
    pub const GIVENS: RangeInclusive<usize> = 17..=80;

    pub fn new(level: Level) -> Self {
        Self { level, givens: None, symmetry: Symmetry::default() }
    }

    pub fn with_givens(self, givens: Option<usize>) -> Self {
        Self { givens, ..self }
    }

    pub fn with_symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// Puzzle number `index` of a seed's series: the same on every platform within one release.
    pub fn generate(&self, seed: u64, index: u64) -> Result<Generated, Unmet> {
        let count = self.count()?;
        // Any proper puzzle may turn out easy, so there is nothing to gain by digging deeper.
        let floor = if self.level == Level::Easy { *count.start() } else { 0 };
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        rng.set_stream(index);
        let mut orbits = self.symmetry.orbits();
        for _ in 0..ATTEMPTS {
            let solution = random_solution(&mut rng);
            orbits.shuffle(&mut rng);
            let deepest = dig(&solution, &orbits, floor);
            orbits.shuffle(&mut rng);
            if let Some(givens) = restore(&solution, deepest, &orbits, self.level, &count) {
                return Ok(Generated { puzzle: solution.keeping(givens), solution });
            }
        }
        Err(Unmet::GaveUp { level: self.level })
    }

    fn count(&self) -> Result<RangeInclusive<usize>, Unmet> {
        match (self.givens, self.level) {
            (Some(givens), _) if Self::GIVENS.contains(&givens) => Ok(givens..=givens),
            (Some(givens), _) => Err(Unmet::Givens(givens)),
            (None, Level::Easy) => Ok(44..=46),
            (None, Level::Medium) => Ok(33..=35),
            (None, Level::Hard) => Ok(27..=29),
            (None, _) => Ok(Self::GIVENS),
        }
    }
}
