use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_grid::Snapshot;
use nonet_text::{Describe, t};

use crate::platform::file::{self, LocalFile};
use crate::workers::Documents;

const PNG_SIDE: u32 = 1152;
pub const PNG_NAME: &str = "nonet-sudoku.png";

/// Copies text and saves files for a dialog, and says how that went.
#[derive(Clone, Copy)]
pub struct Exporter {
    status: RwSignal<String>,
    documents: Documents,
    /// The browser reads a file after its download has started.
    last_saved: StoredValue<Option<LocalFile>, LocalStorage>,
}

impl Exporter {
    pub fn new() -> Self {
        Self {
            status: RwSignal::default(),
            documents: Documents::new(),
            last_saved: StoredValue::new_local(None),
        }
    }

    pub fn say(self, text: String) {
        self.status.try_set(text);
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

    pub fn save(self, file: LocalFile, name: &str) {
        file.download_as(name);
        self.last_saved.try_set_value(Some(file));
        self.say(t!(saved_as, name));
    }

    /// The board as SVG. If it cannot be drawn, the status says why.
    pub async fn picture(self, position: Snapshot) -> Option<LocalFile> {
        self.documents.draw(position).await.map_err(|error| self.say(error.describe())).ok()
    }

    pub fn save_svg(self, position: Snapshot) {
        spawn_local(async move {
            if let Some(svg) = self.picture(position).await {
                self.save(svg, "nonet-sudoku.svg");
            }
        });
    }

    pub fn save_png(self, position: Snapshot) {
        spawn_local(async move {
            let Some(svg) = self.picture(position).await else { return };
            match svg.to_png(PNG_SIDE).await {
                Ok(png) => self.save(png, PNG_NAME),
                Err(_) => self.say(t!(png_failed)),
            }
        });
    }
}

#[component]
pub fn ExportStatus(exporter: Exporter) -> impl IntoView {
    view! {
        <p class="said" role="status">
            {exporter.status}
        </p>
    }
}

/// Text to copy, which a tap selects.
#[component]
pub fn CopyableText(label: String, text: Signal<String>) -> impl IntoView {
    let is_drawn_grid = move || text.read().starts_with('+');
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
