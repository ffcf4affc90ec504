//! A puzzle that is a little harder than another.

use nonet_grid::Grid;
use nonet_logic::{Effort, Level, effort};

use crate::{GenerateError, Generated, Recipe};

/// The new puzzle aims at this share of the old one's effort, in percent.
const AIM: u32 = 125;
/// How many puzzles of each recipe are compared.
const CHOICE: u64 = 6;
/// Outside these numbers of givens, an easy or medium puzzle takes the generator too long.
const FEWEST_GIVENS: usize = 28;
const MOST_GIVENS: usize = 46;

/// A puzzle of this level or the next whose effort is about a quarter more, and its level. If none
/// of those tried takes more effort, it is the one that takes most.
pub fn harder_than(
    puzzle: &Grid,
    level: Level,
    seed: u64,
) -> Result<(Generated, Level), GenerateError> {
    let hundredths = |puzzle: &Grid| effort(puzzle).map_or(0, Effort::hundredths);
    let before = hundredths(puzzle);
    let recipes = recipes(puzzle.filled().len(), level);
    let tried = recipes.flat_map(|recipe| {
        (0..CHOICE).map(move |index| Ok((recipe.generate(seed, index)?, recipe.level)))
    });
    let tried: Vec<_> = tried.collect::<Result<_, GenerateError>>()?;
    let nearest =
        tried.into_iter().min_by_key(|(made, _)| distance(before, hundredths(&made.puzzle)));
    nearest.ok_or(GenerateError::GaveUp { level })
}

/// How far a new effort is from the aim. Any that is more than the old one is nearer than any other.
pub fn distance(before: u32, after: u32) -> (bool, u32) {
    (after <= before, after.abs_diff(before * AIM / 100))
}

/// The same level and the next. The step between the first two is wide, so fewer givens fill it.
fn recipes(givens: usize, level: Level) -> impl Iterator<Item = Recipe> {
    let usual = Level::ALL.iter().filter(move |&&other| other >= level).take(2);
    let sparser = [2, 4].map(|fewer| givens.min(MOST_GIVENS).saturating_sub(fewer));
    let sparser =
        sparser.into_iter().filter(move |&n| level <= Level::Medium && n >= FEWEST_GIVENS);
    let sparser = sparser.map(move |count| Recipe::new(level).with_givens(Some(count)));
    usual.map(|&level| Recipe::new(level)).chain(sparser)
}
