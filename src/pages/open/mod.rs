//! `#/open`: a puzzle from text, a file or the keyboard, to correct and then to play.

mod list;
mod single;

use leptos::prelude::*;
use nonet_text::t;

use crate::features::input::{Arrival, FileReceiver, Purpose, PuzzleInput, PuzzleTextField};
use crate::layout::{Page, PageTitle};
use crate::ui::form::FilePicker;
use list::PuzzleList;
use single::SinglePuzzle;

/// What has been brought to this page. It is in context, and outlasts the page.
#[derive(Clone, Copy)]
pub struct OpenInput(pub PuzzleInput);

impl OpenInput {
    pub fn new() -> Self {
        Self(PuzzleInput::new(Purpose::Open))
    }
}

#[component]
pub fn OpenPage() -> impl IntoView {
    let OpenInput(input) = expect_context();
    let FileReceiver(receive) = expect_context();
    view! {
        <Page class="open">
            <div class="source">
                <PageTitle text=t!(open_title) />
                <PuzzleTextField label=t!(open_field) input />
                <FilePicker
                    label=t!(open_file)
                    on_pick=move |file| receive.run((file, Arrival::Chosen))
                />
                <p class="aside">{t!(open_other_ways)}</p>
            </div>
            <div class="found">
                <Show
                    when=move || input.is_listing.get()
                    fallback=move || view! { <SinglePuzzle input /> }
                >
                    <PuzzleList input />
                </Show>
            </div>
        </Page>
    }
}
