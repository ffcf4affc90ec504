use nonet_formats::{JSON_LIMIT, ReadError, ReadErrorKind, read_to_play};
use nonet_game::general::Puzzle;
use nonet_grid::text::{self, Reader, Reading, Readings};
use nonet_layout::{Details, Snapshot};
use nonet_logic::{Classic, Variant};
use nonet_print::{Order, OrderError};
use nonet_solver::check_reading;
use nonet_text::{Describe, t};
use serde::{Deserialize, Serialize};

use crate::JobError;
use crate::engine::Open;

/// A long list is sent this many items at a time.
const PAGE: usize = 30;
/// A text is read this many bytes at a time. One that takes more than a few reports its progress.
const CHUNK: usize = 1 << 14;
const QUIET_CHUNKS: usize = 4;

/// Part of what a text holds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TextContents {
    pub total: usize,
    pub items: Vec<Item>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Item {
    pub title: Option<String>,
    pub line: u64,
    /// What was read, or as much of it as could be.
    pub position: Option<Snapshot>,
    /// Whether the error is in the text, and not in the puzzle that it holds.
    pub is_misread: bool,
    /// The error is a sentence for the player.
    pub puzzle: Result<Puzzle, String>,
}

impl TextContents {
    /// A text that could not be read at all is shown like one whose only puzzle is faulty.
    pub fn of_error(reason: String) -> Self {
        Self { total: 1, items: vec![Item::misread(reason, 0, None)] }
    }
}

impl Item {
    fn of(reading: Reading) -> Self {
        match check_reading(reading) {
            Ok(entry) => Self {
                title: entry.title.clone(),
                line: entry.line,
                ..Self::of_position(entry.position().into())
            },
            Err(error) => Self::misread(
                error.cause.describe(),
                error.line,
                error.draft.map(|grid| nonet_layout::Puzzle::from(*grid).into()),
            ),
        }
    }

    fn of_any_rules(reading: &VariantReading) -> Self {
        match reading {
            Ok(position) => {
                let title =
                    Some(position.puzzle.details().title.clone()).filter(|title| !title.is_empty());
                Self { title, ..Self::of_position(position.clone()) }
            }
            Err(error) => Self::misread(error.cause.describe(), error.line, None),
        }
    }

    fn of_position(position: Snapshot) -> Self {
        let puzzle = open(&position.puzzle).map_err(|why| why.describe());
        Self { title: None, line: 0, position: Some(position), is_misread: false, puzzle }
    }

    fn misread(reason: String, line: u64, position: Option<Snapshot>) -> Self {
        Self { title: None, line, position, is_misread: true, puzzle: Err(reason) }
    }
}

/// The puzzle solved and graded.
pub fn open(puzzle: &nonet_layout::Puzzle) -> Result<Puzzle, JobError> {
    let job = Open(puzzle.clone());
    if puzzle.is_classic() { job.run::<Classic>() } else { job.run::<Variant>() }
}

/// The puzzles of the text last read. They are solved only as they are asked for.
#[derive(Default)]
pub struct LastText {
    classic: Readings,
    /// These stand in place of the classic ones, if the text has puzzles of another size or rule.
    variants: Option<Vec<VariantReading>>,
}

type VariantReading = Result<Snapshot, ReadError>;

/// The reader leaves out the progress in Nonet's own links, so they are matched with its puzzles here.
fn with_progress(
    readings: Vec<Result<nonet_layout::Puzzle, ReadError>>,
    file: &[u8],
) -> Vec<VariantReading> {
    let text = String::from_utf8_lossy(file);
    let queries = text.split_whitespace().filter_map(|word| Some(word.rsplit_once('?')?.1));
    let mut linked = Vec::from_iter(queries.filter_map(|query| Snapshot::from_query(query)?.ok()));
    let mut position = |puzzle: nonet_layout::Puzzle| {
        let index = linked.iter().position(|link| link.puzzle.is_same_as(&puzzle));
        index.map_or_else(|| puzzle.into(), |index| linked.remove(index))
    };
    readings.into_iter().map(|reading| reading.map(&mut position)).collect()
}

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
        self.classic = reader.into_readings();
        // Pasted text often has a message around its puzzles.
        self.classic.drop_strays();
        if file.len() <= JSON_LIMIT {
            let all = read_to_play(file);
            self.variants = all.iter().any(|one| self.adds(one)).then(|| with_progress(all, file));
        }
    }

    /// Whether this says more than the classic reader did. That one also keeps a player's progress.
    fn adds(&self, reading: &Result<nonet_layout::Puzzle, ReadError>) -> bool {
        use text::ReadErrorKind::{Nothing, Stray, Variant};
        let first = self.classic.iter_from(0).next();
        match (reading, first) {
            (Ok(puzzle), _) if !puzzle.is_classic() => true,
            (Ok(puzzle), Some(Ok(entry))) => {
                let Details { author, rules, .. } = puzzle.details();
                (!author.is_empty() || !rules.is_empty()) && !entry.position().has_progress()
            }
            (Err(ReadError { cause: ReadErrorKind::Classic(_), .. }), _) => false,
            (_, first) => first.is_none_or(|first| {
                first.is_err_and(|error| matches!(error.cause, Nothing | Stray | Variant(_)))
            }),
        }
    }

    /// The error is a sentence for the player.
    pub fn all_puzzles(&self) -> Result<Vec<nonet_layout::Puzzle>, String> {
        let total = self.variants.as_ref().map_or(self.classic.len(), Vec::len);
        if total > Order::MOST_PUZZLES {
            return Err(OrderError::Count(total).describe());
        }
        let titled = |entry: text::Entry| {
            let mut details = Details::default();
            details.title = entry.title.unwrap_or_default();
            nonet_layout::Puzzle::from(entry.snapshot.givens).with_details(details)
        };
        let classic =
            |reading| check_reading(reading).map(titled).map_err(|error| error.cause.describe());
        let variant = |reading: &VariantReading| {
            reading.clone().map(|own| own.puzzle).map_err(|error| error.cause.describe())
        };
        let readings = match &self.variants {
            Some(all) => Vec::from_iter(all.iter().map(variant)),
            None => Vec::from_iter(self.classic.iter_from(0).map(classic)),
        };
        let numbered = |(number, reading): (usize, Result<_, String>)| {
            reading.map_err(|reason| t!(order_improper, number, reason))
        };
        (1..).zip(readings).map(numbered).collect()
    }

    pub fn contents_from(&self, from: usize) -> TextContents {
        match &self.variants {
            Some(all) => TextContents {
                total: all.len(),
                items: all.iter().skip(from).take(PAGE).map(Item::of_any_rules).collect(),
            },
            None => TextContents {
                total: self.classic.len(),
                items: self.classic.iter_from(from).take(PAGE).map(Item::of).collect(),
            },
        }
    }
}
