//! Reads puzzles from text as people save and paste it. `docs/formats.md` lists the formats.
//!
//! ```
//! use nonet_grid::text;
//!
//! let pasted = format!("Puzzle 7\n{}", "1........\n".repeat(8));
//! let fault = text::read(pasted.as_bytes()).remove(0).unwrap_err();
//! assert_eq!(fault.to_string(), "the grid has 8 rows, and needs 9");
//! ```

mod block;
mod error;
mod hodoku;
mod lines;
mod links;
mod one_line;
mod opensudoku;
mod pencil;
mod rows;
mod simple_sudoku;
mod sorter;
mod spreadsheet;
mod tatham;
mod tidy;
mod write;

use crate::Snapshot;
pub use error::{ReadError, ReadErrorKind};
pub use lines::Lines;
use sorter::Sorter;
pub use write::{boxed, pencil_marks};

/// The most that one line, or one XML document, may hold. It is the page's limit for a whole text.
pub const BYTE_LIMIT: usize = 20_000_000;

/// A puzzle as it was found. Whether it obeys the rules is not checked here.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The puzzle, with any progress that the text held.
    pub snapshot: Snapshot,
    /// The heading above it, or the comment beside it.
    pub title: Option<String>,
    /// Where it starts, counted from 1.
    pub line: u64,
}

/// A puzzle from a text, or something that was meant for one.
pub type Reading = Result<Entry, ReadError>;

/// What one format makes of its text; the reader adds the place.
type Outcome = Result<Snapshot, ReadError>;

/// Reads a text of any length piece by piece, in bounded memory.
#[derive(Default)]
pub struct Reader {
    lines: Lines,
    sorter: Sorter,
}

impl Reader {
    /// Takes the next bytes of the text. They may end anywhere, even within a character.
    pub fn feed(&mut self, bytes: &[u8]) {
        self.lines.feed(bytes, &mut |line| self.sorter.line(line));
    }

    /// What is complete so far. A puzzle on one line is complete at once; a grid waits for what
    /// follows it, which may be a player's progress.
    pub fn take(&mut self) -> impl Iterator<Item = Reading> {
        self.sorter.ready.drain(..)
    }

    /// The rest, at the end of the text.
    pub fn finish(mut self) -> Vec<Reading> {
        self.lines.finish(&mut |line| self.sorter.line(line));
        self.sorter.finish()
    }
}

/// Every puzzle and near miss in a text, in order. There is always at least one or the other.
pub fn read(bytes: &[u8]) -> Vec<Reading> {
    let mut reader = Reader::default();
    reader.feed(bytes);
    reader.finish()
}

/// The former name of [`ReadError`].
#[deprecated(note = "renamed to `ReadError`")]
pub type Fault = ReadError;

/// The former name of [`ReadErrorKind`].
#[deprecated(note = "renamed to `ReadErrorKind`")]
pub type Cause = ReadErrorKind;
