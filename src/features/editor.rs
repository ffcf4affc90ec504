//! A grid to correct, for puzzles that were scanned, pasted or typed.

use leptos::prelude::*;
use nonet_game::Puzzle;
use nonet_grid::{Digit, Grid};
use nonet_play::{Command, Draft, Gesture, Scene};
use nonet_text::{Describe, t};
use nonet_workers::engine::Open;

use crate::board::{Board, BoardReader, SpokenAnswer, key_command};
use crate::context::use_engine;
use crate::platform::events::{is_for_a_field, on_page_key};
use crate::ui::form::{Button, Toggle};
use crate::ui::{Icon, icons};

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
    /// Hears of each change that the person makes here.
    #[prop(into, optional)]
    on_edit: Option<Callback<()>>,
) -> impl IntoView {
    let edit = move |change: &dyn Fn(&mut Draft)| {
        draft.update(change);
        on_edit.inspect(|on_edit| on_edit.run(()));
    };
    let write =
        move |digit| edit(&|draft| draft.write(digit, adds_entries.get_untracked() == Some(true)));
    // A text field has an undo of its own.
    on_page_key(move |event| {
        let command = key_command(event).filter(|_| !is_for_a_field(event));
        if let Some(command @ (Command::Undo | Command::Redo)) = command {
            event.prevent_default();
            edit(if command == Command::Undo { &Draft::undo } else { &Draft::redo });
        }
    });
    let reader = BoardReader::new(scene);
    let on_key = move |event| {
        match key_command(&event) {
            Some(command) if reader.answers(command) => {}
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
                on_press=move |()| edit(&|draft| draft.set_entry(is_entry))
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
                <Button
                    class="square"
                    label=t!(undo)
                    idle=move || !draft.read().can_undo()
                    on_press=move |()| edit(&Draft::undo)
                >
                    <Icon icon=icons::UNDO />
                </Button>
                <Button
                    class="square"
                    label=t!(redo)
                    idle=move || !draft.read().can_redo()
                    on_press=move |()| edit(&Draft::redo)
                >
                    <Icon icon=icons::REDO />
                </Button>
            </div>
        </div>
    }
}
