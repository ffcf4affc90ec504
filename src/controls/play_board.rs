use leptos::prelude::*;
use nonet_play::{Command, PlayState};
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent, MouseEvent};

use super::{PlayHandle, use_play};
use crate::board::{Board, key_command};
use crate::platform::events::on_page_key;

/// The game's board, once a game is open. It also takes the keyboard, wherever the focus is.
#[component]
pub fn PlayBoard(#[prop(into, optional)] ignores_keys: Signal<bool>) -> impl IntoView {
    let play = use_play();
    let (is_open, scene) = (play.watch(|_| true), play.watch(PlayState::scene));
    let touch_drags = play.watch(|state| state.multi_select);
    let aims_taps = play.watch(|state| state.tools.aim.is_some());
    let (is_big, has_shapes) =
        (play.watch(|state| state.size().is_big()), play.watch(PlayState::shows_shapes));
    on_page_key(move |event| {
        if is_open.get_untracked() && !ignores_keys.get_untracked() {
            on_key(play, event);
        }
    });

    view! {
        <Show when=move || is_open.get()>
            <Board
                scene
                board_ref=play.board
                touch_drags
                aims_taps
                is_zoomed=move || is_big.get() && play.is_zoomed.get()
                class:shapes=has_shapes
                takes_right_click=move || play.settings.get().show_tools
                on_gesture=move |gesture| play.send(Command::Board(gesture))
            />
        </Show>
    }
}

fn on_key(play: PlayHandle, event: &KeyboardEvent) {
    let Some(command) = key_command(event, play.read(PlayState::size).unwrap_or_default()) else {
        return;
    };
    let belongs_to_target = match command {
        Command::Activate | Command::NextMode => is_within(event, "button, a"),
        Command::Go { .. } => is_within(event, ".scrolls"),
        _ => false,
    };
    if belongs_to_target {
        return;
    }
    event.prevent_default();
    // Other keys act once while they are held, or a digit would flicker in and out.
    let repeats = matches!(
        command,
        Command::Go { .. } | Command::Walk { .. } | Command::Undo | Command::Redo
    );
    if repeats || !event.repeat() {
        play.send(command);
    }
    if matches!(command, Command::Go { .. }) {
        play.focus_board();
    }
}

/// Stops a clicked button from taking the focus, so that Space and Enter still go to the board.
pub fn keep_focus_on_board(event: MouseEvent) {
    if is_within(&event, "button") {
        event.prevent_default();
    }
}

fn is_within(event: &web_sys::Event, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
}
