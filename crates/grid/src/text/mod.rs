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
mod echo;
mod error;
mod hodoku;
mod indented;
mod line;
mod lines;
mod links;
mod notation;
mod one_line;
mod opensudoku;
mod pencil;
mod readings;
mod rows;
mod simple_sudoku;
mod sorter;
mod spreadsheet;
mod tatham;
mod tidy;
mod wrapped;
mod write;

use crate::{ColourMark, SharedPosition, Snapshot};
pub use error::{ReadError, ReadErrorKind};
use indented::IndentedArray;
pub use lines::Lines;
pub use readings::Readings;
use sorter::Sorter;
use wrapped::Rejoiner;
pub use write::{Form, boxed, pencil_marks};

/// What `nonet-formats` shares with this reader. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use super::links::packed::{UNPACKED_LIMIT, UnpackError, unpack};
    pub use super::tidy::tidy;
}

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
    /// The player's colours, if it came as one of Nonet's links.
    pub colours: Vec<ColourMark>,
    /// Something in its link, such as shaded cells, that may be an extra rule or only an ornament.
    pub possible_rule: Option<String>,
}

impl Entry {
    /// The puzzle with all of its progress.
    pub fn position(&self) -> SharedPosition {
        SharedPosition { snapshot: self.snapshot.clone(), colours: self.colours.clone() }
    }

    fn of(snapshot: Snapshot) -> Self {
        Self { snapshot, title: None, line: 0, colours: Vec::new(), possible_rule: None }
    }

    fn is_only_givens(&self) -> bool {
        !self.snapshot.has_progress() && self.colours.is_empty() && self.possible_rule.is_none()
    }
}

/// A puzzle from a text, or something that was meant for one.
pub type Reading = Result<Entry, ReadError>;

/// What one format makes of its text; the reader adds the place.
type Outcome = Result<Snapshot, ReadError>;

/// Reads a text of any length piece by piece, in bounded memory.
#[derive(Default)]
pub struct Reader {
    lines: Lines,
    array: IndentedArray,
    rejoiner: Rejoiner,
    sorter: Sorter,
}

impl Reader {
    /// Takes the next bytes of the text. They may end anywhere, even within a character.
    pub fn feed(&mut self, bytes: &[u8]) {
        let sort = &mut |line: Option<&str>, span| self.sorter.line(line, span);
        let rejoin = &mut |line: Option<&str>, span| self.rejoiner.line(line, span, sort);
        self.lines.feed(bytes, &mut |line| self.array.line(line, rejoin));
    }

    /// [`Self::feed`] for a text that the caller has split with [`Lines`].
    #[doc(hidden)]
    pub fn feed_line(&mut self, line: Option<&str>) {
        let sort = &mut |line: Option<&str>, span| self.sorter.line(line, span);
        self.array.line(line, &mut |line, span| self.rejoiner.line(line, span, sort));
    }

    /// Counts lines in which the caller has found a puzzle itself, and completes all before them.
    #[doc(hidden)]
    pub fn pass_over(&mut self, span: u64) {
        let sort = &mut |line: Option<&str>, span| self.sorter.line(line, span);
        self.array.finish(&mut |line, span| self.rejoiner.line(line, span, sort));
        self.rejoiner.finish(sort);
        self.sorter.pass_over(span);
    }

    /// What is complete so far. A puzzle on one line is complete at once; a grid waits for what
    /// follows it, which may be a player's progress.
    pub fn take(&mut self) -> impl Iterator<Item = Reading> {
        self.sorter.ready.drain()
    }

    /// The rest, at the end of the text.
    pub fn finish(self) -> Vec<Reading> {
        self.into_readings().drain().collect()
    }

    /// [`Self::finish`], in a sixth of the memory.
    pub fn into_readings(mut self) -> Readings {
        let sort = &mut |line: Option<&str>, span| self.sorter.line(line, span);
        let rejoin = &mut |line: Option<&str>, span| self.rejoiner.line(line, span, sort);
        self.lines.finish(&mut |line| self.array.line(line, rejoin));
        self.array.finish(rejoin);
        self.rejoiner.finish(sort);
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
