use std::fmt;

use nonet_formats::{Entry, ReadError, Sudoku};
use nonet_logic::{Effort, Level, Position, Rating, Technique, effort, grade};
use serde::Serialize;

use super::described::Described;
use super::steps::NO_STEP;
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

pub fn report(entry: &Entry) -> Result<Graded, ReadError> {
    Ok(match entry.solve()? {
        Ok(_) => of_proper(&entry.puzzle),
        Err(improper) => Graded {
            puzzle: entry.puzzle.clone().into(),
            error: Some(improper.to_string()),
            ..Graded::default()
        },
    })
}

pub fn of_proper(puzzle: &Sudoku) -> Graded {
    let (level, rating, hardest, effort) = match puzzle {
        Sudoku::Classic(grid) => {
            let grade = grade(grid);
            (grade.level, Some(grade.rating), grade.hardest, effort(grid))
        }
        _ => {
            let path = Position::of_proper_puzzle(&puzzle.to_puzzle()).assess();
            (path.level(), None, path.effort.and(path.hardest), path.effort)
        }
    };
    Graded {
        puzzle: puzzle.clone().into(),
        level: Some(level),
        rating,
        hardest,
        effort,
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
        let Some(level) = self.level else {
            return f.write_str(self.error.as_deref().unwrap_or_default());
        };
        let rating = self.rating.map_or("-".to_owned(), |rating| rating.to_string());
        write!(f, "{level:<7}  {rating:>4}  ")?;
        match (self.hardest.map_or("already full", Technique::id), self.effort) {
            (hardest, Some(effort)) => write!(f, "{hardest:<18}  {effort:>6}"),
            (_, None) => f.write_str(NO_STEP),
        }
    }
}
