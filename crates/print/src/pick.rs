//! Chooses an order's puzzles.

use std::collections::HashSet;
use std::ops::Range;

use nonet_generator::Recipe;
use nonet_grid::{Grid, Transformation};
use nonet_logic::{Level, effort, level_up_to};
use nonet_solver::solve;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{Order, OrderError};

/// One puzzle of an order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pick {
    /// The givens.
    pub puzzle: Grid,
    /// Its solution.
    pub solution: Grid,
    /// Its level.
    pub level: Level,
}

impl Order {
    /// Checks the order, and gives its puzzles, no two the same. New ones come in order of level,
    /// and then of effort. `pick_all` gives [`Self::pick`] of each index, and may do so in parallel,
    /// or report its progress.
    pub fn gather(
        &self,
        pick_all: impl FnOnce(Range<usize>) -> Result<Vec<Pick>, OrderError>,
    ) -> Result<Vec<Pick>, OrderError> {
        self.check()?;
        let mut seen = HashSet::new();
        if self.class_set {
            let original = pick_all(0..1)?;
            let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
            let copies = original
                .iter()
                .cycle()
                .map(|&pick| pick.transformed(&Transformation::numbered(rng.random())));
            // A neighbour's answers must be of no use either.
            return Ok(copies.filter(|copy| seen.insert(copy.solution)).take(self.count).collect());
        }
        let mut puzzles = Vec::new();
        for (mut index, mut pick) in pick_all(0..self.size())?.into_iter().enumerate() {
            while seen.contains(&pick.puzzle) && self.given.is_empty() {
                index += self.count;
                pick = self.pick(index)?;
            }
            puzzles.extend(seen.insert(pick.puzzle).then_some(pick));
        }
        if self.is_sorted() {
            puzzles.sort_by_cached_key(|pick| (pick.level, effort(&pick.puzzle)));
        }
        Ok(puzzles)
    }

    /// Whether [`Self::gather`] reorders its puzzles. Given ones keep the order that they came in.
    pub(crate) fn is_sorted(&self) -> bool {
        self.given.is_empty() && !self.class_set
    }

    /// The puzzle for a place in the order. Indexes past its size give spares for the same places.
    pub fn pick(&self, index: usize) -> Result<Pick, OrderError> {
        if let Some(&puzzle) = self.given.get(index) {
            let solution = solve(&puzzle).map_err(|why| OrderError::Improper(index + 1, why))?;
            let level = level_up_to(&puzzle, Level::Extreme).unwrap_or(Level::Extreme);
            return Ok(Pick { puzzle, solution, level });
        }
        let level = self.level_at(index)?;
        let made = Recipe::new(level).generate(self.seed, index as u64)?;
        Ok(Pick { puzzle: made.puzzle, solution: made.solution, level })
    }

    /// The level of the new puzzle that [`Self::pick`] makes for this index.
    pub fn level_at(&self, index: usize) -> Result<Level, OrderError> {
        let levels = Vec::from_iter(Level::ALL.iter().filter(|level| self.levels.contains(level)));
        let count = self.count.max(1);
        levels
            .get(index % count * levels.len() / count)
            .map(|&&level| level)
            .ok_or(OrderError::NoLevel)
    }
}

impl Pick {
    fn transformed(self, transformation: &Transformation) -> Self {
        Self {
            puzzle: transformation.apply(&self.puzzle),
            solution: transformation.apply(&self.solution),
            ..self
        }
    }
}
