use leptos::prelude::*;
use nonet_play::Draft;
use nonet_text::t;

use super::ScanSession;
use super::saved::SavedPhoto;
use crate::ui::TwoLines;

/// The scans that this tab has left for others, each with its corrections.
#[component]
pub fn EarlierScans() -> impl IntoView {
    let session = expect_context::<ScanSession>();
    let row = move |(index, (photo, draft)): (usize, &(SavedPhoto, Draft))| {
        let picture = StoredValue::new_local(photo.picture());
        let count = draft.givens().filled().len();
        let detail = match draft.is_corrected() {
            true => t!(scan_earlier_corrected, count),
            false => t!(scan_earlier_as_read, count),
        };
        view! {
            <button class="row" on:click=move |_| session.return_to(index)>
                <img class="thumbnail" src=picture.read_value().url.clone() alt="" />
                <TwoLines name=t!(scan_earlier) detail />
            </button>
        }
    };
    view! {
        <div class="earlier">
            {move || session.earlier.read().iter().enumerate().map(row).collect_view()}
        </div>
    }
}
