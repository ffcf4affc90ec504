//! A puzzle with several solutions: where they differ, and what would leave one.

use nonet_grid::{Candidate, Cell, CellSet, Digit, Grid};

use crate::count_solutions;
use crate::fast::Query;

/// How far solutions are counted when comparing givens to add.
const HORIZON: u64 = 50;

/// The cells that are not the same in every solution.
pub fn ambiguous_cells(puzzle: &Grid) -> CellSet {
    let Some(first) = Query::any(puzzle).run().solution else { return CellSet::EMPTY };
    let mut loose = CellSet::EMPTY;
    for placed in first.digits() {
        if !loose.contains(placed.cell)
            && let Some(other) = (Query { without: &[placed], ..Query::any(puzzle) }).run().solution
        {
            loose |= CellSet::ALL.filter(|cell| first[cell] != other[cell]);
        }
    }
    loose
}

/// Givens that leave exactly one solution: a single one if any does, and otherwise a few, of which
/// none can be spared. Empty unless the puzzle has several solutions.
pub fn givens_to_add(puzzle: &Grid) -> Vec<Candidate> {
    let (mut fuller, mut added) = (*puzzle, Vec::new());
    while let Some(given) = most_telling(&fuller) {
        fuller[given.cell] = Some(given.digit);
        added.push(given);
    }
    added.retain(|given| {
        let is_needed = count_solutions(&with(&fuller, given.cell, None), 2) > 1;
        fuller[given.cell] = is_needed.then_some(given.digit);
        is_needed
    });
    added
}

/// The given that leaves the fewest solutions, but some; in a tie, in the cell with most candidates.
fn most_telling(puzzle: &Grid) -> Option<Candidate> {
    let mut cells = Vec::from_iter(ambiguous_cells(puzzle));
    cells.sort_by_key(|&cell| std::cmp::Reverse(puzzle.candidates(cell).len()));
    let (mut best, mut fewest) = (None, HORIZON + 1);
    for cell in cells {
        for digit in puzzle.candidates(cell) {
            let count = count_solutions(&with(puzzle, cell, Some(digit)), fewest.min(HORIZON));
            match count {
                1 => return Some(Candidate::new(cell, digit)),
                2.. if count < fewest => {
                    (best, fewest) = (Some(Candidate::new(cell, digit)), count)
                }
                _ => {}
            }
        }
    }
    best
}

fn with(puzzle: &Grid, cell: Cell, digit: Option<Digit>) -> Grid {
    let mut changed = *puzzle;
    changed[cell] = digit;
    changed
}
