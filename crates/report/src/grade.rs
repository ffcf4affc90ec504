use std::fmt;

use nonet_formats::{Entry, ReadError, Sudoku};
use nonet_logic::{Effort, Level, Position, Rating, Technique, effort, grade};
use nonet_solver::Improper;
use serde::Serialize;

use crate::Described;
use crate::described::as_sentence;
use crate::steps::NO_STEP;

/// How hard a puzzle is.
#[derive(Default, Serialize)]
#[non_exhaustive]
pub struct Graded {
    #[serde(flatten)]
    puzzle: Described,
    /// None if it is improper.
    pub level: Option<Level>,
    /// Only classic puzzles have one.
    pub rating: Option<Rating>,
    /// The hardest technique that it needs.
    pub hardest: Option<Technique>,
    /// It rises with the time that a person needs.
    pub effort: Option<Effort>,
    /// Why it is improper.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "as_sentence")]
    pub error: Option<Improper>,
}

impl Graded {
    /// Fails if the puzzle has a rule that was not understood.
    pub fn of(entry: &Entry) -> Result<Self, ReadError> {
        Ok(match entry.solve()? {
            Ok(_) => Self::of_proper(&entry.puzzle),
            Err(why) => {
                Self { puzzle: entry.puzzle.clone().into(), error: Some(why), ..Self::default() }
            }
        })
    }

    pub(crate) fn of_proper(puzzle: &Sudoku) -> Self {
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
        Self {
            puzzle: puzzle.clone().into(),
            level: Some(level),
            rating,
            hardest,
            effort,
            error: None,
        }
    }
}

impl fmt::Display for Graded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}  ", self.puzzle)?;
        let Some(level) = self.level else {
            return self.error.map_or(Ok(()), |why| write!(f, "{why}"));
        };
        let rating = self.rating.map_or("-".to_owned(), |rating| rating.to_string());
        write!(f, "{level:<7}  {rating:>4}  ")?;
        match (self.hardest.map_or("already full", Technique::id), self.effort) {
            (hardest, Some(effort)) => write!(f, "{hardest:<18}  {effort:>6}"),
            (_, None) => f.write_str(NO_STEP),
        }
    }
}
