//! Sends whatever is pasted or dropped, on any page, to the part of Nonet that can use it.

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_game::save::backup::is_backup;
use wasm_bindgen::JsCast;
use web_sys::{Blob, ClipboardEvent, DataTransfer, DragEvent, Element, Event};

use crate::features::analysis::AnalysedPuzzle;
use crate::features::input::{PuzzleInput, WhenRead};
use crate::features::sharing::{Sharing, SharingDialog};
use crate::pages::{OpenInput, ScanSession};
use crate::platform::events::listen;
use crate::platform::file::{first_file, text_of};
use crate::route::{Route, navigate};

/// Enough of a file's start to tell a backup by.
const BACKUP_START: i32 = 40;

#[derive(Clone, Copy)]
struct Receivers {
    open: OpenInput,
    analysed: AnalysedPuzzle,
    scans: ScanSession,
    dialog: SharingDialog,
}

pub fn accept_drops_and_pastes() {
    let receivers = Receivers {
        open: expect_context(),
        analysed: expect_context(),
        scans: expect_context(),
        dialog: expect_context(),
    };
    listen(&window(), "dragover", move |event| receivers.receive(event, None));
    listen(&window(), "drop", move |event| {
        receivers.receive(event, event.unchecked_ref::<DragEvent>().data_transfer())
    });
    listen(&window(), "paste", move |event| {
        receivers.receive(event, event.unchecked_ref::<ClipboardEvent>().clipboard_data())
    });
}

impl Receivers {
    fn receive(self, event: &Event, data: Option<DataTransfer>) {
        let file = data.as_ref().and_then(|data| first_file(data));
        let text =
            data.and_then(|data| data.get_data("text/plain").ok()).filter(|text| !text.is_empty());
        if is_for_a_field(event) && (text.is_some() || file.is_none()) {
            return;
        }
        // Left alone, a dropped file would replace the app.
        event.prevent_default();
        // Cells copied from a spreadsheet come as text and as a picture, and the text is what is meant.
        // A copied file comes with its name as text, and the file is what is meant.
        match (text, file) {
            (Some(text), file) if file.is_none() || text.contains('\t') => {
                self.dialog.close();
                let (input, when_read) = self.input();
                input.read_text(text, when_read);
            }
            (_, Some(file)) => {
                self.dialog.close();
                spawn_local(self.receive_file(file));
            }
            (_, None) => {}
        }
    }

    async fn receive_file(self, file: Blob) {
        // A picture in a format that the system does not know has no type.
        if file.type_().starts_with("image/")
            || file.type_().is_empty() && Route::current() == Route::Scan
        {
            navigate(Route::SCAN);
            self.scans.read(file.into(), None);
        } else if is_backup(&text_of(&file, Some(BACKUP_START)).await.unwrap_or_default()) {
            self.dialog.open(Sharing::Backup(Some(file)));
        } else {
            let (input, when_read) = self.input();
            input.read_file(file, when_read);
        }
    }

    fn input(self) -> (PuzzleInput, WhenRead) {
        if AnalysedPuzzle::is_on_screen() {
            (self.analysed.input, WhenRead::Stay)
        } else {
            (self.open.0, WhenRead::Play)
        }
    }
}

fn is_for_a_field(event: &Event) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| target.matches("textarea, input:read-write") == Ok(true))
}
