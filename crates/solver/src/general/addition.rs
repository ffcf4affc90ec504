//! Givens that make a puzzle with several solutions proper.

use nonet_layout::propagation::{bit, is_settled};
use nonet_layout::{Candidate, Cell, Grid, Puzzle, Size};

use super::prober::{self, Prober};
use super::{fewest, up_to_two};

/// The work limit for learning whether there are several solutions.
const GUESSES_TO_START: u64 = 500_000;
/// How many solutions are listed, in how many guesses, in the hope that they are all.
const FIRST_LIST: (usize, u64) = (2000, 30_000);
/// The same after each given that is added.
const LATER_LISTS: (usize, u64) = (100, 600);
/// The work limit for proving that one given can be spared, and that they all can.
const GUESSES_TO_SPARE: (u64, u64) = (30_000, 300_000);

/// What [`givens_to_add`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Addition {
    /// In reading order.
    pub givens: Vec<Candidate>,
    /// Whether it is proven that no fewer would do.
    pub is_fewest: bool,
}

/// Givens that leave exactly one solution. They are the fewest if the solutions can be listed and few
/// givens do. Otherwise they are chosen greedily, and any that can be proven spare is left out.
///
/// There are none unless it finds several solutions within its work limit.
pub fn givens_to_add(puzzle: &Puzzle) -> Addition {
    let nothing = |is_fewest| Addition { givens: Vec::new(), is_fewest };
    let Some(known) = up_to_two(puzzle, &mut { GUESSES_TO_START }) else { return nothing(false) };
    let [target, _] = &known[..] else { return nothing(true) };
    let (size, network) = (puzzle.size(), prober::network(puzzle.layout()));
    let Some(mut prober) = Prober::new(size, puzzle.givens(), &network, 0) else {
        return nothing(true);
    };

    // Givens are taken from one solution until those that are left can be listed.
    let (mut cells, (mut limit, mut guesses)) = (Vec::new(), FIRST_LIST);
    let solutions = loop {
        prober.allow(guesses);
        let listing = prober.list(None, limit, guesses);
        let next = (!listing.is_all).then(|| most_telling(&mut prober, size, target)).flatten();
        let Some(cell) = next else { break listing.solutions };
        prober.assume((cell, bit(target[cell.index()].into())));
        cells.push(cell);
        (limit, guesses) = LATER_LISTS;
    };
    let choice = fewest::single_out(size, &solutions);
    let is_fewest = cells.is_empty() && choice.is_fewest;
    cells.extend(choice.cells);

    let (solution, mut added) = (&solutions[choice.solution], vec![0; size.area()]);
    cells.iter().for_each(|cell| added[cell.index()] = solution[cell.index()]);
    prober.allow(GUESSES_TO_SPARE.1);
    for cell in cells.into_iter().filter(|_| !is_fewest) {
        if prober.is_forced(cell, &added, solution, GUESSES_TO_SPARE.0) {
            added[cell.index()] = 0;
        }
    }
    let givens = Vec::from_iter(Grid::from_numbers(size, &added).digits());
    Addition { is_fewest: is_fewest || givens.len() == 1, givens }
}

/// The open cell whose digit in this solution leaves the fewest candidates.
fn most_telling(prober: &mut Prober, size: Size, solution: &[u8]) -> Option<Cell> {
    let candidates = prober.candidates()?.to_vec();
    let open = prober::placed(size, solution).filter(|(c, _)| !is_settled(candidates[c.index()]));
    let best = open.min_by_key(|&condition| {
        let left = prober.candidates_if(condition).unwrap_or_default();
        left.iter().map(|digits| digits.count_ones()).sum::<u32>()
    });
    best.map(|(cell, _)| cell)
}
