//! Makes a dug puzzle harder. Only about one in a thousand is `extreme`, and grading is slow. So a few
//! givens are changed at a time, towards puzzles that chains get nowhere in, and only those are graded.

use nonet_grid::{CellSet, Digit, Grid};
use nonet_logic::{Level, Position};
use rand::Rng;
use rand::seq::SliceRandom;

use crate::dig::dig_further;
use crate::links::Links;
use crate::trace::{GenerationStep, Watch};

/// How many changes are tried before a new grid is.
const CHANGES: usize = 60;
/// A puzzle that is less sparse than this is nearly always finished by chains, so they are not tried.
const SPARSE: i32 = -25;
/// A puzzle is worth grading if chains leave this many candidates.
const STUCK: usize = 110;

/// Givens that no simple chain finishes, if any are found.
pub fn climb(
    solution: &Grid,
    mut givens: CellSet,
    orbits: &mut [CellSet],
    rng: &mut impl Rng,
    watch: &mut impl Watch,
) -> Option<CellSet> {
    let mut best = Promise::of(&solution.keeping(givens));
    for _ in 0..CHANGES {
        if best >= Promise::Stuck(STUCK) {
            return Some(givens);
        }
        orbits.shuffle(rng);
        let spare = orbits.iter().filter(|orbit| !orbit.intersects(givens));
        let added: CellSet = spare.take(2).copied().collect();
        let own = orbits.iter().copied().filter(|orbit| orbit.intersects(givens));
        let changed = dig_further(solution, givens | added, own, 0, &mut drop);
        if givens.is_subset(changed) {
            continue;
        }
        let spare = orbits.iter().copied().filter(|orbit| orbit.intersects(added));
        let changed = dig_further(solution, changed, spare, 0, &mut drop);
        let promise = Promise::of(&solution.keeping(changed));
        if promise >= best {
            watch(GenerationStep::Restore(changed - givens));
            watch(GenerationStep::Remove(givens - changed));
            (givens, best) = (changed, promise);
        }
    }
    None
}

/// How likely a puzzle is to be extreme. The least comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Promise {
    /// Singles and locked candidates finish it.
    None,
    /// Its empty cells, less its strong links.
    Sparse(i32),
    /// Chains leave so many candidates.
    Stuck(usize),
}

impl Promise {
    fn of(puzzle: &Grid) -> Self {
        let mut position = Position::new(puzzle);
        position.solve_up_to(Level::Medium);
        if position.is_full() {
            return Self::None;
        }
        let mut links = Links::of(&position);
        let sparseness = position.empty_cells().len() as i32 - links.count;
        while sparseness >= SPARSE && !position.is_full() {
            let refuted = links.refuted(&position);
            if refuted.is_empty() {
                return Self::Stuck(Digit::all().map(|digit| position.places(digit).len()).sum());
            }
            refuted.into_iter().for_each(|candidate| position.rule_out(candidate));
            position.solve_up_to(Level::Medium);
            links = Links::of(&position);
        }
        Self::Sparse(sparseness.min(SPARSE))
    }
}
