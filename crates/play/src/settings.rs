use nonet_generator::Variety;
use nonet_logic::{Level, Naming};
use nonet_text::{Describe, t};

/// The player's preferences, shared by every game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// The level last chosen.
    pub level: Level,
    /// The size and rules last chosen.
    pub variety: Variety,
    /// Small grids without clues show shapes in place of digits.
    pub shapes: bool,
    /// Every empty cell shows its candidates.
    pub auto_candidates: bool,
    /// The player chooses a digit, and then its cells.
    pub digit_first: bool,
    /// The expert's row of tools is open.
    pub show_tools: bool,
    /// The selected cell's row, column and box are shaded.
    pub highlight_peers: bool,
    /// Digits and notes like the selected digit are marked.
    pub highlight_digits: bool,
    /// Wrong digits are marked without a Check.
    pub show_mistakes: bool,
    /// The clock is in view. It runs either way.
    pub show_clock: bool,
    /// Hints may rely on the puzzle having one solution.
    pub uniqueness: bool,
    /// Hints say `r5c8`, and give chains in Eureka notation.
    pub notation: bool,
    /// Light or dark.
    pub theme: Theme,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            level: Level::Easy,
            variety: Variety::CLASSIC,
            shapes: false,
            auto_candidates: false,
            digit_first: false,
            show_tools: false,
            highlight_peers: true,
            highlight_digits: true,
            show_mistakes: false,
            show_clock: true,
            uniqueness: true,
            notation: false,
            theme: Theme::System,
        }
    }
}

impl Settings {
    /// Whether shapes could stand for this kind's digits: there are few, and no clue does sums.
    pub fn kind_allows_shapes(variety: Variety) -> bool {
        variety.size().side() <= 6 && !variety.has_clues()
    }

    /// The same for one puzzle.
    pub fn allow_shapes(puzzle: &nonet_layout::Puzzle) -> bool {
        puzzle.drawn().is_none()
            && Variety::of(puzzle.layout()).is_some_and(Self::kind_allows_shapes)
    }

    /// How the words on the screen refer to the board. Screen readers always get coordinates.
    pub fn naming(&self) -> Naming {
        if self.notation { Naming::Notation } else { Naming::Drawing }
    }
}

/// The page's colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Theme {
    /// Light or dark, as the device is.
    System,
    /// Always light.
    Light,
    /// Always dark.
    Dark,
}

impl Theme {
    /// In the order that they are offered.
    pub const ALL: &[Self] = &[Self::System, Self::Light, Self::Dark];

    /// Its name in CSS and in a widget's options.
    pub fn id(self) -> &'static str {
        match self {
            Self::System => "system",
            Self::Light => "light",
            Self::Dark => "dark",
        }
    }
}

impl Describe for Theme {
    fn describe(&self) -> String {
        match self {
            Self::System => t!(theme_system),
            Self::Light => t!(theme_light),
            Self::Dark => t!(theme_dark),
        }
    }
}
