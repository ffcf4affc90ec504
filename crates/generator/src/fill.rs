use nonet_grid::{Candidate, Cell, Digit, DigitSet, Grid};
use rand::{Rng, RngExt};

use crate::trace::{GenerationStep, Watch};

/// A full grid, by backtracking in reading order with digits tried at random.
pub fn random_solution(rng: &mut impl Rng, watch: &mut impl Watch) -> Grid {
    let mut grid = Grid::EMPTY;
    fill_from(0, &mut grid, &mut [DigitSet::EMPTY; 27], rng, watch);
    grid
}

fn fill_from(
    index: usize,
    grid: &mut Grid,
    used: &mut [DigitSet; 27],
    rng: &mut impl Rng,
    watch: &mut impl Watch,
) -> bool {
    let Some(cell) = Cell::from_index(index) else { return true };
    let units = cell.units().map(|unit| unit.index());
    let mut untried = DigitSet::ALL - units.iter().map(|&unit| used[unit]).collect();
    while let Some(digit) = random_digit(untried, rng) {
        untried.remove(digit);
        grid[cell] = Some(digit);
        units.iter().for_each(|&unit| used[unit].insert(digit));
        watch(GenerationStep::Write(Candidate::new(cell, digit)));
        if fill_from(index + 1, grid, used, rng, watch) {
            return true;
        }
        units.iter().for_each(|&unit| used[unit].remove(digit));
        watch(GenerationStep::Erase(cell));
    }
    false
}

fn random_digit(digits: DigitSet, rng: &mut impl Rng) -> Option<Digit> {
    match digits.len() as u32 {
        0 | 1 => digits.first(),
        count => digits.iter().nth(rng.random_range(0..count) as usize),
    }
}
