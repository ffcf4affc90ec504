//! Chooses a set's puzzles.

use std::ops::Range;

use nonet_generator::{Recipe, Variety};
use nonet_layout::{Grid, Puzzle, Snapshot};
use nonet_logic::{Effort, Level, Position, effort, level_up_to};
use nonet_solver::general;

use super::{PuzzleSet, Source, copies, needing};
use crate::OrderError;

/// How often a new puzzle that came twice is made again. The smallest kinds have few puzzles.
const SPARES: usize = 20;

/// One puzzle of a [`PuzzleSet`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SetPuzzle {
    /// The layout and the givens.
    pub puzzle: Puzzle,
    /// A [drawn](Puzzle::drawn) puzzle has the one that its setter stated, if any, which may leave
    /// cells open.
    pub solution: Option<Grid>,
    /// Its level, unless it is drawn.
    pub level: Option<Level>,
}

impl SetPuzzle {
    /// `index` is its place among the given puzzles.
    pub(crate) fn of_given(puzzle: &Puzzle, index: usize) -> Result<Self, OrderError> {
        let improper = |why| OrderError::Improper(index + 1, why);
        let (solution, level) = match (puzzle.drawn(), puzzle.to_classic()) {
            (Some(drawn), _) => (drawn.solution, None),
            (_, Some(grid)) => (
                Some(nonet_solver::solve(&grid).map_err(improper)?.into()),
                level_up_to(&grid, Level::Extreme),
            ),
            _ => (
                Some(Grid::from_numbers(puzzle.size(), &general::solve(puzzle).map_err(improper)?)),
                Position::of_proper_puzzle(puzzle).level_up_to(Level::Extreme),
            ),
        };
        Ok(Self { puzzle: puzzle.clone(), solution, level })
    }

    pub(super) fn of_recipe(recipe: Recipe, seed: u64, index: u64) -> Result<Self, OrderError> {
        let (made, level) = (recipe.generate(seed, index)?, Some(recipe.level));
        Ok(Self { puzzle: made.puzzle.into(), solution: Some(made.solution.into()), level })
    }

    pub(super) fn of_kind(
        variety: Variety,
        level: Level,
        seed: u64,
        index: u64,
    ) -> Result<Self, OrderError> {
        if variety == Variety::CLASSIC {
            return Self::of_recipe(Recipe::new(level), seed, index);
        }
        let made = variety.recipe(level)?.generate(seed, index)?;
        let solution = Some(Grid::from_numbers(variety.size(), &made.solution));
        Ok(Self { puzzle: made.puzzle, solution, level: Some(level) })
    }

    /// The puzzle filled in, if it has a solution.
    pub(crate) fn solved(&self) -> Option<Snapshot> {
        let mut solved = Snapshot::from(self.puzzle.clone());
        solved.digits = self.solution?;
        Some(solved)
    }

    fn effort(&self) -> Option<Effort> {
        match self.puzzle.to_classic() {
            Some(grid) => effort(&grid),
            None => Position::of_proper_puzzle(&self.puzzle).assess().effort,
        }
    }
}

impl PuzzleSet {
    /// Checks the order, and gives its puzzles, no two the same. New ones come in order of level,
    /// and then of effort. `pick_all` gives [`Self::pick`] of each index, and may do so in parallel,
    /// or report its progress. For a preview it may give only the first few.
    ///
    /// A class set's pupils have its levels or given puzzles in equal shares.
    pub fn gather(
        &self,
        pick_all: impl FnOnce(Range<usize>) -> Result<Vec<SetPuzzle>, OrderError>,
    ) -> Result<Vec<SetPuzzle>, OrderError> {
        self.check()?;
        let puzzles = match self.order.class_set {
            true => self.copies(&pick_all(0..self.sources())?),
            false => self.without_repeats(pick_all(0..self.size())?)?,
        };
        self.check_room(&puzzles)?;
        Ok(puzzles)
    }

    /// The puzzle for a place in the order, or in a class set, for one of its levels. Indexes past
    /// the last give spares for the same places.
    pub fn pick(&self, index: usize) -> Result<SetPuzzle, OrderError> {
        if index == 0 { self.first.get_or_init(|| self.make(0)).clone() } else { self.make(index) }
    }

    fn make(&self, index: usize) -> Result<SetPuzzle, OrderError> {
        let (seed, number) = (self.order.seed, index as u64);
        match self.source {
            Source::New(variety) => {
                SetPuzzle::of_kind(variety, self.order.level_at(index)?, seed, number)
            }
            Source::Needing(variety, technique) => needing::make(variety, technique, seed, number),
            Source::Given(ref puzzles) => {
                SetPuzzle::of_given(puzzles.get(index).ok_or(OrderError::Count(index + 1))?, index)
            }
        }
    }

    /// New puzzles come by level and effort, and given ones in the order that they came in.
    fn without_repeats(&self, picks: Vec<SetPuzzle>) -> Result<Vec<SetPuzzle>, OrderError> {
        let (is_new, mut puzzles) = (self.given().is_none(), Vec::<SetPuzzle>::new());
        for (index, first) in picks.into_iter().enumerate() {
            let spares =
                (1..=SPARES).filter(|_| is_new).map(|spare| self.pick(index + spare * self.size()));
            let is_fresh =
                |pick: &SetPuzzle| !puzzles.iter().any(|kept| kept.puzzle.is_same_as(&pick.puzzle));
            let mut tries = [Ok(first)].into_iter().chain(spares);
            let chosen = tries.find(|pick| pick.as_ref().ok().is_none_or(is_fresh)).transpose()?;
            puzzles.extend(chosen);
        }
        if is_new {
            puzzles.sort_by_cached_key(|pick| (pick.level, pick.effort()));
        }
        Ok(puzzles)
    }

    /// One for each pupil.
    fn copies(&self, originals: &[SetPuzzle]) -> Vec<SetPuzzle> {
        let first_pupil = |index: usize| (index * self.size()).div_ceil(self.sources());
        let share = |(index, original)| {
            copies::of(original, self.order.seed, first_pupil(index + 1) - first_pupil(index))
        };
        originals.iter().enumerate().flat_map(share).collect()
    }
}
