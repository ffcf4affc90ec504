use nonet_layout::Size;
use nonet_logic::Level;
use serde::{Deserialize, Serialize};

use crate::{DAILY_LEVELS, Rule, Variety};

/// One of the puzzles that each day has. Using it links no stock into a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Daily {
    /// Classic 9 × 9, at one of [`DAILY_LEVELS`].
    Classic(Level),
    /// A medium 9 × 9 killer.
    Killer,
    /// An easy plain 6 × 6.
    Mini,
}

impl Daily {
    /// The classic ones, easiest first, and then the others.
    pub const ALL: &[Self] = &[
        Self::Classic(Level::Easy),
        Self::Classic(Level::Medium),
        Self::Classic(Level::Hard),
        Self::Classic(Level::Expert),
        Self::Killer,
        Self::Mini,
    ];

    /// The daily of this variety, if it has one. The level counts only for classic Sudoku.
    pub fn of(variety: Variety, level: Level) -> Option<Self> {
        let is_at_level = |daily: Self| variety != Variety::CLASSIC || daily.level() == level;
        Self::ALL.iter().copied().find(|&daily| daily.variety() == variety && is_at_level(daily))
    }

    /// The daily that is most like this variety and level.
    pub fn nearest(variety: Variety, level: Level) -> Self {
        let no_harder = DAILY_LEVELS.iter().copied().rfind(|&daily| daily <= level);
        match variety.size().side() {
            ..=6 => Self::Mini,
            _ if variety.rules().contains(&Rule::Killer) => Self::Killer,
            _ => Self::Classic(no_harder.unwrap_or(Level::Easy)),
        }
    }

    /// Its size and rules.
    pub fn variety(self) -> Variety {
        match self {
            Self::Classic(_) => Variety::CLASSIC,
            Self::Killer => Variety::new(Size::CLASSIC, &[Rule::Killer]),
            Self::Mini => Variety::new(Size::new(6).expect("6 is a size"), &[]),
        }
    }

    /// Its level.
    pub fn level(self) -> Level {
        match self {
            Self::Classic(level) => level,
            Self::Killer => Level::Medium,
            Self::Mini => Level::Easy,
        }
    }
}
