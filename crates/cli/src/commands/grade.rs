use std::fmt;

use nonet_grid::Grid;
use nonet_logic::{Level, Rating, Technique, grade};
use nonet_solver::solve;
use serde::Serialize;

use super::BEYOND;
use crate::batch::Report;

#[derive(Default, Serialize)]
pub struct Graded {
    puzzle: Option<Grid>,
    level: Option<Level>,
    rating: Option<Rating>,
    hardest: Option<Technique>,
    /// Whether the known techniques finish the puzzle.
    finished: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

pub fn report(puzzle: Grid) -> Graded {
    match solve(&puzzle) {
        Ok(_) => of_proper(puzzle),
        Err(improper) => {
            Graded { puzzle: Some(puzzle), error: Some(improper.to_string()), ..Graded::default() }
        }
    }
}

pub fn of_proper(puzzle: Grid) -> Graded {
    let grade = grade(&puzzle);
    Graded {
        puzzle: Some(puzzle),
        level: grade.map(|grade| grade.level),
        rating: grade.map(|grade| grade.rating),
        hardest: grade.and_then(|grade| grade.hardest),
        finished: Some(grade.is_some()),
        error: None,
    }
}

impl Report for Graded {
    fn is_proper(&self) -> bool {
        self.error.is_none()
    }
}

impl fmt::Display for Graded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}  ", self.puzzle.unwrap_or_default())?;
        match self.level.zip(self.rating) {
            Some((level, rating)) => {
                let hardest = self.hardest.map_or("already full", Technique::id);
                write!(f, "{level:<6}  {rating}  {hardest}")
            }
            None => f.write_str(self.error.as_deref().unwrap_or(BEYOND)),
        }
    }
}
