use nonet_game::Puzzle;
use nonet_grid::SharedPosition;
use nonet_grid::text::{Reader, Reading, Readings};
use nonet_solver::check_reading;
use nonet_text::Describe;
use serde::{Deserialize, Serialize};

use crate::engine::Open;

/// A long list is sent this many items at a time.
const PAGE: usize = 30;
/// A text is read this many bytes at a time. One that takes more than a few reports its progress.
const CHUNK: usize = 1 << 14;
const QUIET_CHUNKS: usize = 4;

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
    pub position: Option<SharedPosition>,
    /// Whether the error is in the text, and not in the puzzle that it holds.
    pub is_misread: bool,
    /// The error is a sentence for the player.
    pub puzzle: Result<Puzzle, String>,
}

impl Contents {
    /// A text that could not be read at all is shown like one whose only puzzle is faulty.
    pub fn of_error(reason: String) -> Self {
        Self { total: 1, items: vec![Item::misread(reason, 0, None)] }
    }
}

impl Item {
    fn of(reading: Reading) -> Self {
        match check_reading(reading) {
            Ok(entry) => Self {
                position: Some(entry.position()),
                puzzle: Open { givens: entry.snapshot.givens }.run().map_err(|why| why.describe()),
                title: entry.title,
                line: entry.line,
                is_misread: false,
            },
            Err(error) => Self::misread(
                error.cause.describe(),
                error.line,
                error.draft.map(|grid| (*grid).into()),
            ),
        }
    }

    fn misread(reason: String, line: u64, position: Option<SharedPosition>) -> Self {
        Self { title: None, line, position, is_misread: true, puzzle: Err(reason) }
    }
}

/// The puzzles of the text last read. They are solved only as they are asked for.
#[derive(Default)]
pub struct LastText(Readings);

impl LastText {
    /// `progress` hears the percentage read.
    pub fn read(&mut self, file: &[u8], progress: &dyn Fn(usize)) {
        // Wasm memory never shrinks, so the old text makes room for the new.
        *self = Self::default();
        let (mut reader, chunks, mut reported) =
            (Reader::default(), file.len().div_ceil(CHUNK), None);
        for (index, chunk) in file.chunks(CHUNK).enumerate() {
            let percent = 100 * index / chunks;
            if chunks > QUIET_CHUNKS && reported.replace(percent) != Some(percent) {
                progress(percent);
            }
            reader.feed(chunk);
        }
        self.0 = reader.into_readings();
        // Pasted text often has a message around its puzzles.
        self.0.drop_strays();
    }

    pub fn contents_from(&self, from: usize) -> Contents {
        Contents {
            total: self.0.len(),
            items: self.0.iter_from(from).take(PAGE).map(Item::of).collect(),
        }
    }
}
