//! What the two engines do differently. The classic one has no code for other rules, so that it stays
//! quick to download.

use nonet_game::Day;
use nonet_generator::{
    Daily, Recipe, daily, harder_than, harder_variant, practice_puzzle, variant_daily,
};
use nonet_layout::{Grid, Puzzle};
use nonet_logic::{
    Classic, Geometry, Level, PlayerPosition, Position, Rating, Technique, Variant, rate,
};
use nonet_solver::general;

use super::analysis::{Diagnosis, diagnose_classic, diagnose_variant};
use crate::JobError;

pub trait Rules: Geometry {
    fn solve(puzzle: &Puzzle) -> Result<Grid, JobError>;

    /// Only classic puzzles have one.
    fn rating(puzzle: &Puzzle) -> Option<Rating>;

    fn diagnose(puzzle: &Puzzle) -> Result<Diagnosis, JobError>;

    fn harder(than: &Puzzle, level: Level, seed: u64) -> Result<Puzzle, JobError>;

    fn daily(which: Daily, day: Day) -> Option<Puzzle>;

    /// A puzzle that needs the technique: its lesson's example, or with a seed, another.
    fn needing(technique: Technique, seed: Option<u64>) -> Result<Puzzle, JobError>;

    fn position_at(position: &PlayerPosition) -> Result<Position<Self>, JobError> {
        position.to_position().ok_or_else(other_rules)
    }

    fn start_of(puzzle: &Puzzle) -> Result<Position<Self>, JobError> {
        Self::position_at(&PlayerPosition::of_proper(puzzle))
    }
}

impl Rules for Classic {
    fn solve(puzzle: &Puzzle) -> Result<Grid, JobError> {
        Ok(nonet_solver::solve(&classic(puzzle)?).map_err(JobError::refused)?.into())
    }

    fn rating(puzzle: &Puzzle) -> Option<Rating> {
        Some(rate(&puzzle.to_classic()?))
    }

    fn diagnose(puzzle: &Puzzle) -> Result<Diagnosis, JobError> {
        diagnose_classic(classic(puzzle)?)
    }

    fn harder(than: &Puzzle, level: Level, seed: u64) -> Result<Puzzle, JobError> {
        Ok(harder_than(&classic(than)?, level, seed).map_err(JobError::refused)?.0.puzzle.into())
    }

    fn daily(which: Daily, day: Day) -> Option<Puzzle> {
        daily(which.level(), day).map(Puzzle::from)
    }

    fn needing(technique: Technique, seed: Option<u64>) -> Result<Puzzle, JobError> {
        let Some(seed) = seed else { return Ok(technique.example().into()) };
        Ok(Recipe::needing(technique).generate(seed, 0).map_err(JobError::refused)?.puzzle.into())
    }
}

impl Rules for Variant {
    fn solve(puzzle: &Puzzle) -> Result<Grid, JobError> {
        Ok(Grid::from_numbers(puzzle.size(), &general::solve(puzzle).map_err(JobError::refused)?))
    }

    fn rating(_: &Puzzle) -> Option<Rating> {
        None
    }

    fn diagnose(puzzle: &Puzzle) -> Result<Diagnosis, JobError> {
        diagnose_variant(puzzle)
    }

    fn harder(than: &Puzzle, level: Level, seed: u64) -> Result<Puzzle, JobError> {
        Ok(harder_variant(than, level, seed).map_err(JobError::refused)?.0.puzzle)
    }

    fn daily(which: Daily, day: Day) -> Option<Puzzle> {
        variant_daily(which, day)
    }

    fn needing(technique: Technique, seed: Option<u64>) -> Result<Puzzle, JobError> {
        practice_puzzle(technique, seed.map_or(0, |seed| seed.max(1))).ok_or_else(other_rules)
    }
}

fn classic(puzzle: &Puzzle) -> Result<nonet_grid::Grid, JobError> {
    puzzle.to_classic().ok_or_else(other_rules)
}

fn other_rules() -> JobError {
    JobError::internal("this engine cannot follow the puzzle's rules")
}
