use leptos::prelude::*;
use nonet_grid::{Grid, Snapshot};
use nonet_play::format::level_name;
use nonet_text::t;

use crate::context::use_games;
use crate::features::editor::{Editor, solve};
use crate::features::input::PuzzleInput;
use crate::route::{Route, navigate};

#[component]
pub fn SinglePuzzle(input: PuzzleInput) -> impl IntoView {
    let (games, draft) = (use_games(), input.draft);
    let givens = Memo::new(move |_| draft.read().givens());
    let solved = solve(givens);
    let as_read = move || input.chosen.read().as_ref()?.snapshot.clone();
    // A misread puzzle may happen to be proper, so its error stays until the player changes the grid.
    let read_error = move || {
        let is_untouched = as_read().map_or(Grid::EMPTY, |read| read.givens) == givens.get();
        input.chosen.get()?.puzzle.err().filter(|_| is_untouched && input.contents.read().total > 0)
    };
    let outcome = move || match (read_error(), solved.get()) {
        (Some(reason), _) if as_read().is_some() => t!(open_correct_it, reason),
        (Some(reason), _) => reason,
        _ if givens.get() == Grid::EMPTY => t!(grid_is_empty),
        (_, Some(Ok(puzzle))) => t!(level_and_proper, level = level_name(puzzle.level)),
        (_, Some(Err(reason))) => reason,
        (_, None) => String::new(),
    };
    let ready = move || solved.get()?.ok().filter(|puzzle| puzzle.givens == givens.get());
    let play = move |_| {
        let Some(puzzle) = ready() else { return };
        // Notes that came with the text are kept, unless the digits have been changed.
        let digits = draft.read().digits;
        let unchanged =
            as_read().filter(|read| (read.givens, read.digits) == (puzzle.givens, digits));
        games.play_from(
            puzzle,
            unchanged.unwrap_or(Snapshot { digits, ..puzzle.givens.into() }),
            None,
        );
    };
    let print = move |_| navigate(&Route::with_puzzle(Route::PRINT, &givens.get()));
    let has_list = move || input.contents.read().total > 1;

    view! {
        <p class="outcome" class:faulty=move || read_error().is_some() role="status">
            {outcome}
        </p>
        <Editor
            draft
            scene=Memo::new(move |_| draft.read().scene(None))
            adds_entries=Signal::stored(false)
        />
        <div class="choices">
            <button class="outline" hidden=move || !has_list() on:click=move |_| input.choose(None)>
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
