//! A grid to correct, for puzzles that were scanned, pasted or typed.

mod draft;

use leptos::prelude::*;
use nonet_game::Puzzle;
use nonet_grid::{Digit, Grid};
use nonet_play::{Command, Gesture, Scene};
use nonet_text::{Describe, t};
use nonet_workers::engine::Open;

use crate::board::{Board, BoardReader, SpokenAnswer, key_command};
use crate::context::use_engine;
use crate::ui::form::Toggle;
use crate::ui::{Icon, icons};
pub use draft::Draft;

/// The givens solved, or a sentence on why they cannot be. After a change, it holds the earlier
/// answer until the new one comes.
pub fn solve(givens: Memo<Grid>) -> LocalResource<Result<Puzzle, String>> {
    let engine = use_engine();
    LocalResource::new(move || {
        let givens = givens.get();
        async move { engine.quick.run(Open { givens }).await.map_err(|error| error.describe()) }
    })
}

#[component]
pub fn Editor(
    draft: RwSignal<Draft>,
    /// How to draw the draft.
    scene: Memo<Scene>,
    /// Whether a digit put in an empty cell is the player's entry, and not a given. Without it, the
    /// draft has only givens.
    #[prop(optional)]
    adds_entries: Option<Signal<bool>>,
) -> impl IntoView {
    let write = move |digit| draft.write().write(digit, adds_entries.get_untracked() == Some(true));
    let reader = BoardReader::new(scene);
    let on_key = move |event| {
        match key_command(&event) {
            Some(command) if reader.answers(command) => {}
            Some(Command::Undo) => draft.write().undo(),
            Some(Command::Type(digit, _)) => write(Some(digit)),
            Some(Command::Erase) => write(None),
            Some(Command::Go { direction, .. }) => draft.write().selection.go(direction, false),
            _ => return,
        }
        event.prevent_default();
    };
    let key = move |digit: Digit| {
        view! {
            <button class="outline" on:click=move |_| write(Some(digit))>
                {digit.to_char()}
            </button>
        }
    };
    let role = move |(label, is_entry): (String, bool)| {
        let selected = move || draft.read().selected_is_entry();
        view! {
            <Toggle
                disabled=move || selected().is_none()
                pressed=move || selected() == Some(is_entry)
                on_press=move |()| draft.write().set_entry(is_entry)
            >
                {label}
            </Toggle>
        }
    };
    let roles = [(t!(editor_given), false), (t!(editor_entry), true)];

    view! {
        <div class="stage" on:keydown=on_key>
            <div class="frame">
                <Board
                    scene
                    on_gesture=move |gesture: Gesture| draft.write().selection.only(gesture.cell())
                />
            </div>
            <SpokenAnswer reader />
        </div>
        <div class="fixes" role="group" aria-label=t!(editor_group)>
            <div class="digits">{Digit::all().map(key).collect_view()}</div>
            <div class="segments">
                {adds_entries.map(|_| roles.map(role))} <button on:click=move |_| write(None)>
                    <Icon icon=icons::ERASE />
                    {t!(erase)}
                </button>
            </div>
        </div>
    }
}
