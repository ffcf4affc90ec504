use nonet_grid::Grid;

use crate::find::net;
use crate::{Level, Position, Rating, Technique, ladder, rating};

/// How hard a puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grade {
    /// The first level whose techniques finish it.
    pub level: Level,
    /// Its hardest step on Sudoku Explainer's scale.
    pub rating: Rating,
    /// The hardest technique on the ladder's path; none for a grid that is already full.
    pub hardest: Option<Technique>,
}

/// Grades a proper puzzle.
pub fn grade(puzzle: &Grid) -> Grade {
    let hardest = hardest(puzzle);
    Grade {
        level: hardest.map_or(Level::Easy, Technique::level),
        rating: rating::rate(puzzle),
        hardest,
    }
}

/// The hardest technique on a proper puzzle's path, without walking more of it than need be.
pub fn hardest(puzzle: &Grid) -> Option<Technique> {
    hardest_up_to(puzzle, Technique::NestedNet)
}

/// Like [`hardest`], but none too if that is above `ceiling`.
pub fn hardest_up_to(puzzle: &Grid, ceiling: Technique) -> Option<Technique> {
    let mut position = Position::of_proper(puzzle);
    let mut hardest = None;
    while !position.is_full() {
        let Some(step) =
            ladder::first_of(&position, short_of_nets().take_while(|&rung| rung <= ceiling))
        else {
            hardest = (ceiling >= Technique::DynamicNet).then(|| hardest_net(position));
            break;
        };
        hardest = hardest.max(Some(step.technique));
        position.apply(&step);
        if hardest >= Some(Technique::NakedSingle) {
            position.place_singles();
        }
    }
    hardest.filter(|&hardest| hardest <= ceiling)
}

fn short_of_nets() -> impl Iterator<Item = Technique> {
    ladder::rungs(..).take_while(|&rung| rung < Technique::DynamicNet)
}

/// For a position that needs a net. Dynamic nets can do most of what easier techniques can, and in
/// bulk, so those are asked only when the nets run out.
fn hardest_net(mut position: Position) -> Technique {
    loop {
        net::exhaust_dynamic(&mut position);
        if position.is_full() {
            return Technique::DynamicNet;
        }
        match ladder::first_of(&position, short_of_nets()) {
            Some(step) => position.apply(&step),
            None => return Technique::NestedNet,
        }
    }
}

/// A proper puzzle's level, or none if it is above `ceiling`. Much faster than [`grade`].
pub fn level_up_to(puzzle: &Grid, ceiling: Level) -> Option<Level> {
    let mut position = Position::of_proper(puzzle);
    let mut level = Level::Easy;
    loop {
        position.place_singles();
        if position.is_full() {
            return Some(level);
        }
        let Some(step) = ladder::simplest(&position, Level::Medium..=ceiling.min(Level::Master))
        else {
            return (ceiling == Level::Extreme).then_some(ceiling);
        };
        level = level.max(step.technique.level());
        position.apply(&step);
    }
}
