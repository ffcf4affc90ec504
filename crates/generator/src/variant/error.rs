use itertools::Itertools;
use nonet_logic::Level;
use nonet_text::{Describe, t};

use super::{Rule, VariantRecipe};
use crate::GenerateError;

/// A request for a size and rules that could not be met.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum VariantError {
    /// This is no [`Rule`]'s name.
    #[error("Nonet makes no rule called {:?}; it makes {}", .0, Rule::ALL.iter().join(", "))]
    UnknownRule(String),
    /// Windoku was asked for at another size.
    #[error("windoku's windows fit only a 9×9 grid")]
    WindokuSize,
    /// There are more than [`VariantRecipe::MOST_RULES`].
    #[error(
        "a mix has at most {} rules, because the puzzle must need each",
        VariantRecipe::MOST_RULES
    )]
    TooManyRules,
    /// No full grid was found that obeys the rules together.
    #[error("Nonet finds no full grid that can be {0}; try fewer rules, or another size")]
    NoGrid(String),
    /// No puzzle of the level was found.
    #[error("Nonet cannot make a puzzle that is {kind} and {level}; {}", advice(possible))]
    Level {
        /// The size and rules, as in `6×6 killer`.
        kind: String,
        /// The level that was asked for.
        level: Level,
        /// The levels that can be made.
        possible: Vec<Level>,
    },
    /// The puzzle is a classic one.
    #[error(transparent)]
    Classic(#[from] GenerateError),
}

impl Describe for VariantError {
    fn describe(&self) -> String {
        match self {
            Self::UnknownRule(name) => t!(generate_unknown_rule, name),
            Self::WindokuSize => t!(generate_windoku_size),
            Self::TooManyRules => t!(generate_too_many_rules, limit = VariantRecipe::MOST_RULES),
            Self::NoGrid(_) => t!(generate_no_grid),
            Self::Level { possible, .. } if possible.is_empty() => t!(generate_no_level),
            Self::Level { possible, .. } => {
                t!(generate_other_levels, levels = possible.iter().map(Level::describe).join(", "))
            }
            Self::Classic(error) => error.describe(),
        }
    }
}

fn advice(possible: &[Level]) -> String {
    match possible {
        [] => "at no level does it need each rule, so try fewer".to_owned(),
        levels => format!("the levels that it can make are: {}", levels.iter().join(", ")),
    }
}
