use std::fmt;
use std::str::FromStr;

use nonet_text::{Describe, english, t};
use serde::{Deserialize, Serialize};

/// A rung of the ladder. A puzzle's level is the first whose techniques, with all easier ones,
/// finish it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Level {
    /// Naked and hidden singles.
    Easy,
    /// Locked candidates.
    Medium,
    /// Naked and hidden pairs and triples.
    Hard,
    /// Fixed patterns: quads, fish, wings, single-digit patterns and uniqueness.
    Expert,
    /// Colouring, chains, Franken fish and almost locked sets.
    Master,
    /// Forcing chains and nets.
    Extreme,
}

/// The error for a text that is no level's id.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no level called {0:?}")]
pub struct UnknownLevel(String);

impl Level {
    /// Easiest first.
    pub const ALL: &[Self] =
        &[Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Master, Self::Extreme];

    /// The lower-case name used in JSON and on the command line.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Master => "master",
            Self::Extreme => "extreme",
        }
    }

    /// The capitalised English name. [`Describe`] gives the reader's language.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => english!(level_easy),
            Self::Medium => english!(level_medium),
            Self::Hard => english!(level_hard),
            Self::Expert => english!(level_expert),
            Self::Master => english!(level_master),
            Self::Extreme => english!(level_extreme),
        }
    }

    /// What a player needs at this level.
    pub fn summary(self) -> String {
        match self {
            Self::Easy => t!(level_easy_description),
            Self::Medium => t!(level_medium_description),
            Self::Hard => t!(level_hard_description),
            Self::Expert => t!(level_expert_description),
            Self::Master => t!(level_master_description),
            Self::Extreme => t!(level_extreme_description),
        }
    }

    /// [`Self::summary`] in English.
    pub const fn description(self) -> &'static str {
        match self {
            Self::Easy => english!(level_easy_description),
            Self::Medium => english!(level_medium_description),
            Self::Hard => english!(level_hard_description),
            Self::Expert => english!(level_expert_description),
            Self::Master => english!(level_master_description),
            Self::Extreme => english!(level_extreme_description),
        }
    }
}

impl Describe for Level {
    fn describe(&self) -> String {
        match self {
            Self::Easy => t!(level_easy),
            Self::Medium => t!(level_medium),
            Self::Hard => t!(level_hard),
            Self::Expert => t!(level_expert),
            Self::Master => t!(level_master),
            Self::Extreme => t!(level_extreme),
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Self, UnknownLevel> {
        let named = Self::ALL.iter().find(|level| level.id().eq_ignore_ascii_case(text));
        named.copied().ok_or_else(|| UnknownLevel(text.to_owned()))
    }
}
