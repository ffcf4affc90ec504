use leptos::prelude::*;
use nonet_grid::Grid;
use nonet_play::format::level_name;
use nonet_text::t;

use crate::context::use_games;
use crate::features::editor::{Editor, solve};
use crate::features::input::{PuzzleInput, ReadWarning};
use crate::route::{Route, navigate};

#[component]
pub fn SinglePuzzle(input: PuzzleInput) -> impl IntoView {
    let (games, draft) = (use_games(), input.draft);
    let givens = Memo::new(move |_| draft.read().givens());
    let solved = solve(givens);
    let is_trusted = move || input.warning().is_none();
    let outcome = move || match solved.get() {
        _ if givens.get() == Grid::EMPTY => t!(grid_is_empty),
        Some(Ok(puzzle)) => t!(level_and_proper, level = level_name(puzzle.level)),
        Some(Err(reason)) => reason,
        None => String::new(),
    };
    // A grid that is still being typed is not yet at fault.
    let was_read_faulty = move || {
        matches!(solved.get(), Some(Err(_)))
            && givens.get() != Grid::EMPTY
            && !draft.read().is_corrected()
    };
    let ready =
        move || solved.get()?.ok().filter(|puzzle| puzzle.givens == givens.get() && is_trusted());
    let play = move |_| {
        if let Some(puzzle) = ready() {
            games.play_from(puzzle, draft.read().position());
        }
    };
    let print = move |_| navigate(&Route::print(&draft.read().position().snapshot));
    let has_list = move || input.contents.read().total > 1;

    view! {
        <Show when=is_trusted fallback=move || view! { <ReadWarning input /> }>
            <p class="outcome" class:faulty=was_read_faulty role="status">
                {outcome}
            </p>
        </Show>
        <Editor
            draft
            scene=Memo::new(move |_| draft.read().scene(None))
            adds_entries=Signal::stored(false)
            on_edit=move |()| input.dismiss_error()
        />
        <div class="choices">
            <button
                class="outline"
                hidden=move || !has_list()
                on:click=move |_| input.is_listing.set(true)
            >
                {t!(open_back_to_list)}
            </button>
            <button class="outline" disabled=move || ready().is_none() on:click=print>
                {t!(print)}
            </button>
            <button class="primary" disabled=move || ready().is_none() on:click=play>
                {t!(play)}
            </button>
        </div>
    }
}
