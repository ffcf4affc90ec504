//! Sends whatever is pasted or dropped, on any page, to the part of Nonet that can use it.

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_game::save::backup::is_backup;
use wasm_bindgen::JsCast;
use web_sys::{Blob, ClipboardEvent, DataTransfer, DragEvent, Event};

use crate::features::analysis::AnalysedPuzzle;
use crate::features::input::{Arrival, FileReceiver, PuzzleInput};
use crate::features::sharing::{Sharing, SharingDialog};
use crate::pages::{OpenInput, ScanSession};
use crate::platform::events::{is_for_a_field, listen};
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
    provide_context(FileReceiver(UnsyncCallback::new(move |(file, arrival)| {
        spawn_local(receivers.receive_file(file, arrival))
    })));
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
                let (input, arrival) = self.input(Arrival::ToPlay);
                input.read_text(text, arrival);
            }
            (_, Some(file)) => {
                self.dialog.close();
                spawn_local(self.receive_file(file, Arrival::ToPlay));
            }
            (_, None) => {}
        }
    }

    async fn receive_file(self, file: Blob, arrival: Arrival) {
        // A picture in a format that the system does not know has no type.
        if file.type_().starts_with("image/")
            || file.type_().is_empty() && Route::current() == Route::Scan
        {
            navigate(Route::SCAN);
            self.scans.read(file.into(), None);
        } else if is_backup(&text_of(&file, Some(BACKUP_START)).await.unwrap_or_default()) {
            self.dialog.open(Sharing::Backup(Some(file)));
        } else {
            let (input, arrival) = self.input(arrival);
            input.read_file(file, arrival);
        }
    }

    fn input(self, arrival: Arrival) -> (PuzzleInput, Arrival) {
        if AnalysedPuzzle::is_on_screen() {
            (self.analysed.input, Arrival::Chosen)
        } else {
            (self.open.0, arrival)
        }
    }
}
