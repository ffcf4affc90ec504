use nonet_grid::Grid;

use crate::find::singles;
use crate::{Level, Position, Rating, Step, Technique, rating};

/// The steps that the ladder takes through a puzzle, always the simplest available.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Path {
    pub steps: Vec<Step>,
    /// False if the known techniques ran out before the grid was full.
    pub finished: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grade {
    pub level: Level,
    pub rating: Rating,
    /// The hardest technique on the ladder's path; none for a grid that is already full.
    pub hardest: Option<Technique>,
}

/// Solves a proper puzzle step by step, as far as the known techniques go.
pub fn path(puzzle: &Grid) -> Path {
    let mut position = Position::new(puzzle);
    let mut steps = Vec::new();
    while let Some(step) = position.next_step() {
        position.apply(&step);
        steps.push(step);
    }
    Path { steps, finished: position.is_full() }
}

/// Grades a proper puzzle; none if it is beyond the known techniques.
pub fn grade(puzzle: &Grid) -> Option<Grade> {
    let Path { steps, finished } = path(puzzle);
    let rating = finished.then(|| rating::rate(puzzle))??;
    let hardest = steps.iter().map(|step| step.technique).max();
    Some(Grade { level: hardest.map_or(Level::Easy, Technique::level), rating, hardest })
}

/// A proper puzzle's level, or none if it is above `ceiling`. Much faster than [`grade`].
pub fn level_up_to(puzzle: &Grid, ceiling: Level) -> Option<Level> {
    let rungs = Level::Medium..=ceiling;
    let mut position = Position::new(puzzle);
    let mut level = Level::Easy;
    loop {
        singles::exhaust(&mut position);
        if position.is_full() {
            return Some(level);
        }
        let mut allowed =
            Technique::ALL.iter().filter(|technique| rungs.contains(&technique.level()));
        let step = allowed.find_map(|&technique| position.steps(technique).next())?;
        level = level.max(step.technique.level());
        position.apply(&step);
    }
}
