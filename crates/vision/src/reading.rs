use std::collections::BTreeMap;

use nonet_grid::{Cell, CellSet, DigitSet, Grid};
use serde::{Deserialize, Serialize};

use crate::{Mesh, Quad};

/// What a picture was found to hold. Grids and cells are in the puzzle's upright order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reading {
    /// How far the reading can be trusted.
    pub status: Status,
    /// What went wrong, if the status is [`Status::Failed`].
    pub advice: Option<Advice>,
    /// The puzzle's own digits.
    pub givens: Grid,
    /// Givens and the player's entries. Entries are as written, right or wrong.
    pub digits: Grid,
    /// The solution, if the givens have exactly one.
    pub solution: Option<Grid>,
    /// The cells that a person should compare with the picture.
    pub doubtful: CellSet,
    /// Cells changed from their first reading so that the givens have one solution.
    pub repaired: CellSet,
    /// In pixels, clockwise from the puzzle's top left; none if no grid was found.
    pub corners: Option<Quad>,
    /// Whether any entry is handwritten, as opposed to typed in an app.
    pub has_handwriting: bool,
    /// Whether the grid's lines were not enough to find it.
    pub used_corner_network: bool,
    /// The entries that were read with near certainty. Ask about any other before calling it wrong.
    #[serde(default)]
    pub certain: CellSet,
    /// The pencil marks of the cells that have no digit.
    #[serde(default)]
    pub marks: BTreeMap<Cell, DigitSet>,
    /// Cells where pencil marks were seen and could not be read.
    #[serde(default)]
    pub unread_marks: CellSet,
    /// Where the grid's lines cross, in pixels; none if no grid was found.
    #[serde(default)]
    pub mesh: Option<Mesh>,
}

/// How far a reading can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    /// Every cell was read with confidence, and the givens have one solution without repair.
    Sure,
    /// The givens have one solution, but some cells deserve a look.
    Check,
    /// It gave no proper puzzle.
    Failed,
}

/// Why a reading failed. Its `Display` says what to do about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Advice {
    /// No grid was found.
    #[error("no Sudoku grid was found; fill the picture with the puzzle, in even light")]
    NoGrid,
    /// Part of the grid is outside the picture.
    #[error("part of the grid is cut off; get all four corners in the picture")]
    CutOff,
    /// The digits are too blurred or too small.
    #[error("the picture is too blurred or too small to read; hold still and move closer")]
    Blurred,
    /// The givens, as read, have no solution.
    #[error("the givens that were read have no solution, so one of them is probably misread")]
    NoSolution,
    /// The givens, as read, have more than one solution.
    #[error(
        "the givens that were read have more than one solution, so some are missing, or the puzzle has an extra rule, such as diagonals"
    )]
    SeveralSolutions,
    /// It is a jigsaw, a killer, a samurai or a grid of another size.
    #[error("this is not a classic 9×9 Sudoku, which is the only kind that the scanner reads")]
    NotClassic,
    /// The grid has no digits.
    #[error("the grid is empty")]
    Empty,
}
