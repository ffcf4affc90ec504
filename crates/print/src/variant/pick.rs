//! Chooses the puzzles of an order for another size or other rules.

use std::collections::HashSet;
use std::ops::Range;

use nonet_layout::{Disguise, Puzzle};
use nonet_logic::{Level, Position};
use nonet_solver::general;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Source, VariantOrder, sheets};
use crate::{Order, OrderError};

/// How often a new puzzle that came twice is made again. The smallest kinds have few puzzles.
const SPARES: usize = 20;
/// How many of a puzzle's disguises a class set may draw on: enough for the largest class.
const DISGUISES: u64 = 4 * Order::MOST_PUZZLES as u64;

/// One puzzle of a [`VariantOrder`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct VariantPick {
    /// The layout and the givens.
    pub puzzle: Puzzle,
    /// Row by row. A [drawn](Puzzle::drawn) puzzle has the one that its setter stated, if any, with
    /// 0 for a cell that it leaves open.
    pub solution: Option<Vec<u8>>,
    /// Its level, unless it is drawn.
    pub level: Option<Level>,
}

impl VariantOrder {
    /// As [`Order::gather`]. For a preview, `pick_all` may give only the first few.
    ///
    /// If a class set's puzzle has fewer disguises than there are pupils, they come round again in
    /// the same order, so that pupils with the same copy are as far apart as can be.
    pub fn gather(
        &self,
        pick_all: impl FnOnce(Range<usize>) -> Result<Vec<VariantPick>, OrderError>,
    ) -> Result<Vec<VariantPick>, OrderError> {
        self.check()?;
        let puzzles = match self.order.class_set {
            true => pick_all(0..1)?.first().map(|pick| self.copies(pick)).unwrap_or_default(),
            false => self.without_repeats(pick_all(0..self.size())?)?,
        };
        sheets::check(&self.order, &puzzles)?;
        Ok(puzzles)
    }

    /// As [`Order::pick`].
    pub fn pick(&self, index: usize) -> Result<VariantPick, OrderError> {
        if index == 0 { self.first().clone() } else { self.make(index) }
    }

    pub(super) fn first(&self) -> &Result<VariantPick, OrderError> {
        self.first.get_or_init(|| self.make(0))
    }

    fn make(&self, index: usize) -> Result<VariantPick, OrderError> {
        let puzzle = match &self.source {
            Source::New(variety) => {
                let level = self.order.level_at(index)?;
                let made = variety.recipe(level)?.generate(self.order.seed, index as u64)?;
                let (solution, level) = (Some(made.solution), Some(level));
                return Ok(VariantPick { puzzle: made.puzzle, solution, level });
            }
            Source::Given(puzzles) => puzzles.get(index).ok_or(OrderError::Count(index + 1))?,
        };
        let (solution, level) = match puzzle.drawn() {
            Some(drawn) => (drawn.solution.map(|stated| stated.to_numbers()), None),
            None => (
                Some(general::solve(puzzle).map_err(|why| OrderError::Improper(index + 1, why))?),
                Position::of_proper_puzzle(puzzle).level_up_to(Level::Extreme),
            ),
        };
        Ok(VariantPick { puzzle: puzzle.clone(), solution, level })
    }

    /// New puzzles come by level and effort, and given ones in the order that they came in.
    fn without_repeats(&self, picks: Vec<VariantPick>) -> Result<Vec<VariantPick>, OrderError> {
        let is_new = self.given().is_none();
        let mut puzzles: Vec<VariantPick> = Vec::new();
        for (index, first) in picks.into_iter().enumerate() {
            let spares =
                (1..=SPARES).filter(|_| is_new).map(|spare| self.pick(index + spare * self.size()));
            let is_repeat = |pick: &VariantPick| {
                puzzles.iter().any(|other| other.puzzle.is_same_as(&pick.puzzle))
            };
            let mut tries = [Ok(first)].into_iter().chain(spares);
            let fresh = tries.find(|pick| !pick.as_ref().is_ok_and(is_repeat));
            puzzles.extend(fresh.transpose()?);
        }
        if is_new {
            puzzles.sort_by_cached_key(|pick| {
                (pick.level, Position::of_proper_puzzle(&pick.puzzle).assess().effort)
            });
        }
        Ok(puzzles)
    }

    /// One for each pupil.
    fn copies(&self, original: &VariantPick) -> Vec<VariantPick> {
        let mut rng = ChaCha8Rng::seed_from_u64(self.order.seed);
        let mut numbers = match Disguise::count(&original.puzzle) {
            count @ ..=DISGUISES => Vec::from_iter(0..count),
            _ => Vec::from_iter((0..DISGUISES).map(|_| rng.random())),
        };
        numbers.shuffle(&mut rng);
        let mut seen = HashSet::new();
        let copy = |number| {
            let disguise = Disguise::numbered(&original.puzzle, number);
            let solution = original.solution.as_ref().map(|digits| disguise.digits(digits));
            // A neighbour's answers must be of no use either.
            let is_fresh = seen.insert(solution.clone());
            is_fresh.then(|| VariantPick { puzzle: disguise.puzzle(), solution, ..*original })
        };
        let different = Vec::from_iter(numbers.into_iter().filter_map(copy).take(self.size()));
        different.iter().cycle().take(self.size()).cloned().collect()
    }
}
