use crate::{Grid, LinkError};

/// Something that was meant for a puzzle, and is not one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
#[non_exhaustive]
pub struct ReadError {
    /// What is wrong.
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
    /// The text holds no puzzle at all.
    #[error("there is no puzzle in the input")]
    Nothing,
    /// In a list of puzzles, a line that is neither one nor a heading.
    #[error("this line is not a puzzle")]
    Stray,
    /// A line has this many cells, and not 81.
    #[error("a puzzle has 81 cells, and this has {0}")]
    Length(usize),
    /// A grid has this many rows, and not 9.
    #[error("the grid has {0} rows, and needs 9")]
    Rows(usize),
    /// Each row that is not nine cells long, with its length.
    #[error("{}; a row needs 9", ragged(.0))]
    Ragged(Vec<(usize, usize)>),
    /// A cell holds something that is not a digit or a mark for an empty cell.
    #[error("row {row}, column {column} has {found:?}, which is neither a digit nor an empty cell")]
    Character {
        /// The cell's row.
        row: usize,
        /// The cell's column.
        column: usize,
        /// What it holds.
        found: String,
    },
    /// A spreadsheet turned the puzzle into a number such as `5.3E+80`.
    #[error(
        "a spreadsheet rounded the puzzle to scientific notation, so its digits are lost; import the column as text"
    )]
    Rounded,
    /// The link only names a puzzle on this site's server.
    #[error("this is a short link: the puzzle is on {0}'s server, not in the link")]
    ShortLink(&'static str),
    /// A link has this many cells, and not 81.
    #[error("the link holds {0} cells, and a puzzle has 81; it may have been cut short")]
    CutLink(usize),
    /// The puzzle has this extra rule, or another size.
    #[error("this is a variant ({0}), and Nonet plays only classic 9×9 Sudoku")]
    Variant(String),
    /// This part of the text, or a file in this format, is damaged.
    #[error("the {0} is damaged or cut short")]
    Damaged(&'static str),
    /// The text is in this form, which Nonet knows but cannot read.
    #[error("Nonet cannot read {0}; export the puzzle as 81 digits")]
    Unsupported(&'static str),
    /// The text is over [`BYTE_LIMIT`](super::BYTE_LIMIT).
    #[error("this is longer than the limit of 20 MB")]
    TooLong,
    /// The file is a picture, a PDF or the like.
    #[error("this is not a text file; if it is a picture of a puzzle, scan it")]
    NotText,
    /// A grid of candidates has one solution only because of the candidates that it leaves out.
    #[error(
        "this has one solution only if its candidates are taken as clues, as in Sukaku; its digits alone have several"
    )]
    NeedsCandidates,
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
