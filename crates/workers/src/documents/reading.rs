use nonet_game::Puzzle;
use nonet_grid::text::{Entry, ReadError, ReadErrorKind, Reader, Reading};
use nonet_grid::{Grid, Snapshot};
use nonet_text::Describe;
use serde::{Deserialize, Serialize};

use crate::engine::Open;

/// A long list is sent this many items at a time.
const PAGE: usize = 30;

/// Part of what a text holds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Contents {
    pub total: usize,
    pub items: Vec<Item>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Item {
    pub title: Option<String>,
    pub line: u64,
    /// What was read, or as much of it as could be.
    pub snapshot: Option<Snapshot>,
    /// Whether the error is in the text, and not in the puzzle that it holds.
    pub is_misread: bool,
    /// The error is a sentence for the player.
    pub puzzle: Result<Puzzle, String>,
}

/// The puzzles of the text last read. They are solved only as they are asked for.
#[derive(Default)]
pub struct LastText(Vec<CompactReading>);

/// A text may hold hundreds of thousands of puzzles, and wasm memory never shrinks, so the usual
/// kind of reading is kept small.
enum CompactReading {
    Givens(Grid, Option<String>, u64),
    Progress(Box<Entry>),
    Error(ReadError),
}

impl LastText {
    pub fn read(file: &[u8]) -> Self {
        let (mut reader, mut readings) = (Reader::default(), Vec::new());
        for chunk in file.chunks(1 << 14) {
            reader.feed(chunk);
            readings.extend(reader.take().filter_map(CompactReading::of));
        }
        readings.extend(reader.finish().into_iter().filter_map(CompactReading::of));
        Self(readings)
    }

    pub fn contents_from(&self, from: usize) -> Contents {
        let items = self.0.iter().skip(from).take(PAGE).map(CompactReading::item).collect();
        Contents { total: self.0.len(), items }
    }
}

impl CompactReading {
    fn of(reading: Reading) -> Option<Self> {
        Some(match reading {
            Ok(entry) if entry.snapshot.has_progress() => Self::Progress(entry.into()),
            Ok(entry) => Self::Givens(entry.snapshot.givens, entry.title, entry.line),
            // Pasted text often has a message around its puzzles.
            Err(error) if error.cause == ReadErrorKind::Stray => return None,
            Err(error) => Self::Error(error),
        })
    }

    fn item(&self) -> Item {
        let read = |snapshot: Snapshot, title: &Option<String>, line| Item {
            title: title.clone(),
            line,
            is_misread: false,
            puzzle: Open { givens: snapshot.givens }.run().map_err(|error| error.describe()),
            snapshot: Some(snapshot),
        };
        match self {
            Self::Givens(givens, title, line) => read((*givens).into(), title, *line),
            Self::Progress(entry) => read(entry.snapshot.clone(), &entry.title, entry.line),
            Self::Error(error) => Item {
                title: None,
                line: error.line,
                is_misread: true,
                puzzle: Err(error.cause.describe()),
                snapshot: error.draft.as_deref().map(|&draft| draft.into()),
            },
        }
    }
}
