//! A puzzle with no solution: the fewest givens that are impossible together.
//!
//! Whenever some givens do have a solution, an impossible set must include one that this solution
//! disagrees with. So the search collects such disagreements, and looks for the smallest set of
//! givens that meets them all and is impossible: an implicit hitting set.

use nonet_grid::{CellSet, Grid};
use serde::{Deserialize, Serialize};

use crate::fast::Query;

/// The work allowed for a proof, in sets looked at; a solve counts as [`SOLVE`] of them.
const BUDGET: usize = 10_000_000;
const SOLVE: usize = 500;
/// Strides that step through the givens in different orders. Each is a prime above 81.
const STRIDES: [usize; 6] = [83, 89, 97, 101, 103, 107];

/// Givens that have no solution, though they do without any one of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Conflict {
    /// The givens' cells.
    pub cells: CellSet,
    /// Whether it is proven that no fewer givens conflict. The proof can take too long.
    pub is_smallest: bool,
}

/// None if the puzzle has a solution.
pub fn smallest_conflict(puzzle: &Grid) -> Option<Conflict> {
    if let Some(clash) = puzzle.clash() {
        let twins = puzzle.cells_with(clash.digit) & clash.unit.cells();
        return Some(Conflict { cells: twins.iter().take(2).collect(), is_smallest: true });
    }
    let givens = puzzle.filled();
    let mut search = Search { puzzle, givens, best: givens, disagreements: Vec::new(), work: 0 };
    if search.agreeing(givens).is_some() {
        return None;
    }
    for stride in STRIDES {
        (0..givens.len()).step_by(8).for_each(|start| search.shrink(givens, start, stride));
    }
    search.extend(CellSet::EMPTY, givens);
    Some(Conflict { cells: search.best, is_smallest: search.work < BUDGET })
}

struct Search<'a> {
    puzzle: &'a Grid,
    givens: CellSet,
    best: CellSet,
    disagreements: Vec<CellSet>,
    work: usize,
}

impl Search<'_> {
    /// All the givens that some solution of these agrees with; none if these are impossible.
    fn agreeing(&mut self, cells: CellSet) -> Option<CellSet> {
        self.work += SOLVE;
        let solution = Query::any(&self.puzzle.keeping(cells)).run().solution?;
        Some(self.givens.filter(|cell| solution[cell] == self.puzzle[cell]))
    }

    /// Drops from an impossible set each given that it can do without.
    fn shrink(&mut self, mut cells: CellSet, start: usize, stride: usize) {
        let order = Vec::from_iter(cells);
        for cell in (0..order.len()).map(|turn| order[(start + turn * stride) % order.len()]) {
            if self.agreeing(cells.without(cell)).is_none() {
                cells.remove(cell);
            }
        }
        if cells.len() < self.best.len() {
            self.best = cells;
        }
    }

    /// Looks for a better set among those that have all of `chosen`, and otherwise only `allowed`.
    fn extend(&mut self, chosen: CellSet, mut allowed: CellSet) {
        self.work += self.disagreements.len();
        let unmet = self.disagreements.iter().filter(|cells| !cells.intersects(chosen));
        let mut unmet = Vec::from_iter(unmet.map(|&cells| cells & allowed));
        unmet.sort_by_key(|cells| cells.len());
        let at_least = chosen.len() + disjoint(&unmet);
        if at_least >= self.best.len() || self.work >= BUDGET {
            return;
        }
        let Some(next) = unmet.first().copied().or_else(|| self.disagreement(chosen)) else {
            return self.shrink(chosen, 0, 1);
        };
        for cell in next & allowed {
            allowed.remove(cell);
            self.extend(chosen.with(cell), allowed);
        }
    }

    /// Learns a new disagreement that avoids these givens, as small as can be; none if they are
    /// impossible.
    fn disagreement(&mut self, chosen: CellSet) -> Option<CellSet> {
        let mut possible = self.agreeing(chosen)?;
        for cell in self.givens {
            if !possible.contains(cell) {
                possible = self.agreeing(possible.with(cell)).unwrap_or(possible);
            }
        }
        self.disagreements.push(self.givens - possible);
        self.disagreements.last().copied()
    }
}

/// How many of the sets share no cell, taken greedily. Each needs a given of its own.
fn disjoint(sets: &[CellSet]) -> usize {
    let mut used = CellSet::EMPTY;
    let is_apart = |cells: &&CellSet| {
        let is_apart = !used.intersects(**cells);
        if is_apart {
            used |= **cells;
        }
        is_apart
    };
    sets.iter().filter(is_apart).count()
}
