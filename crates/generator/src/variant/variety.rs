use nonet_layout::{Layout, Size};
use nonet_logic::Level;
use serde::{Deserialize, Serialize};

use super::{Rule, VariantError, VariantRecipe};

/// A size with rules that puzzles can be made for: what a player calls a kind of Sudoku.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Variety {
    size: Size,
    /// Bit `n` stands for `Rule::ALL[n]`.
    rules: u16,
}

impl Variety {
    /// Classic 9 × 9.
    pub const CLASSIC: Self = Self { size: Size::CLASSIC, rules: 0 };

    /// [`Self::recipe`] says whether the rules go together.
    pub fn new(size: Size, rules: &[Rule]) -> Self {
        Self { size, rules: rules.iter().fold(0, |bits, &rule| bits | 1 << rule as u16) }
    }

    /// From the names of its rules, with commas between them.
    pub fn parse(size: Size, rules: &str) -> Result<Self, VariantError> {
        let names = rules.split(',').filter(|name| !name.trim().is_empty());
        Ok(Self::new(size, &names.map(str::parse).collect::<Result<Vec<_>, _>>()?))
    }

    /// None if the layout has a rule that no puzzles are made for.
    pub fn of(layout: &Layout) -> Option<Self> {
        Self::parse(layout.size(), &layout.rules().join(",")).ok()
    }

    /// Its size.
    pub fn size(self) -> Size {
        self.size
    }

    /// In the order of [`Rule::ALL`].
    pub fn rules(self) -> Vec<Rule> {
        Rule::ALL.iter().copied().filter(|&rule| self.rules >> rule as u16 & 1 == 1).collect()
    }

    /// The names of its rules, as [`Self::parse`] reads them.
    pub fn rule_ids(self) -> String {
        Vec::from_iter(self.rules().into_iter().map(Rule::id)).join(",")
    }

    /// Whether any of its rules [has clues](Rule::has_clues).
    pub fn has_clues(self) -> bool {
        self.rules().into_iter().any(Rule::has_clues)
    }

    /// The levels that are worth offering: those that come up, and without a long wait.
    pub fn levels(self) -> &'static [Level] {
        let is_killer = self.rules().contains(&Rule::Killer);
        let hardest = match (self.size.side(), self.rules.count_ones()) {
            (4, _) => Level::Easy,
            // Very few plain 6 × 6 puzzles need a pair or a triple and nothing more.
            (6, 0) => Level::Medium,
            (9, 0) => Level::Extreme,
            (8 | 9, 1) if is_killer => Level::Expert,
            (8 | 9, 0 | 1) => Level::Master,
            (_, 0) => Level::Expert,
            (16, _) if is_killer => Level::Medium,
            _ => Level::Hard,
        };
        &Level::ALL[..=hardest as usize]
    }

    /// The hardest of [`Self::levels`] that is no harder than this one.
    pub fn nearest_level(self, wanted: Level) -> Level {
        self.levels().iter().copied().rfind(|&level| level <= wanted).unwrap_or(Level::Easy)
    }

    /// What to generate for a level.
    pub fn recipe(self, level: Level) -> Result<VariantRecipe, VariantError> {
        VariantRecipe::new(self.size, &self.rules(), level)
    }
}
