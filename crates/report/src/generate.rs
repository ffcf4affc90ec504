use std::fmt;

use nonet_formats::Sudoku;
use nonet_generator::{GenerateError, Recipe, Symmetry, VariantError, VariantRecipe, Variety};
use nonet_grid::Grid;
use nonet_logic::{Level, Technique};
use serde::Serialize;

use crate::{Graded, Solution};

/// What kind of new puzzle is wanted. By default it is an easy classic one.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Request {
    /// Its size and rules.
    pub variety: Variety,
    /// Its level.
    pub level: Option<Level>,
    /// The hardest technique that a classic puzzle is to need.
    pub technique: Option<Technique>,
    /// How many givens a classic puzzle is to have.
    pub givens: Option<usize>,
    /// The pattern of its givens.
    pub symmetry: Option<Symmetry>,
}

/// Why a request cannot be met.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RequestError {
    /// The technique is of another level than this one.
    #[error("{} makes a puzzle {}, not {}; leave out the level", .0, .0.level(), .1)]
    Level(Technique, Level),
    /// It asks a variant for what only classic puzzles offer.
    #[error("a technique and a count of givens are for classic 9×9; ask for a variant by level")]
    OnlyClassic,
    /// No such classic puzzle could be made.
    #[error(transparent)]
    Classic(#[from] GenerateError),
    /// No such variant could be made.
    #[error(transparent)]
    Variant(#[from] VariantError),
}

impl Request {
    /// Fails if the request contradicts itself.
    pub fn maker(self) -> Result<Maker, RequestError> {
        let recipe = match (self.technique, self.level) {
            (Some(technique), Some(level)) if technique.level() != level => {
                return Err(RequestError::Level(technique, level));
            }
            (Some(technique), _) => Recipe::needing(technique),
            (None, level) => Recipe::new(level.unwrap_or(Level::Easy)),
        };
        let symmetry = self.symmetry.unwrap_or(recipe.symmetry);
        match (self.variety, self.technique, self.givens) {
            (Variety::CLASSIC, _, givens) => {
                Ok(Maker::Classic(recipe.with_givens(givens).with_symmetry(symmetry)))
            }
            (variety, None, None) => {
                Ok(Maker::Variant(variety.recipe(recipe.level)?.with_symmetry(symmetry)))
            }
            _ => Err(RequestError::OnlyClassic),
        }
    }
}

/// Makes the puzzles of a [`Request`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Maker {
    /// Classic ones.
    Classic(Recipe),
    /// Any others.
    Variant(VariantRecipe),
}

impl Maker {
    /// The same seed and index give the same puzzle within one release.
    pub fn make(&self, seed: u64, index: u64) -> Result<Made, RequestError> {
        Ok(match self {
            Self::Classic(recipe) => {
                let made = recipe.generate(seed, index)?;
                Made::classic(made.puzzle, made.solution)
            }
            Self::Variant(recipe) => {
                let made = recipe.generate(seed, index)?;
                Made {
                    givens: made.puzzle.grid(),
                    puzzle: made.puzzle.into(),
                    grade: None,
                    solution: Solution::Digits(made.solution),
                }
            }
        })
    }
}

/// A new puzzle. Its JSON needs it to be [graded](Self::graded).
#[derive(Serialize)]
#[non_exhaustive]
pub struct Made {
    /// The puzzle.
    #[serde(skip)]
    pub puzzle: Sudoku,
    #[serde(flatten)]
    grade: Option<Graded>,
    givens: nonet_layout::Grid,
    /// Its solution.
    pub solution: Solution,
}

impl Made {
    /// For a proper classic puzzle from elsewhere, such as a daily.
    pub fn classic(puzzle: Grid, solution: Grid) -> Self {
        Self {
            puzzle: Sudoku::Classic(puzzle),
            grade: None,
            givens: puzzle.into(),
            solution: Solution::Classic(solution),
        }
    }

    /// With its grade, which may take as long as making it did.
    pub fn graded(self) -> Self {
        Self { grade: Some(Graded::of_proper(&self.puzzle)), ..self }
    }
}

impl fmt::Display for Made {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.puzzle.fmt(f)
    }
}
