use nonet_grid::text;
use nonet_layout::LayoutError;

/// Something that was meant for a puzzle, and is not one that Nonet can follow.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
#[non_exhaustive]
pub struct ReadError {
    /// What is wrong.
    pub cause: ReadErrorKind,
    /// Where it starts, counted from 1; 0 if it is about the whole text.
    pub line: u64,
}

/// Rows, columns and clues count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The reader of classic puzzles refused it.
    #[error(transparent)]
    Classic(#[from] text::ReadErrorKind),
    /// Its regions, clues or givens are malformed.
    #[error(transparent)]
    Layout(#[from] LayoutError),
    /// It has this rule, key or drawing, which was not understood.
    #[error("Nonet cannot follow this variant ({0})")]
    UnknownRule(String),
    /// The solution that came with it does not fit the rules that were read.
    #[error(
        "the puzzle's stated solution disagrees with Nonet's at {0}, so it may have a rule that Nonet cannot follow"
    )]
    OtherSolution(String),
    /// A clue cannot be read.
    #[error("{kind} {number}: {fault}")]
    Clue {
        /// Its kind's name.
        kind: &'static str,
        /// Which of its kind it is.
        number: usize,
        /// What is wrong, with the cell if one is at fault.
        fault: String,
    },
    /// The grid has this side.
    #[error("the grid's side is {0}, and Nonet takes 4, 6, 8, 9, 12 or 16")]
    Size(usize),
    /// A row is too long or too short.
    #[error("row {row} has {found} cells, and needs {needed}")]
    Row {
        /// Which row.
        row: usize,
        /// How many cells it has.
        found: usize,
        /// The grid's side.
        needed: usize,
    },
    /// A cell holds something that is not one of the grid's digits.
    #[error("{place} has {found:?}, which is not one of this grid's digits")]
    Symbol {
        /// The cell's name, such as `R1C1`.
        place: String,
        /// What it holds.
        found: String,
    },
    /// A large grid's zeros may be digits or empty cells.
    #[error(
        "it is ambiguous whether 0 is a digit or an empty cell here; write every empty cell as a dot, and count from either 0 or 1"
    )]
    AmbiguousZero,
    /// A text in this format is damaged.
    #[error("the {0} is damaged or cut short")]
    Damaged(&'static str),
    /// A link or a JSON object holds more than [`JSON_LIMIT`](crate::JSON_LIMIT).
    #[error("the puzzle's JSON is longer than the limit of 2 MB")]
    TooLarge,
}

/// The formats that each language has its own words for. Any other is given by its name.
impl ReadErrorKind {
    pub(crate) const DAMAGED_LINK: Self = Self::Damaged("link");
    pub(crate) const DAMAGED_LINE: Self = Self::Damaged("one-line puzzle");
    pub(crate) const DAMAGED_JSON: Self = Self::Damaged("puzzle's JSON");
}

/// Text from the input, made fit to show in a message.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 100;
    let text = text.trim();
    let shown = text.chars().take(LONGEST).map(|c| if c.is_control() { ' ' } else { c });
    let ellipsis = if text.chars().nth(LONGEST).is_some() { "…" } else { "" };
    format!("\"{}{ellipsis}\"", String::from_iter(shown))
}

pub(crate) fn unknown<T>(rule: impl Into<String>) -> crate::Outcome<T> {
    Err(ReadErrorKind::UnknownRule(rule.into()))
}
