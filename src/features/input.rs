//! The text or file that the player last brought, and the puzzles found in it.

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_text::Describe;
use nonet_workers::documents::{Contents, Item, ReadMore};
use web_sys::Blob;

use super::editor::Draft;
use crate::context::{Games, PageProblem, use_games, use_problem};
use crate::platform::file::blob_of;
use crate::route::{Route, navigate};
use crate::workers::{Documents, WorkerError};

/// A longer text would make its field sluggish, so it is read but not shown.
const LONGEST_SHOWN: usize = 50_000;

#[derive(Clone, Copy)]
pub struct PuzzleInput {
    games: Games,
    problem: PageProblem,
    documents: Documents,
    pub text: RwSignal<String>,
    pub contents: RwSignal<Contents>,
    /// The item that the draft was made from.
    pub chosen: RwSignal<Option<Item>>,
    pub draft: RwSignal<Draft>,
    /// Counts readings, so that a slow one cannot replace a later one.
    latest_reading: StoredValue<u32>,
}

/// What happens once a text has been read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WhenRead {
    Stay,
    /// A lone proper puzzle goes onto the board, and anything else is shown on the Open page.
    Play,
}

impl PuzzleInput {
    pub fn new() -> Self {
        Self {
            games: use_games(),
            problem: use_problem(),
            documents: Documents::new(),
            text: RwSignal::default(),
            contents: RwSignal::default(),
            chosen: RwSignal::default(),
            draft: RwSignal::default(),
            latest_reading: StoredValue::default(),
        }
    }

    pub fn has_read_anything(self) -> bool {
        self.latest_reading.get_value() > 0
    }

    /// Forgets what was brought, and any reading still under way.
    pub fn clear(self) {
        *self.latest_reading.write_value() += 1;
        self.text.set(String::new());
        self.contents.set(Contents::default());
        self.choose(None);
    }

    pub fn read_text(self, text: String, when_read: WhenRead) {
        self.read_file(blob_of(&text.as_str().into(), "text/plain"), when_read);
        if text.len() <= LONGEST_SHOWN {
            self.text.set(text);
        }
    }

    pub fn read_file(self, file: Blob, when_read: WhenRead) {
        self.text.set(String::new());
        *self.latest_reading.write_value() += 1;
        let reading = self.latest_reading.get_value();
        spawn_local(async move {
            let contents = self.documents.read(&file).await.unwrap_or_else(as_contents);
            if reading != self.latest_reading.get_value() {
                return;
            }
            let lone = contents.items.first().filter(|_| contents.total == 1).cloned();
            self.contents.set(contents);
            self.choose(lone.clone());
            match (when_read, lone) {
                (WhenRead::Stay, _) => {}
                (
                    WhenRead::Play,
                    Some(Item { snapshot: Some(snapshot), puzzle: Ok(puzzle), .. }),
                ) => self.games.play_from(puzzle, snapshot, None),
                (WhenRead::Play, _) => navigate(Route::OPEN),
            }
        });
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

    pub fn choose(self, item: Option<Item>) {
        let snapshot = item.as_ref().and_then(|item| item.snapshot.as_ref());
        self.draft
            .set(snapshot.map(|read| Draft::new(read.givens, read.digits)).unwrap_or_default());
        self.chosen.set(item);
    }
}

/// A text that could not be read at all is shown like one whose only puzzle is faulty.
fn as_contents(error: WorkerError) -> Contents {
    let item = Item {
        title: None,
        line: 0,
        snapshot: None,
        is_misread: true,
        puzzle: Err(error.describe()),
    };
    Contents { total: 1, items: vec![item] }
}

#[component]
pub fn PuzzleTextField(label: String, input: PuzzleInput) -> impl IntoView {
    view! {
        <label class="field">
            <span>{label}</span>
            <textarea
                spellcheck="false"
                autocapitalize="off"
                wrap="off"
                prop:value=input.text
                on:input:target=move |event| input.read_text(event.target().value(), WhenRead::Stay)
            />
        </label>
    }
}
