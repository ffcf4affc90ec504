use std::fmt;
use std::str::FromStr;

use itertools::iproduct;
use nonet_layout::{Clue, Kind, Size, kinds};
use serde::{Deserialize, Serialize};

use super::VariantError;

/// A rule that puzzles can be made for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Rule {
    /// Irregular regions.
    Jigsaw,
    /// Both diagonals.
    X,
    /// Four extra windows, on 9 × 9.
    Windoku,
    /// Cells a knight's move apart differ.
    AntiKnight,
    /// Cells that touch at a corner differ.
    AntiKing,
    /// Cages with sums.
    Killer,
    /// Sandwich sums.
    Sandwich,
    /// Arrows.
    Arrow,
    /// Thermometers.
    Thermo,
    /// White and black dots, with no negative constraint.
    Kropki,
    /// X and V, with no negative constraint.
    Xv,
}

impl Rule {
    /// In the order of [`nonet_layout::Layout::rules`].
    pub const ALL: &[Self] = &[
        Self::Jigsaw,
        Self::X,
        Self::Windoku,
        Self::AntiKnight,
        Self::AntiKing,
        Self::Killer,
        Self::Sandwich,
        Self::Arrow,
        Self::Thermo,
        Self::Kropki,
        Self::Xv,
    ];

    /// Whether it puts clues on the grid. The other rules only say which cells differ.
    pub fn has_clues(self) -> bool {
        !matches!(self, Self::Jigsaw | Self::X | Self::Windoku | Self::AntiKnight | Self::AntiKing)
    }

    /// Its name in [`nonet_layout::Layout::rules`].
    pub const fn id(self) -> &'static str {
        match self {
            Self::Jigsaw => "jigsaw",
            Self::X => "x",
            Self::Windoku => "windoku",
            Self::AntiKnight => "anti-knight",
            Self::AntiKing => "anti-king",
            Self::Killer => "killer",
            Self::Sandwich => "sandwich",
            Self::Arrow => "arrow",
            Self::Thermo => "thermo",
            Self::Kropki => "kropki",
            Self::Xv => "xv",
        }
    }

    pub(super) fn kinds(self) -> Vec<&'static Kind> {
        match self {
            Self::Jigsaw => vec![],
            Self::X => vec![&kinds::RISING_DIAGONAL, &kinds::FALLING_DIAGONAL],
            Self::Windoku => vec![&kinds::EXTRA_REGION],
            Self::AntiKnight => vec![&kinds::ANTI_KNIGHT],
            Self::AntiKing => vec![&kinds::ANTI_KING],
            Self::Killer => vec![&kinds::KILLER],
            Self::Sandwich => vec![&kinds::SANDWICH],
            Self::Arrow => vec![&kinds::ARROW],
            Self::Thermo => vec![&kinds::THERMO],
            Self::Kropki => vec![&kinds::WHITE_DOT, &kinds::BLACK_DOT],
            Self::Xv => vec![&kinds::XV],
        }
    }

    /// Whether its clues are read off the solution, and so differ from one puzzle to the next.
    pub(super) fn follows_solution(self) -> bool {
        self >= Self::Killer
    }

    /// Its clues, if they are the same in every puzzle.
    pub(super) fn fixed_clues(self) -> Vec<Clue> {
        let window = |(top, left)| {
            let places = iproduct!(top..top + 3, left..left + 3);
            let cells = places.filter_map(|(row, column)| Size::CLASSIC.cell(row, column));
            Clue::new(&kinds::EXTRA_REGION, Vec::from_iter(cells), [])
        };
        match self {
            Self::Windoku => iproduct!([1, 5], [1, 5]).map(window).collect(),
            _ if self.follows_solution() => Vec::new(),
            _ => self.kinds().into_iter().map(Clue::global).collect(),
        }
    }

    /// The percentage of a plain puzzle's givens that gives about the same effort under this rule.
    pub(super) fn givens_kept(self) -> usize {
        match self {
            Self::Jigsaw => 100,
            Self::X | Self::AntiKing => 92,
            Self::Windoku | Self::AntiKnight => 88,
            Self::Arrow | Self::Thermo | Self::Sandwich | Self::Xv => 88,
            Self::Killer | Self::Kropki => 75,
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl FromStr for Rule {
    type Err = VariantError;

    fn from_str(text: &str) -> Result<Self, VariantError> {
        let named = Self::ALL.iter().find(|rule| rule.id().eq_ignore_ascii_case(text.trim()));
        named.copied().ok_or_else(|| VariantError::UnknownRule(text.to_owned()))
    }
}
