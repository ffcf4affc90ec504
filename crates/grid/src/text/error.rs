use crate::{Grid, LinkError};

/// Something that was meant for a puzzle, and is not one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
#[non_exhaustive]
pub struct ReadError {
    pub cause: ReadErrorKind,
    /// Where it starts, counted from 1; 0 if it is about the whole text.
    pub line: u64,
    /// As much as could be read, for someone to correct.
    pub draft: Option<Box<Grid>>,
}

/// Rows and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadErrorKind {
    #[error("there is no puzzle in the input")]
    Nothing,
    /// In a list of puzzles, a line that is neither one nor a heading.
    #[error("this line is not a puzzle")]
    Stray,
    #[error("a puzzle has 81 cells, and this has {0}")]
    Length(usize),
    #[error("the grid has {0} rows, and needs 9")]
    Rows(usize),
    /// Each row that is not nine cells long, with its length.
    #[error("{}; a row needs 9", ragged(.0))]
    Ragged(Vec<(usize, usize)>),
    #[error("row {row}, column {column} has {found:?}, which is neither a digit nor an empty cell")]
    Character { row: usize, column: usize, found: String },
    #[error(
        "a spreadsheet rounded the puzzle to scientific notation, so its digits are lost; import the column as text"
    )]
    Rounded,
    #[error("this is a short link: the puzzle is on {0}'s server, not in the link")]
    ShortLink(&'static str),
    #[error("the link holds {0} cells, and a puzzle has 81; it may have been cut short")]
    CutLink(usize),
    #[error("this is a variant ({0}), and Nonet plays only classic 9×9 Sudoku")]
    Variant(String),
    #[error("the {0} is damaged or cut short")]
    Damaged(&'static str),
    #[error("Nonet cannot read {0}; export the puzzle as 81 digits")]
    Unsupported(&'static str),
    #[error("this is longer than the limit of 20 MB")]
    TooLong,
}

fn ragged(rows: &[(usize, usize)]) -> String {
    let clauses = rows.iter().map(|(row, cells)| format!("row {row} has {cells} cells"));
    Vec::from_iter(clauses).join(", and ")
}

impl ReadErrorKind {
    /// A part that can be [`Self::Damaged`]. The others are the names of formats.
    pub const LINK: &str = "link";
    /// The progress in an OpenSudoku file, which can be [`Self::Damaged`].
    pub const SAVED_GAME: &str = "saved game";
    /// The eliminations in a HoDoKu line, which can be [`Self::Damaged`].
    pub const DELETED_CANDIDATES: &str = "list of deleted candidates";
    /// An [`Self::Unsupported`] form of Simon Tatham's game ids.
    pub const SOLO_SEED: &str = "Solo's random seeds";
    /// An [`Self::Unsupported`] form of sudoku.coach's links.
    pub const COACH_STATE: &str = "sudoku.coach's state codes";

    pub(super) fn with_draft(self, draft: Grid) -> ReadError {
        ReadError { draft: Some(draft.into()), ..self.into() }
    }
}

impl From<ReadErrorKind> for ReadError {
    fn from(cause: ReadErrorKind) -> Self {
        Self { cause, line: 0, draft: None }
    }
}

impl From<LinkError> for ReadError {
    fn from(_: LinkError) -> Self {
        ReadErrorKind::Damaged(ReadErrorKind::LINK).into()
    }
}
