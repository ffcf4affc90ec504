use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_text::t;

use crate::controls::use_play;
use crate::features::photo::{CellOutline, Focus, GamePhotos, GridPhoto, PhotoView};

/// The photo that the game came from, with the selected cell outlined.
#[component]
pub fn YourPhoto() -> impl IntoView {
    let photos = expect_context::<GamePhotos>();
    let selected = use_play().watch(|state| state.selection.cells.single());
    // It is held here so that discarding it can be undone while the dialog is open.
    let opened_with = StoredValue::new_local(untrack(|| photos.of_open_game()));
    let is_discarded = Memo::new(move |_| photos.of_open_game().is_none());
    let toggle =
        move |_| spawn_local(photos.keep(opened_with.get_value().filter(|_| is_discarded.get())));
    let picture = move |photo: GridPhoto| {
        let mesh = photo.placing.mesh.clone();
        view! {
            <PhotoView photo focus=Focus::Grid label=t!(photo_whole)>
                <CellOutline mesh cell=selected />
            </PhotoView>
        }
    };
    view! {
        <div class="kept-photo">
            {move || photos.of_open_game().map(picture)} <p class="aside" role="status">
                {move || if is_discarded.get() { t!(photo_discarded) } else { t!(photo_kept) }}
            </p>
            <button
                class="outline"
                data-stage=move || is_discarded.get().to_string()
                on:click=toggle
            >
                {move || if is_discarded.get() { t!(undo) } else { t!(photo_discard) }}
            </button>
        </div>
    }
}
