//! The fast search, written once over 128-bit vectors and compiled for each instruction set.
//!
//! Nearly everything here is `inline(always)`: code gets a processor's wider instructions only when
//! it is inlined into the function that enables them. Iterator adapters are avoided for that reason.

mod board;
mod boxes;
mod choose;
mod probe;
mod propagate;
mod search;

use fearless_simd::{Level, dispatch};
use nonet_grid::{Candidate, Grid};

use board::Board;
use search::Search;

/// What a search is to find.
#[derive(Clone, Copy)]
pub struct Query<'a> {
    pub puzzle: &'a Grid,
    /// Candidates that no solution may use.
    pub without: &'a [Candidate],
    pub limit: u64,
    /// The first solution is written out only if the count comes to this.
    pub show_at: Option<u64>,
}

#[derive(Debug, PartialEq)]
pub struct Found {
    pub count: u64,
    pub solution: Option<Grid>,
}

impl<'a> Query<'a> {
    pub fn count(puzzle: &'a Grid, limit: u64) -> Self {
        Self { puzzle, without: &[], limit, show_at: None }
    }

    /// Any one solution.
    pub fn any(puzzle: &'a Grid) -> Self {
        Self { show_at: Some(1), ..Self::count(puzzle, 1) }
    }

    /// Runs on the best instructions that this processor has.
    pub fn run(&self) -> Found {
        self.run_on(Level::new())
    }

    fn run_on(&self, level: Level) -> Found {
        dispatch!(level, simd => {
            let mut board = Board::new(simd, self.puzzle);
            for &Candidate { cell, digit } in self.without {
                board.remove(cell.into(), 1 << digit.index());
            }
            let search = Search::run(board, self.limit);
            let solution = match &search.first {
                Some(first) if self.show_at == Some(search.count) => Some(first.to_grid()),
                _ => None,
            };
            Found { count: search.count, solution }
        })
    }
}

#[cfg(test)]
mod tests {
    use nonet_grid::{Cell, Transformation};

    use super::*;

    /// The first of several solutions depends on every guess, so this compares the whole search.
    #[test]
    fn the_portable_twin_searches_exactly_as_the_vectors_do() {
        const FULL: &str =
            "531864927294357816768129534386972451172548693945613278819236745423785169657491382";
        for number in 0..600u64 {
            let mix = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
            let kept = |cell: &Cell| (mix >> (cell.index() % 59)) % 9 <= number % 5;
            let full = Transformation::numbered(mix).apply(&FULL.parse().unwrap());
            let mut puzzle = full.keeping(Cell::all().filter(kept).collect());
            if number % 3 == 0 {
                puzzle[Cell::FIRST] = puzzle.candidates(Cell::FIRST).first();
            }
            for query in [Query::any(&puzzle), Query::count(&puzzle, 20)] {
                let portable = query.run_on(Level::fallback());
                assert_eq!(query.run(), portable);
                assert_eq!(query.run_on(Level::baseline()), portable);
            }
        }
    }
}
