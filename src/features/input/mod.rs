//! The text or file that the player last brought, the puzzles found in it, and the grid made from it.

mod views;

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_layout::Puzzle;
use nonet_play::{Draft, DraftGrid};
use nonet_text::Describe;
use nonet_workers::documents::{Item, ReadAll, ReadMore, TextContents};
use web_sys::Blob;

use crate::context::{Games, PageProblem, use_games, use_problem};
use crate::features::print_list;
use crate::platform::file::blob_of;
use crate::route::{Route, navigate, push_address};
use crate::ui::{stored_signal, stored_signal_by};
use crate::workers::{Documents, WorkerError};
pub use views::{PuzzleTextField, ReadWarning, ReadingProgress};

/// A longer text would make its field sluggish, so it is read but not shown.
const LONGEST_SHOWN: usize = 50_000;

#[derive(Clone, Copy)]
pub struct PuzzleInput {
    games: Games,
    problem: PageProblem,
    documents: Documents,
    purpose: Purpose,
    text: RwSignal<String>,
    /// Why the text gave no grid at all.
    error: RwSignal<Option<String>>,
    pub contents: RwSignal<TextContents>,
    /// Whether the text's puzzles are shown to choose from, in place of the grid.
    pub is_listing: RwSignal<bool>,
    pub draft: RwSignal<Draft>,
    /// Counts readings, so that a slow one cannot replace a later one.
    latest_reading: StoredValue<u32>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Open,
    /// Of a list, only the first puzzle is taken; of a game in progress, only the givens.
    Analyse,
}

/// How a text came.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrival {
    /// It is being typed in the field.
    Typed,
    /// It was brought to this page.
    Chosen,
    /// It was brought to any page. A lone proper puzzle goes onto the board, and anything else to Open.
    ToPlay,
}

/// Sends a file to the part of Nonet that can use it. The app puts it in context.
#[derive(Clone, Copy)]
pub struct FileReceiver(pub UnsyncCallback<(Blob, Arrival)>);

impl PuzzleInput {
    pub fn new(purpose: Purpose) -> Self {
        let key = if purpose == Purpose::Open { "nonet.open" } else { "nonet.solve" };
        let input = Self {
            games: use_games(),
            problem: use_problem(),
            documents: Documents::new(),
            purpose,
            text: stored_signal(format!("{key}-text")),
            error: stored_signal(format!("{key}-error")),
            contents: RwSignal::default(),
            is_listing: stored_signal(format!("{key}-listing")),
            draft: stored_signal_by(format!("{key}-draft"), |draft: &Draft| {
                (draft.grid().clone(), draft.is_preview())
            }),
            latest_reading: StoredValue::default(),
        };
        // A list is not stored, but it can be read again.
        if std::mem::take(&mut *input.is_listing.write()) {
            input.read_text(input.text.get_untracked(), Arrival::Typed);
        }
        input
    }

    /// Why the grid may not be what was meant. While there is one, it is the only verdict.
    pub fn warning(self) -> Option<String> {
        self.error.get().or_else(|| self.draft.read().warning().map(str::to_owned))
    }

    /// Takes the grid as it stands.
    pub fn confirm(self) {
        self.edit(Draft::confirm);
    }

    /// For when the person turns from the text to the grid.
    pub fn dismiss_error(self) {
        self.error.set(None);
    }

    /// Changes the grid by hand.
    pub fn edit(self, change: impl FnOnce(&mut Draft)) {
        self.dismiss_error();
        self.draft.update(change);
    }

    /// Puts a puzzle in place of what was brought. Undo brings the grid back.
    pub fn set(self, puzzle: Puzzle) {
        *self.latest_reading.write_value() += 1;
        self.text.set(String::new());
        self.contents.set(TextContents::default());
        self.dismiss_error();
        self.draft.write().replace(DraftGrid::read(puzzle.into()));
    }

