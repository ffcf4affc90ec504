//! New puzzles that need one technique.

use nonet_generator::{Recipe, Variety, practice_puzzle};
use nonet_logic::{Level, Position, Technique};

use super::SetPuzzle;
use crate::OrderError;

/// How many puzzles of another size or rule are made in search of one with the technique.
const TRIES: u64 = 60;

pub fn make(
    variety: Variety,
    technique: Technique,
    seed: u64,
    index: u64,
) -> Result<SetPuzzle, OrderError> {
    let none_found = OrderError::Technique(technique);
    if variety == Variety::CLASSIC && technique.is_classic() {
        return SetPuzzle::of_recipe(Recipe::needing(technique), seed, index);
    }
    if variety == Variety::CLASSIC {
        // Number 0 is the worked example.
        let stock = practice_puzzle(technique, seed.wrapping_add(index).max(1));
        return SetPuzzle::of_given(&stock.ok_or(none_found)?, 0);
    }
    for attempt in index * TRIES..(index + 1) * TRIES {
        let pick = SetPuzzle::of_kind(variety, technique.level(), seed, attempt)?;
        let mut path = Position::of_proper_puzzle(&pick.puzzle).path();
        // A small grid seldom needs one kind of single more than the other, so it need only offer it.
        let offers =
            |at: &Position<_>| technique.level() == Level::Easy && !at.steps(technique).is_empty();
        if path.any(|(at, step)| step.technique == technique || offers(&at)) {
            return Ok(pick);
        }
    }
    Err(none_found)
}
