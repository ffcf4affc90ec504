use std::borrow::Cow;
use std::fmt;

use nonet_grid::Grid;
use nonet_layout::{Puzzle, Size};
use nonet_solver::{Improper, general};

/// A puzzle of any size and rule. A classic one stays a small [`Grid`], because lists hold millions.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sudoku {
    /// Classic 9 × 9.
    Classic(Grid),
    /// Any other.
    Variant(Box<Puzzle>),
}

impl Sudoku {
    /// The grid's size.
    pub fn size(&self) -> Size {
        match self {
            Self::Classic(_) => Size::CLASSIC,
            Self::Variant(puzzle) => puzzle.layout().size(),
        }
    }

    /// The names of its rules beyond those of plain Sudoku.
    pub fn rules(&self) -> Vec<&'static str> {
        match self {
            Self::Classic(_) => Vec::new(),
            Self::Variant(puzzle) => puzzle.layout().rules(),
        }
    }

    /// Its layout and givens.
    pub fn to_puzzle(&self) -> Cow<'_, Puzzle> {
        match self {
            Self::Classic(grid) => Cow::Owned((*grid).into()),
            Self::Variant(puzzle) => Cow::Borrowed(puzzle),
        }
    }

    /// The link that opens it in the Nonet at this address.
    pub fn to_link(&self, site: &str) -> String {
        let has_end = site.is_empty() || site.ends_with('/') || site.ends_with(".html");
        let puzzle = match self {
            Self::Classic(grid) => grid.to_link_text(),
            Self::Variant(puzzle) => puzzle.to_line(),
        };
        format!("{site}{}#/play?p={puzzle}", if has_end { "" } else { "/" })
    }

    pub(crate) fn solve(&self) -> Result<Vec<u8>, Improper> {
        match self {
            Self::Classic(grid) => {
                let solution = nonet_solver::solve(grid)?;
                Ok(nonet_grid::Cell::all().map(|cell| solution[cell].map_or(0, u8::from)).collect())
            }
            Self::Variant(puzzle) => general::solve(puzzle),
        }
    }
}

impl From<Puzzle> for Sudoku {
    fn from(puzzle: Puzzle) -> Self {
        puzzle.to_classic().map_or_else(|| Self::Variant(puzzle.into()), Self::Classic)
    }
}

/// 81 characters for a classic puzzle, and otherwise Nonet's one-line form.
impl fmt::Display for Sudoku {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Classic(grid) => grid.fmt(f),
            Self::Variant(puzzle) => f.write_str(&puzzle.to_line()),
        }
    }
}
