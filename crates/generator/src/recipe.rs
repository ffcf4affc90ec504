use std::cmp::Ordering;
use std::ops::RangeInclusive;

use nonet_grid::Grid;
use nonet_logic::{Level, Technique, hardest_up_to, level_up_to};
use nonet_text::{Describe, t};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use crate::climb::climb;
use crate::dig::{dig, restore};
use crate::fill::random_solution;
use crate::trace::{GenerationStep, Watch};
use crate::{Symmetry, stock};

/// How many grids are tried before giving up. A count, not a time, so that a seed has the same
/// outcome on every machine.
const ATTEMPTS: u32 = 40_000;
/// How many are tried for a rare technique before its stock is drawn on.
const ATTEMPTS_BEFORE_STOCK: u32 = 300;

/// What to generate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Recipe {
    /// The exact level.
    pub level: Level,
    /// The hardest technique that the puzzle is to need. It overrides the level.
    #[serde(default)]
    pub technique: Option<Technique>,
    /// The exact number of givens; by default, about what suits the level.
    pub givens: Option<usize>,
    /// How the givens are arranged.
    pub symmetry: Symmetry,
}

/// A proper puzzle, with its solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated {
    /// The givens.
    pub puzzle: Grid,
    /// The one way to finish them.
    pub solution: Grid,
}

/// A request that could not be met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// No proper puzzle has this many givens.
    #[error("a puzzle has 17 to 80 givens, not {0}")]
    Givens(usize),
    /// No puzzle met the recipe within the limit of attempts.
    #[error(
        "no {level} puzzle like that turned up in {ATTEMPTS} tries; try a number of givens nearer 30"
    )]
    GaveUp {
        /// The level that was asked for.
        level: Level,
    },
    /// No puzzle that needs this technique met the recipe.
    #[error(
        "no puzzle like that needing {0} turned up; try it without a number of givens or a symmetry"
    )]
    TooRare(Technique),
}

impl Describe for GenerateError {
    fn describe(&self) -> String {
        match *self {
            Self::Givens(count) => t!(generate_givens, count),
            Self::GaveUp { level } => {
                t!(generate_gave_up, level = level.describe(), count = ATTEMPTS)
            }
            Self::TooRare(technique) => t!(generate_too_rare, technique = technique.describe()),
        }
    }
}

/// The randomness for puzzle number `index` of a seed's series.
pub(crate) fn series(seed: u64, index: u64) -> ChaCha8Rng {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    rng.set_stream(index);
    rng
}

impl Recipe {
    /// No proper puzzle has fewer than 17 givens (McGuire, Tugemann and Civario, 2012).
    const GIVENS: RangeInclusive<usize> = 17..=80;

    /// A puzzle of this level, with the default givens and symmetry.
    pub fn new(level: Level) -> Self {
        Self { level, technique: None, givens: None, symmetry: Symmetry::default() }
    }

    /// A puzzle whose hardest step is of this technique. The very rarest have no symmetry.
    pub fn needing(technique: Technique) -> Self {
        Self {
            technique: Some(technique),
            symmetry: stock::symmetry(technique),
            ..Self::new(technique.level())
        }
    }

    /// With none, the number of givens suits the level.
    pub fn with_givens(self, givens: Option<usize>) -> Self {
        Self { givens, ..self }
    }

    /// The same recipe with another symmetry.
    pub fn with_symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// Puzzle number `index` of a seed's series: the same on every platform within one release.
    pub fn generate(&self, seed: u64, index: u64) -> Result<Generated, GenerateError> {
        self.generate_watched(seed, index, &mut drop)
    }

    pub(crate) fn generate_watched(
        &self,
        seed: u64,
        index: u64,
        watch: &mut impl Watch,
    ) -> Result<Generated, GenerateError> {
        let count = self.count()?;
        if let Some(technique) = self.technique.filter(|technique| !technique.is_classic()) {
            return Err(GenerateError::TooRare(technique));
        }
        // Any proper puzzle may turn out easy, so there is nothing to gain by digging deeper.
        let floor =
            if self.level == Level::Easy && self.technique.is_none() { *count.start() } else { 0 };
        let mut rng = series(seed, index);
        let stocked = self.technique.filter(|&technique| {
            self.givens.is_none()
                && [Symmetry::None, stock::symmetry(technique)].contains(&self.symmetry)
        });
        let mut orbits = self.symmetry.orbits();
        for attempt in 0..ATTEMPTS {
            watch(GenerationStep::Begin);
            if attempt == ATTEMPTS_BEFORE_STOCK
                && let Some(made) = stocked.and_then(|technique| stock::draw(technique, &mut rng))
            {
                return Ok(made);
            }
            let solution = random_solution(&mut rng, watch);
            orbits.shuffle(&mut rng);
            let mut deepest = dig(&solution, &orbits, floor, watch);
            if self.level == Level::Extreme && self.technique.is_none() && self.givens.is_none() {
                let Some(harder) = climb(&solution, deepest, &mut orbits, &mut rng, watch) else {
                    continue;
                };
                deepest = harder;
            }
            orbits.shuffle(&mut rng);
            if let Some(givens) =
                restore(&solution, deepest, &orbits, |puzzle| self.compare(puzzle), &count, watch)
            {
                return Ok(Generated { puzzle: solution.keeping(givens), solution });
            }
        }
        Err(self
            .technique
            .map_or(GenerateError::GaveUp { level: self.level }, GenerateError::TooRare))
    }

    fn compare(&self, puzzle: &Grid) -> Ordering {
        let within = match self.technique {
            Some(wanted) => hardest_up_to(puzzle, wanted).map(|found| found.cmp(&wanted)),
            None => level_up_to(puzzle, self.level).map(|found| found.cmp(&self.level)),
        };
        within.unwrap_or(Ordering::Greater)
    }

    fn count(&self) -> Result<RangeInclusive<usize>, GenerateError> {
        match (self.givens, self.level) {
            (Some(givens), _) if Self::GIVENS.contains(&givens) => Ok(givens..=givens),
            (Some(givens), _) => Err(GenerateError::Givens(givens)),
            (None, _) if self.technique.is_some() => Ok(Self::GIVENS),
            (None, Level::Easy) => Ok(44..=46),
            (None, Level::Medium) => Ok(33..=35),
            (None, Level::Hard) => Ok(27..=29),
            (None, _) => Ok(Self::GIVENS),
        }
    }
}
