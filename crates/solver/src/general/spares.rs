//! The givens and clues that a proper puzzle does not need.

use nonet_layout::{Cell, CellSet, Layout, Puzzle};

use super::prober::{self, Prober};
use super::up_to_two;
use crate::is_solvable_without;

/// The work limit for learning that the puzzle is proper.
const GUESSES_TO_START: u64 = 500_000;
/// The work limit for all the givens, and again for all the clues. Each gets an equal share.
const GUESSES: u64 = 400_000;

/// What [`spare_clues`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Spares {
    /// The cells of the spare givens.
    pub givens: CellSet,
    /// Indexes into the layout's [`clues`](Layout::clues), in order.
    pub clues: Vec<usize>,
}

/// Each given and clue that can go, on its own, and leave the same single solution. Two of them may
/// not be spare together. One that the work limit leaves undecided is taken to be needed.
///
/// There are none unless the puzzle is proper.
pub fn spare_clues(puzzle: &Puzzle) -> Spares {
    let known = up_to_two(puzzle, &mut { GUESSES_TO_START }).unwrap_or_default();
    let [solution] = &known[..] else {
        return Spares { givens: CellSet::EMPTY, clues: Vec::new() };
    };
    let count = puzzle.layout().clues().len();
    let is_spare = |&index: &usize| {
        // Under a negative rule, a bare edge is a clue too, and may forbid the solution.
        without_clue(puzzle, index)
            .filter(|rest| rest.is_solved_by(solution))
            .and_then(|rest| up_to_two(&rest, &mut (GUESSES / count as u64)))
            .is_some_and(|found| found.len() == 1)
    };
    Spares { givens: spare_givens(puzzle, solution), clues: (0..count).filter(is_spare).collect() }
}

fn without_clue(puzzle: &Puzzle, index: usize) -> Option<Puzzle> {
    let (layout, mut clues) = (puzzle.layout(), puzzle.layout().clues().to_vec());
    clues.remove(index);
    let layout = Layout::new(layout.size(), Some(layout.regions()), clues).ok()?;
    Puzzle::new(layout, puzzle.givens().to_vec()).ok()
}

fn spare_givens(puzzle: &Puzzle, solution: &[u8]) -> CellSet {
    if let Some(grid) = puzzle.to_classic() {
        let is_spare = |given: &nonet_grid::Candidate| {
            let mut rest = grid;
            rest[given.cell] = None;
            !is_solvable_without(&rest, *given)
        };
        return grid.digits().filter(is_spare).map(|given| Cell::from(given.cell)).collect();
    }
    let (size, filled) = (puzzle.size(), puzzle.grid().filled());
    let network = prober::network(puzzle.layout());
    let Some(mut prober) = Prober::new(size, &vec![0; size.area()], &network, GUESSES) else {
        return CellSet::EMPTY;
    };
    filled.filter(|cell| {
        prober.is_forced(cell, puzzle.givens(), solution, GUESSES / filled.len() as u64)
    })
}
