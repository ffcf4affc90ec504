//! Takes givens away, then puts some back.
//!
//! Digging straight to a count of givens almost always leaves a puzzle that singles finish. So the
//! dig goes as deep as it can, and givens return only where the puzzle stays hard enough.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use nonet_grid::{Candidate, CellSet, Grid};
use nonet_solver::is_solvable_without;

use crate::trace::{GenerationStep, Watch};

/// Removes each orbit in turn if the solution stays unique, until at most `floor` givens are left.
pub fn dig(solution: &Grid, orbits: &[CellSet], floor: usize, watch: &mut impl Watch) -> CellSet {
    dig_further(solution, CellSet::ALL, orbits.iter().copied(), floor, watch)
}

/// [`dig`], from these givens.
pub fn dig_further(
    solution: &Grid,
    mut givens: CellSet,
    orbits: impl Iterator<Item = CellSet>,
    floor: usize,
    watch: &mut impl Watch,
) -> CellSet {
    let mut puzzle = solution.keeping(givens);
    for orbit in orbits {
        if givens.len() <= floor {
            break;
        }
        let mut thinner = puzzle;
        orbit.iter().for_each(|cell| thinner[cell] = None);
        let mut removed =
            orbit.iter().filter_map(|cell| Some(Candidate::new(cell, solution[cell]?)));
        if removed.any(|candidate| is_solvable_without(&thinner, candidate)) {
            watch(GenerationStep::PutBack(orbit));
        } else {
            watch(GenerationStep::Remove(orbit));
            puzzle = thinner;
            givens -= orbit;
        }
    }
    givens
}

/// Puts orbits back, never one that makes the puzzle too easy, until both difficulty and count fit.
/// `compare` holds a puzzle's difficulty against the one wanted.
pub fn restore(
    solution: &Grid,
    mut givens: CellSet,
    orbits: &[CellSet],
    compare: impl Fn(&Grid) -> Ordering,
    count: &RangeInclusive<usize>,
    watch: &mut impl Watch,
) -> Option<CellSet> {
    // `None` is too easy; otherwise, whether it is exact rather than too hard.
    let judge = |givens| {
        Some(compare(&solution.keeping(givens))).filter(|o| o.is_ge()).map(Ordering::is_eq)
    };
    if givens.len() > *count.end() {
        return None;
    }
    let mut exact = judge(givens)?;
    for &orbit in orbits {
        if exact && count.contains(&givens.len()) {
            break;
        }
        let fuller = givens | orbit;
        if fuller != givens
            && fuller.len() <= *count.end()
            && let Some(verdict) = judge(fuller)
        {
            watch(GenerationStep::Restore(orbit));
            (givens, exact) = (fuller, verdict);
        }
    }
    (exact && count.contains(&givens.len())).then_some(givens)
}
