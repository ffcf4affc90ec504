use leptos::html::P;
use leptos::prelude::*;
use nonet_text::t;

use super::{Arrival, PuzzleInput};
use crate::ui::{reveal, settle};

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
                on:input:target=move |event| input.read_text(event.target().value(), Arrival::Typed)
            />
        </label>
    }
}

/// Stands in place of any verdict on a grid that may have been misread. Give it only while there is a warning.
#[component]
pub fn ReadWarning(input: PuzzleInput) -> impl IntoView {
    let words = move || {
        let reason = input.warning()?;
        Some(if input.error.read().is_some() { reason } else { t!(open_correct_it, reason) })
    };
    // The field that was pasted into may be a screen further down.
    let paragraph = NodeRef::<P>::new();
    paragraph.on_load(move |paragraph| {
        if input.error.read_untracked().is_none() {
            reveal(&paragraph);
        }
    });
    view! {
        <div class="outcome faulty">
            <p role="alert" node_ref=paragraph>
                {words}
            </p>
            <button
                class="outline"
                hidden=move || input.draft.read().is_blank()
                on:click=move |_| input.confirm()
            >
                {t!(keep_grid)}
            </button>
        </div>
    }
}

/// Shown over any page while a long text is being read.
#[component]
pub fn ReadingProgress(input: PuzzleInput) -> impl IntoView {
    let percent = input.documents.progress;
    view! {
        <Show when=move || percent.get().is_some()>
            <aside class="reading" aria-label=t!(reading_text) use:settle>
                <label>{t!(reading_text)} <progress max="100" value=move || percent.get() /></label>
                <button class="outline" on:click=move |_| input.documents.cancel()>
                    {t!(cancel)}
                </button>
            </aside>
        </Show>
    }
}