    pub fn read_text(self, text: String, arrival: Arrival) {
        let is_blank = text.trim().is_empty();
        self.read(blob_of(&text.as_str().into(), "text/plain"), arrival, is_blank);
        self.text.set(if text.len() <= LONGEST_SHOWN { text } else { String::new() });
    }

    pub fn read_file(self, file: Blob, arrival: Arrival) {
        self.text.set(String::new());
        self.read(file, arrival, false);
    }

    /// Reads the text again if something is said of it, as when the language changes.
    pub fn reword(self) {
        let text = self.text.get_untracked();
        if !text.is_empty() && untrack(|| self.is_listing.get() || self.warning().is_some()) {
            self.read_text(text, Arrival::Typed);
        }
    }

    /// Adds the next page of a long list.
    pub fn read_more(self) {
        let place =
            move || (self.latest_reading.get_value(), self.contents.read_untracked().items.len());
        let asked @ (_, from) = place();
        spawn_local(async move {
            match self.documents.run(ReadMore { from }).await {
                _ if place() != asked => {}
                Ok(more) => self.contents.write().items.extend(more.items),
                Err(error) => self.problem.report(error),
            }
        });
    }

    /// Takes the whole list to the Print page.
    pub fn print_all(self) {
        spawn_local(async move {
            match self.documents.run(ReadAll).await {
                Ok(puzzles) => print_list::print(puzzles),
                Err(error) => self.problem.report(error),
            }
        });
    }

    /// Puts an item on the grid, or says why it gives none.
    pub fn choose(self, item: Option<&Item>, arrival: Arrival) {
        let error = item.and_then(|item| item.puzzle.clone().err().filter(|_| item.is_misread));
        let grid = item.and_then(|item| item.position.clone()).map(|position| {
            match (error.clone(), self.purpose) {
                (Some(warning), _) => DraftGrid::near_miss(position.puzzle.grid(), warning),
                (None, Purpose::Analyse) => DraftGrid::read(position.puzzle.into()),
                (None, Purpose::Open) => DraftGrid::read(position),
            }
        });
        self.error.set(error.filter(|_| grid.is_none()));
        self.is_listing.set(false);
        let mut draft = self.draft.write();
        let is_new = grid.is_some() && !(arrival == Arrival::Typed && draft.is_preview());
        // The address names the analysed puzzle, so Back can return to it.
        if is_new && self.purpose == Purpose::Analyse && !draft.is_blank() {
            push_address();
        }
        match (arrival, grid) {
            (Arrival::Typed, grid) => draft.preview(grid),
            (_, Some(grid)) => draft.replace(grid),
            (_, None) => {}
        }
    }

    fn read(self, file: Blob, arrival: Arrival, is_blank: bool) {
        *self.latest_reading.write_value() += 1;
        let reading = self.latest_reading.get_value();
        // Only a long text reports progress. A short one is left to end, which costs less.
        if self.documents.progress.get_untracked().is_some() {
            self.documents.cancel();
        }
        spawn_local(async move {
            let read = if is_blank {
                Ok(TextContents::default())
            } else {
                self.documents.read(&file).await
            };
            match read {
                _ if reading != self.latest_reading.get_value() => {}
                Ok(contents) => self.show(contents, arrival),
                Err(WorkerError::Cancelled) => {}
                Err(error) => self.show(TextContents::of_error(error.describe()), arrival),
            }
        });
    }

    fn show(self, contents: TextContents, arrival: Arrival) {
        let is_list = contents.total > 1 && self.purpose == Purpose::Open;
        let first = contents.items.first().filter(|_| !is_list).cloned();
        self.choose(first.as_ref(), arrival);
        self.is_listing.set(is_list);
        self.contents.set(contents);
        match first {
            _ if arrival != Arrival::ToPlay => {}
            Some(Item { position: Some(position), puzzle: Ok(puzzle), .. }) => {
                self.games.play_from(puzzle, position)
            }
            _ => navigate(Route::OPEN),
        }
    }
}
