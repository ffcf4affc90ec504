//! Reads and writes Sudoku of every size and rule. `docs/formats.md` lists the formats.
//!
//! A [`Reader`] finds an [`Entry`] for each puzzle in a text. [`Entry::solve`] refuses one that turns
//! out to have a rule that was not understood. [`read_to_play`] keeps such a puzzle, as a drawing.
//!
//! ```
//! let entry = nonet_formats::read(b"..3.\n2...\n...1\n.2..").remove(0)?;
//! assert_eq!(entry.puzzle.size().side(), 4);
//! assert_eq!(entry.puzzle.to_string(), "n4x4.b3a2f1a2b.end");
//! assert!(entry.to_fpuzzles().contains(r#""size":4"#));
//! # Ok::<(), nonet_formats::ReadError>(())
//! ```

#![warn(missing_docs)]

mod colour;
mod describe;
mod draft;
mod drawn;
mod entry;
mod error;
mod export;
mod fpuzzles;
mod json;
mod line;
mod links;
mod objects;
mod plain;
mod play;
mod prose;
mod reader;
mod solo;
mod sudoku;
mod sudokupad;

pub use entry::Entry;
pub use error::{ReadError, ReadErrorKind};
pub use export::{fpuzzles_link, sudokupad_link};
pub use line::symbols;
pub use play::read_to_play;
pub use reader::{Reader, Reading, read};
pub use sudoku::Sudoku;

/// The most characters that a link may unpack to, and the most bytes in one JSON object.
pub const JSON_LIMIT: usize = nonet_grid::text::internal::UNPACKED_LIMIT;

/// What one format makes of its text. The reader adds the place.
type Outcome<T = Entry> = Result<T, ReadErrorKind>;
