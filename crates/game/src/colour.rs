use nonet_text::{Describe, t};

/// A colour that a player can give a cell or a note.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Colour {
    /// Blue.
    #[default]
    Blue,
    /// Orange.
    Orange,
    /// Green.
    Green,
    /// Pink.
    Pink,
    /// Yellow.
    Yellow,
    /// Purple.
    Purple,
}

impl Describe for Colour {
    fn describe(&self) -> String {
        match self {
            Self::Blue => t!(colour_blue),
            Self::Orange => t!(colour_orange),
            Self::Green => t!(colour_green),
            Self::Pink => t!(colour_pink),
            Self::Yellow => t!(colour_yellow),
            Self::Purple => t!(colour_purple),
        }
    }
}

impl Colour {
    /// In the palette's order.
    pub const ALL: &[Self] =
        &[Self::Blue, Self::Orange, Self::Green, Self::Pink, Self::Yellow, Self::Purple];

    /// In lower case. Saves hold these names.
    /// Its English name, which is also its id in saved games and in CSS.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Blue => "blue",
            Self::Orange => "orange",
            Self::Green => "green",
            Self::Pink => "pink",
            Self::Yellow => "yellow",
            Self::Purple => "purple",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|colour| colour.name() == name)
    }

    /// The next in the palette, round and round.
    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}
