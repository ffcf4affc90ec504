//! The dialogs that take puzzles and games out of Nonet. Any page can open them.

mod backup;
mod embed;
mod embed_style;
mod share;
mod snippet;

use leptos::prelude::*;
use nonet_layout::Snapshot;
use nonet_text::t;
use web_sys::Blob;

use crate::ui::Dialog;
use backup::Backup;
use embed::Embed;
use share::{Share, ShareResult};

#[derive(Clone)]
pub enum Sharing {
    Share(Box<Snapshot>),
    /// As `Share`, with links for other apps even if the puzzle is classic.
    ShareAsSetter(Box<Snapshot>),
    Embed(Box<Snapshot>),
    /// The lines that tell how a game went.
    Result(String),
    /// With a file to import, if one was dropped on the page.
    Backup(Option<Blob>),
}

/// Which of the dialogs is open. It is in context.
#[derive(Clone, Copy)]
pub struct SharingDialog(RwSignal<Option<Sharing>, LocalStorage>);

impl SharingDialog {
    pub fn new() -> Self {
        Self(RwSignal::new_local(None))
    }

    pub fn open(self, dialog: Sharing) {
        self.0.set(Some(dialog));
    }

    pub fn close(self) {
        self.0.set(None);
    }
}

#[component]
pub fn SharingDialogs() -> impl IntoView {
    let dialog = expect_context::<SharingDialog>();
    let on_close = Callback::new(move |()| dialog.close());
    move || {
        let (title, body) = match dialog.0.get()? {
            Sharing::Share(position) => {
                (t!(share), view! { <Share position=*position /> }.into_any())
            }
            Sharing::ShareAsSetter(position) => {
                (t!(share), view! { <Share position=*position for_setter=true /> }.into_any())
            }
            Sharing::Embed(position) => {
                (t!(embed), view! { <Embed position=*position /> }.into_any())
            }
            Sharing::Result(text) => (t!(share_result), view! { <ShareResult text /> }.into_any()),
            Sharing::Backup(dropped) => (t!(back_up), view! { <Backup dropped /> }.into_any()),
        };
        Some(view! {
            <Dialog title on_close>
                {body}
            </Dialog>
        })
    }
}
