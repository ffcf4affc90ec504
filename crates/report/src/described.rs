use std::fmt;

use nonet_formats::Sudoku;
use nonet_grid::Grid;
use nonet_solver::Improper;
use serde::ser::{Serialize, SerializeStruct, Serializer};

/// The fields that every report starts with: `puzzle`, `size` and `rules`. By default they are null.
#[derive(Default)]
pub struct Described(Option<Sudoku>);

impl From<Sudoku> for Described {
    fn from(puzzle: Sudoku) -> Self {
        Self(Some(puzzle))
    }
}

impl From<Grid> for Described {
    fn from(grid: Grid) -> Self {
        Sudoku::Classic(grid).into()
    }
}

impl Serialize for Described {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let puzzle = self.0.as_ref();
        let mut fields = serializer.serialize_struct("Described", 3)?;
        match puzzle {
            Some(Sudoku::Classic(grid)) => fields.serialize_field("puzzle", grid)?,
            other => fields.serialize_field("puzzle", &other.map(Sudoku::to_string))?,
        }
        fields.serialize_field("size", &puzzle.map(|puzzle| puzzle.size().side()))?;
        fields.serialize_field("rules", &puzzle.map(Sudoku::rules))?;
        fields.end()
    }
}

impl fmt::Display for Described {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.as_ref().map_or(Ok(()), |puzzle| puzzle.fmt(f))
    }
}

pub fn as_sentence<S: Serializer>(
    why: &Option<Improper>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    why.map(|why| why.to_string()).serialize(serializer)
}
