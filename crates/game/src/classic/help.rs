use nonet_grid::{Candidate, Cell, CellSet};
use nonet_logic::Technique;

use super::Move;
use crate::general;

/// A kind of help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Help {
    /// With what it was about, if that is known.
    Hint(Option<HintTaken>),
    /// The entries were checked.
    Check,
    /// A cell was filled from the solution.
    Reveal,
}

/// What a hint was about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HintTaken {
    /// The first cell that it would change.
    pub cell: Cell,
    /// None for a hint that pointed out a mistake.
    pub technique: Option<Technique>,
}

/// Something that the player has done which the solution contradicts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// An entry that is not the solution's.
    WrongDigit(Candidate),
    /// The cell's true digit has been ruled out.
    StruckOut(Candidate),
}

impl Mistake {
    /// The move that mends it.
    pub fn correction(self) -> Move {
        match self {
            Self::WrongDigit(wrong) => Move::Erase { cells: CellSet::of(wrong.cell) },
            Self::StruckOut(truth) => Move::Restore(truth),
        }
    }
}

impl From<Help> for general::Help {
    fn from(help: Help) -> Self {
        let widened =
            |HintTaken { cell, technique }| general::HintTaken { cell: cell.into(), technique };
        match help {
            Help::Hint(hint) => Self::Hint(hint.map(widened)),
            Help::Check => Self::Check,
            Help::Reveal => Self::Reveal,
        }
    }
}
