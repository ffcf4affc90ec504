//! Takes text and files out of Nonet, and says how that went.

use std::rc::Rc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_layout::Puzzle;
use nonet_text::{Describe, t};
use nonet_workers::documents::{DrawBoard, WriteLinks};

use crate::platform::file::{self, LocalFile, ShareError, ShareSheet};
use crate::platform::persistence::is_installed_on_ios;
use crate::workers::{Documents, NamedFile};

#[derive(Clone, Copy)]
pub struct Exporter {
    status: RwSignal<String>,
    documents: Documents,
    /// The browser reads a file after its download has started.
    last_saved: StoredValue<Option<NamedFile>, LocalStorage>,
    /// That file is waiting for a tap to open the share sheet.
    needs_tap: RwSignal<bool>,
}

impl Exporter {
    pub fn new() -> Self {
        Self {
            status: RwSignal::default(),
            documents: Documents::new(),
            last_saved: StoredValue::new_local(None),
            needs_tap: RwSignal::default(),
        }
    }

    pub fn say(self, text: String) {
        self.status.try_set(text);
        self.needs_tap.try_set(false);
    }

    pub fn copy(self, text: String) {
        self.say(String::new());
        spawn_local(async move {
            self.say(match file::copy(&text).await {
                true => t!(copied),
                false => t!(copy_refused),
            });
        });
    }

    pub fn save(self, file: impl Into<Rc<LocalFile>>, name: &str) {
        self.save_saying(file, name, t!(saved_as, name));
    }

    /// `saved` is said once the file has been handed over.
    pub fn save_saying(self, file: impl Into<Rc<LocalFile>>, name: &str, saved: String) {
        let (file, name) = (file.into(), name.to_owned());
        self.last_saved.try_set_value(Some(NamedFile { file: file.clone(), name: name.clone() }));
        // In an app on the Home Screen, a download may do nothing, and gives no sign of that.
        let Some(sheet) = ShareSheet::get().filter(|_| is_installed_on_ios()) else {
            file.download_as(&name);
            return self.say(saved);
        };
        spawn_local(async move {
            let outcome = sheet.send_file(&file, &name).await;
            self.say(match outcome {
                Ok(()) => saved,
                Err(ShareError::NeedsTap) => t!(file_ready, name),
                Err(ShareError::Cancelled | ShareError::Failed) => t!(file_not_saved, name),
            });
            self.needs_tap.try_set(outcome.is_err());
        });
    }

    /// If it cannot be drawn, the status says why.
    pub async fn picture(self, job: DrawBoard) -> Option<NamedFile> {
        self.documents.draw(job).await.map_err(|error| self.say(error.describe())).ok()
    }

    /// The puzzle's links in SudokuPad and in f-puzzles. If they cannot be made, the status says why.
    pub async fn links(self, puzzle: Puzzle) -> Option<(String, String)> {
        self.documents
            .run(WriteLinks(puzzle))
            .await
            .map_err(|error| self.say(error.describe()))
            .ok()?
    }

    pub fn save_picture(self, job: DrawBoard) {
        spawn_local(async move {
            if let Some(NamedFile { file, name }) = self.picture(job).await {
                self.save(file, &name);
            }
        });
    }
}

#[component]
pub fn ExportStatus(exporter: Exporter) -> impl IntoView {
    let save = move |_| {
        if let Some(NamedFile { file, name }) = exporter.last_saved.get_value() {
            exporter.save(file, &name);
        }
    };
    view! {
        <p class="said" role="status">
            {exporter.status}
        </p>
        <Show when=move || exporter.needs_tap.get()>
            <button class="primary" on:click=save>
                {t!(file_save)}
            </button>
        </Show>
    }
}

/// Text to copy, which a tap selects.
#[component]
pub fn CopyableText(label: String, text: Signal<String>) -> impl IntoView {
    let is_drawn_grid = move || text.read().contains("+\n|");
    view! {
        <textarea
            readonly
            aria-label=label
            wrap=move || is_drawn_grid().then_some("off")
            prop:value=text
            on:focus:target=|event| event.target().select()
        />
    }
}
