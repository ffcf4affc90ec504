use nonet_layout::Cell;
use nonet_logic::Technique;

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

/// How often each kind of help was taken. Undo does not take it back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct HelpTaken {
    /// Hints opened.
    pub hints: u32,
    /// Checks made.
    pub checks: u32,
    /// Cells revealed.
    pub reveals: u32,
}

impl HelpTaken {
    /// Whether every digit was the player's own work. A check gives none away.
    pub fn is_unaided(&self) -> bool {
        self.hints == 0 && self.reveals == 0
    }
}
