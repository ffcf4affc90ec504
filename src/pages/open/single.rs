use leptos::prelude::*;
use nonet_play::format::game_name;
use nonet_text::t;

use crate::context::use_games;
use crate::features::editor::{Editor, solve};
use crate::features::input::{PuzzleInput, ReadWarning};
use crate::route::{Route, navigate};

#[component]
pub fn SinglePuzzle(input: PuzzleInput) -> impl IntoView {
    let (games, draft) = (use_games(), input.draft);
    let puzzle = Memo::new(move |_| draft.read().puzzle());
    let (solved, is_blank) = (solve(puzzle), move || draft.read().is_blank());
    let is_trusted = move || input.warning().is_none();
    let outcome = move || match solved.get() {
        _ if is_blank() => t!(grid_is_empty),
        Some(Ok(puzzle)) => match puzzle.definition.drawn() {
            Some(drawn) => t!(hint_drawn, unknown = &drawn.unknown),
            None => t!(level_and_proper, level = game_name(&puzzle, None)),
        },
        Some(Err(reason)) => reason,
        None => String::new(),
    };
    // A grid that is still being typed is not yet at fault.
    let was_read_faulty =
        move || matches!(solved.get(), Some(Err(_))) && !is_blank() && !draft.read().is_corrected();
    let ready =
        move || solved.get()?.ok().filter(|own| own.definition == puzzle.get() && is_trusted());
    let play = move |_| {
        if let Some(puzzle) = ready() {
            games.play_from(puzzle, draft.read().position());
        }
    };
    let print = move |_| navigate(&Route::print(&draft.read().position()));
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
