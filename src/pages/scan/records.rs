//! This device's solve rate, and its kept corrections.

use std::rc::Rc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_play::Draft;
use nonet_text::{Describe, t};

use super::ScanSession;
use super::session::grid_of;
use crate::context::use_problem;
use crate::features::export::{ExportStatus, Exporter};
use crate::platform::file::LocalFile;
use crate::platform::scan_records::ScanCounts;
use crate::ui::form::DeleteButton;
use crate::workers::Photo;

#[component]
pub fn Records() -> impl IntoView {
    let (session, problem) = (expect_context::<ScanSession>(), use_problem());
    let (exporter, deleted) = (Exporter::new(), session.deleted_corrections);
    let export = move |_| {
        spawn_local(async move {
            match archive(session).await {
                Ok(archive) => exporter.save(archive, "nonet-corrections.tar"),
                Err(reason) => problem.show(reason),
            }
        });
    };
    let corrections = move || session.counts.get().corrections;
    let is_deleted = move || corrections() == 0 && deleted.read().is_some();
    let delete_or_undo = move |deletes: bool| {
        spawn_local(async move {
            let outcome = match deleted.get_untracked().filter(|_| !deletes) {
                Some(gone) => session.records().restore_corrections(&gone).await.map(|()| None),
                None => session.records().delete_corrections().await.map(Some),
            };
            match outcome {
                Ok(gone) => deleted.set(gone),
                Err(error) => problem.report(error),
            }
            session.recount().await;
        });
    };
    let rate = move || {
        let ScanCounts { pictures: total, solved: count, .. } = session.counts.get();
        let percent = (count * 100).checked_div(total)?;
        Some(t!(scan_rate, count, total, percent))
    };

    view! {
        <div class="records">
            <p>{rate}</p>
            <div hidden=move || {
                corrections() == 0 && !is_deleted()
            }>
                {move || t!(corrections_kept, count = corrections())}
                <button class="quiet" hidden=is_deleted on:click=export>
                    {t!(export)}
                </button> <DeleteButton is_deleted on_press=delete_or_undo />
            </div>
            <ExportStatus exporter />
        </div>
    }
}

/// The corrections as one file. The error is a sentence for the player.
async fn archive(session: ScanSession) -> Result<LocalFile, String> {
    let files = session.records().export().await.map_err(|error| error.describe())?;
    session.scanner.pack(files).await.map_err(|error| error.describe())
}

/// Appears once the player has changed the reading.
#[component]
pub fn KeepCorrection(photo: Rc<Photo>) -> impl IntoView {
    let (session, problem) = (expect_context::<ScanSession>(), use_problem());
    let as_read = label(&photo, &Draft::new(grid_of(&photo.scanned)));
    let (photo, kept) = (StoredValue::new_local(photo), RwSignal::new(String::new()));
    let current = Memo::new(move |_| label(&photo.read_value(), &session.draft.read()));
    let keep = move |_| {
        let (photo, label) = (photo.get_value(), current.get());
        spawn_local(async move {
            match session
                .records()
                .keep_correction(&photo.scanned.fingerprint, &label, &photo.whole.blob)
                .await
            {
                Ok(()) => _ = kept.try_set(label),
                Err(error) => problem.show(t!(correction_not_kept, reason = error.describe())),
            }
            session.recount().await;
        });
    };
    let text = move || match kept.get() == current.get() {
        true => t!(correction_kept),
        false => t!(correction_keep),
    };
    view! {
        <div class="records keep" hidden=move || *current.read() == as_read>
            <button class="quiet" on:click=keep>
                {text}
            </button>
        </div>
    }
}

/// The picture's line of `labels.tsv`, after its path.
fn label(photo: &Photo, draft: &Draft) -> String {
    let (reading, givens) = (&photo.scanned.reading, draft.givens());
    let kind = match (givens != draft.digits(), reading.has_handwriting) {
        (false, _) => "other",
        (true, true) => "handwritten",
        (true, false) => "screenshot",
    };
    let corners: Vec<_> =
        reading.corners.iter().flatten().flatten().map(|&at| (at as i32).to_string()).collect();
    format!("{kind}\t{givens}\t{}\t{}\tuser\t", draft.digits(), corners.join(","))
}
