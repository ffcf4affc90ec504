//! Classic sheets in `nonet-grid`'s types, as a thin layer over [`PuzzleSet`].

use std::ops::Range;

use nonet_generator::Variety;
use nonet_grid::{Grid, SharedPosition, Snapshot};
use nonet_layout::Puzzle;
use nonet_logic::Level;

use crate::{Files, Order, OrderError, PuzzleSet, SetPuzzle, Source};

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
    /// As [`PuzzleSet::gather`].
    pub fn gather(
        &self,
        pick_all: impl FnOnce(Range<usize>) -> Result<Vec<Pick>, OrderError>,
    ) -> Result<Vec<Pick>, OrderError> {
        let puzzles = self.to_set().gather(|indexes| Ok(widened(&pick_all(indexes)?)))?;
        Ok(puzzles.iter().map(narrowed).collect())
    }

    /// As [`PuzzleSet::pick`].
    pub fn pick(&self, index: usize) -> Result<Pick, OrderError> {
        let pick = match self.given.get(index) {
            Some(&given) => SetPuzzle::of_given(&given.into(), index),
            None => self.set_of(Source::New(Variety::CLASSIC)).pick(index),
        };
        Ok(narrowed(&pick?))
    }

    /// The set's code, which does not depend on the puzzles passed.
    pub fn code(&self, _puzzles: &[Pick]) -> String {
        self.to_set().code().unwrap_or_default()
    }

    /// This order with the levels, count and seed of a set that was printed before.
    pub fn with_code(self, code: &str) -> Result<Self, OrderError> {
        let again = self.to_set().with_code(code)?.order().clone();
        Ok(Self { given: self.given, ..again })
    }

    /// The puzzles are those that [`Self::gather`] gave.
    pub fn print(&self, puzzles: &[Pick]) -> Files {
        self.print_with(puzzles, None)
    }

    /// As [`Self::print`], with a player's entries and notes on the puzzle that they belong to.
    pub fn print_with(&self, puzzles: &[Pick], progress: Option<&Snapshot>) -> Files {
        self.to_set().with_progress(progress.map(position)).print(&widened(puzzles))
    }

    /// The first page, as SVG. It needs only that page's puzzles.
    pub fn preview(&self, puzzles: &[Pick]) -> String {
        self.preview_with(puzzles, None)
    }

    /// The first page of [`Self::print_with`], as SVG.
    pub fn preview_with(&self, puzzles: &[Pick], progress: Option<&Snapshot>) -> String {
        self.to_set().with_progress(progress.map(position)).preview(&widened(puzzles))
    }

    fn to_set(&self) -> PuzzleSet {
        self.set_of(match self.given.is_empty() {
            true => Source::New(Variety::CLASSIC),
            false => Source::Given(self.given.iter().copied().map(Puzzle::from).collect()),
        })
    }

    fn set_of(&self, source: Source) -> PuzzleSet {
        PuzzleSet::new(self.clone(), source)
    }
}

pub fn position(snapshot: &Snapshot) -> nonet_layout::Snapshot {
    SharedPosition { snapshot: snapshot.clone(), colours: Vec::new() }.into()
}

fn widened(picks: &[Pick]) -> Vec<SetPuzzle> {
    let wide = |pick: &Pick| SetPuzzle {
        puzzle: pick.puzzle.into(),
        solution: Some(pick.solution.into()),
        level: Some(pick.level),
    };
    picks.iter().map(wide).collect()
}

fn narrowed(pick: &SetPuzzle) -> Pick {
    Pick {
        puzzle: pick.puzzle.to_classic().unwrap_or_default(),
        solution: pick.solution.and_then(|grid| grid.to_classic()).unwrap_or_default(),
        level: pick.level.unwrap_or(Level::Extreme),
    }
}
