//! Classic sheets in `nonet-grid`'s types, as a thin layer over [`PuzzleSet`].

use std::ops::Range;

use nonet_generator::Variety;
use nonet_grid::Grid;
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

    /// The puzzles are those that [`Self::gather`] gave.
    pub fn print(&self, puzzles: &[Pick]) -> Files {
        self.to_set().print(&widened(puzzles))
    }

    /// The first page, as SVG. It needs only that page's puzzles.
    pub fn preview(&self, puzzles: &[Pick]) -> String {
        self.to_set().preview(&widened(puzzles))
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
