//! Chooses the givens for a layout and its solution.

use nonet_layout::{Layout, Puzzle, Size};
use nonet_logic::{Level, Position};
use nonet_solver::general::solutions_until;
use rand::Rng;
use rand::seq::SliceRandom;

const SIZE: Size = Size::CLASSIC;
/// A search that takes more guesses than this is given up.
const MOST_GUESSES: usize = 3000;

/// Takes away opposite givens together, while the puzzle stays proper and within the level.
pub fn dig(
    layout: Layout,
    mut givens: Vec<u8>,
    level: Level,
    rng: &mut impl Rng,
) -> Option<Puzzle> {
    let empty = Position::of_layout(layout.clone());
    let is_within = |givens: &[u8], level| empty.with_digits(givens).level_up_to(level).is_some();
    // Techniques that finish a puzzle prove it proper. The harder ones are slow to fail, so the
    // solver goes before them.
    let is_sound = |givens: &[u8]| match level {
        Level::Easy | Level::Medium | Level::Hard => is_within(givens, level),
        _ => {
            solutions(&layout, givens, 2).is_some_and(|found| found.len() == 1)
                && (level == Level::Extreme || is_within(givens, level))
        }
    };
    let mut indexes = Vec::from_iter(0..=SIZE.area() / 2);
    indexes.shuffle(rng);
    for index in indexes {
        let mut fewer = givens.clone();
        (fewer[index], fewer[SIZE.area() - 1 - index]) = (0, 0);
        if is_sound(&fewer) {
            givens = fewer;
        }
    }
    Puzzle::new(layout, givens).ok()
}

/// None if the search is given up.
pub fn solutions(layout: &Layout, givens: &[u8], limit: usize) -> Option<Vec<Vec<u8>>> {
    let (puzzle, mut guesses) =
        (Puzzle::new(layout.clone(), givens.to_vec()).ok()?, 0..MOST_GUESSES);
    solutions_until(&puzzle, limit, || guesses.next().is_none()).ok()
}
