//! Puzzles that need a long sum. Chance gives none, so the sum is planted and the givens are then
//! moved until no simpler technique gets round it.

use itertools::Itertools;
use nonet_layout::{Cell, Clue, Layout, Puzzle, Size, kinds};
use nonet_logic::{Level, Position, Technique, Variant};
use rand::seq::{IteratorRandom, SliceRandom};
use rand::{Rng, RngExt};

use crate::givens::solutions;

const SIZE: Size = Size::CLASSIC;
/// The boxes on the main diagonal.
const BOXES: [u8; 3] = [0, 4, 8];
/// The most that the two diagonals can make: 5 to 9 in each of those boxes, and two 9s between them.
const MOST: u16 = 3 * 35 + 2 * 9;
/// How many changes to the givens are tried.
const SWAPS: usize = 400;

/// The scattered digits make the search for a solution start somewhere new.
/// None if this try failed.
pub fn puzzle(scattered: &[u8], rng: &mut impl Rng) -> Option<Puzzle> {
    let layout = high_diagonals(rng)?;
    let solution = &solutions(&layout, scattered, 1)?.pop()?;
    let empty = Position::of_layout(layout.clone());
    let mut givens = dig(&layout, solution, rng);
    let mut best = resistance(&empty, &givens)?;
    for _ in 0..SWAPS {
        let Some(other) = swap(&layout, &givens, solution, rng) else { continue };
        if let Some(score) = resistance(&empty, &other).filter(|&score| score >= best) {
            (best, givens) = (score, other);
        }
        if best.0 {
            return Puzzle::new(layout, givens).ok();
        }
    }
    None
}

/// Sums on the main diagonal and the one above it. Neither says much alone, but together they
/// leave the five highest digits of each of [`BOXES`] nowhere else to go.
fn high_diagonals(rng: &mut impl Rng) -> Option<Layout> {
    let main = rng.random_range(61..=66);
    let diagonal = |column, sum| {
        Some(Clue::new(&kinds::LITTLE_KILLER, SIZE.ray(SIZE.cell(0, column)?, (1, 1)), [sum]))
    };
    Layout::new(SIZE, None, vec![diagonal(0, main)?, diagonal(1, MOST - main)?]).ok()
}

/// The high digits go first, since where they are given the low ones have few places.
fn dig(layout: &Layout, solution: &[u8], rng: &mut impl Rng) -> Vec<u8> {
    let (mut givens, mut cells) = (solution.to_vec(), SIZE.cells().collect_vec());
    cells.shuffle(rng);
    cells.sort_by_key(|&cell| (!BOXES.contains(&SIZE.box_of(cell)), solution[cell.index()] < 4));
    for index in cells.into_iter().map(Cell::index) {
        givens[index] = 0;
        if !is_proper(layout, &givens) {
            givens[index] = solution[index];
        }
    }
    givens
}

/// One or two givens go. If there is then a second solution, one comes where that is wrong.
fn swap(layout: &Layout, givens: &[u8], solution: &[u8], rng: &mut impl Rng) -> Option<Vec<u8>> {
    let mut other = givens.to_vec();
    for _ in 0..rng.random_range(1..=2) {
        let dropped = (0..other.len()).filter(|&index| other[index] != 0).choose(rng)?;
        other[dropped] = 0;
    }
    if let Some(wrong) = solutions(layout, &other, 2)?.iter().find(|&found| found != solution) {
        let added =
            (0..other.len()).filter(|&index| wrong[index] != solution[index]).choose(rng)?;
        other[added] = solution[added];
    }
    (other != givens && is_proper(layout, &other)).then_some(other)
}

fn is_proper(layout: &Layout, givens: &[u8]) -> bool {
    solutions(layout, givens, 2).is_some_and(|found| found.len() == 1)
}

/// Whether the path comes to a long sum, and how many candidates are left when the techniques up to
/// `hard`, and then up to `expert`, are stuck. None if the first make the sum useless.
fn resistance(empty: &Position<Variant>, givens: &[u8]) -> Option<(bool, usize)> {
    let (mut position, mut left) = (empty.with_digits(givens), 0);
    for level in [Level::Hard, Level::Expert] {
        position.solve_up_to(level);
        left +=
            position.empty_cells().iter().map(|at| position.candidates(at).len()).sum::<usize>();
        if position.is_full() || position.steps(Technique::LongSum).is_empty() {
            return (level > Level::Hard).then_some((false, left));
        }
    }
    let mut path = position.path().map(|(_, step)| step.technique);
    Some((path.find(|&used| used >= Technique::LongSum) == Some(Technique::LongSum), left))
}
