//! `#/open`: a puzzle from text, a file or the keyboard, to correct and then to play.

mod list;
mod single;

use leptos::prelude::*;
use nonet_grid::Grid;
use nonet_text::t;

use crate::features::editor::Draft;
use crate::features::input::{PuzzleInput, PuzzleTextField, WhenRead};
use crate::layout::{Page, PageTitle};
use crate::platform::web_storage::TAB;
use crate::ui::form::FilePicker;
use list::PuzzleList;
use single::SinglePuzzle;

const KEY: &str = "nonet.open";

/// The text, the givens and all the digits, as this tab stores them.
type SavedInput = (String, Grid, Grid);

/// What has been brought to this page. It is in context, and outlasts the page.
#[derive(Clone, Copy)]
pub struct OpenInput(pub PuzzleInput);

impl OpenInput {
    pub fn new() -> Self {
        Self(PuzzleInput::new())
    }
}

#[component]
pub fn OpenPage() -> impl IntoView {
    let OpenInput(input) = expect_context();
    survive_reloads(input);
    let is_listing = move || input.chosen.read().is_none() && input.contents.read().total > 1;
    view! {
        <Page class="open">
            <div class="source">
                <PageTitle text=t!(open_title) />
                <PuzzleTextField label=t!(open_field) input />
                <FilePicker
                    label=t!(open_file)
                    on_pick=move |file| input.read_file(file, WhenRead::Stay)
                />
                <p class="aside">{t!(open_other_ways)}</p>
            </div>
            <div class="found">
                <Show when=is_listing fallback=move || view! { <SinglePuzzle input /> }>
                    <PuzzleList input />
                </Show>
            </div>
        </Page>
    }
}

/// Brings back the text and the grid after a reload, and stores them while the page is open.
fn survive_reloads(input: PuzzleInput) {
    let is_unused =
        !input.has_read_anything() && input.draft.read_untracked().digits == Grid::EMPTY;
    match TAB.load::<SavedInput>(KEY).filter(|_| is_unused) {
        Some((text, _, Grid::EMPTY)) if !text.is_empty() => input.read_text(text, WhenRead::Stay),
        Some((text, givens, digits)) => {
            input.text.set(text);
            input.draft.set(Draft::new(givens, digits));
        }
        None => {}
    }
    Effect::new(move || {
        let draft = input.draft.read();
        let saved: SavedInput = (input.text.get(), draft.givens(), draft.digits);
        TAB.save(KEY, &saved);
    });
}
