use std::fmt;

use nonet_grid::Grid;
use nonet_logic::{Effort, Level, Rating, Technique, effort, grade};
use nonet_solver::solve;
use serde::Serialize;

use super::described::Described;
use crate::batch::Report;

#[derive(Default, Serialize)]
pub struct Graded {
    #[serde(flatten)]
    puzzle: Described,
    level: Option<Level>,
    rating: Option<Rating>,
    hardest: Option<Technique>,
    effort: Option<Effort>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

pub fn report(puzzle: Grid) -> Graded {
    match solve(&puzzle) {
        Ok(_) => of_proper(puzzle),
        Err(improper) => {
            Graded { puzzle: puzzle.into(), error: Some(improper.to_string()), ..Graded::default() }
        }
    }
}

pub fn of_proper(puzzle: Grid) -> Graded {
    let grade = grade(&puzzle);
    Graded {
        puzzle: puzzle.into(),
        level: Some(grade.level),
        rating: Some(grade.rating),
        hardest: grade.hardest,
        effort: effort(&puzzle),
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
        write!(f, "{}  ", self.puzzle)?;
        match self.level.zip(self.rating) {
            Some((level, rating)) => {
                let hardest = self.hardest.map_or("already full", Technique::id);
                let effort = self.effort.map(|effort| effort.to_string()).unwrap_or_default();
                write!(f, "{level:<7}  {:>4}  {hardest:<18}  {effort:>6}", rating.to_string())
            }
            None => f.write_str(self.error.as_deref().unwrap_or_default()),
        }
    }
}
