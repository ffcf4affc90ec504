//! A puzzle of any size and rule that is a little harder than another.

use nonet_layout::{Puzzle, Size};
use nonet_logic::{Effort, Level, Position};

use super::{GeneratedVariant, VariantError, Variety};
use crate::harder::{distance, harder_than};

/// As [`harder_than`], for a puzzle of the same size and rules. Its level is one of
/// [`Variety::levels`]. It is an error if the puzzle has a rule that no puzzles are made for.
pub fn harder_variant(
    than: &Puzzle,
    level: Level,
    seed: u64,
) -> Result<(GeneratedVariant, Level), VariantError> {
    if let Some(drawn) = than.drawn() {
        return Err(VariantError::UnknownRule(drawn.unknown.clone()));
    }
    if let Some(classic) = than.to_classic() {
        let (made, level) = harder_than(&classic, level, seed)?;
        return Ok((made.into(), level));
    }
    let variety = Variety::parse(than.size(), &than.layout().rules().join(","))?;
    let level = variety.nearest_level(level);
    let before = hundredths(than);
    let make = |level, index| Ok((variety.recipe(level)?.generate(seed, index)?, level));
    let tried = |level| (0..choice(variety, level)).map_while(move |index| make(level, index).ok());
    let levels = variety.levels().iter().copied().filter(|&other| other >= level).take(2);
    let nearest =
        levels.flat_map(tried).min_by_key(|(made, _)| distance(before, hundredths(&made.puzzle)));
    // If nothing could be made, one more try gives the reason.
    nearest.map_or_else(|| make(level, 0), Ok)
}

/// How many puzzles of a level are compared: fewer where each takes long to make.
fn choice(variety: Variety, level: Level) -> u64 {
    match level {
        Level::Easy | Level::Medium if variety.size() <= Size::CLASSIC => 6,
        Level::Easy | Level::Medium | Level::Hard => 2,
        _ => 1,
    }
}

fn hundredths(puzzle: &Puzzle) -> u32 {
    Position::of_proper_puzzle(puzzle).assess().effort.map_or(0, Effort::hundredths)
}
