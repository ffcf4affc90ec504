//! A grid to correct, for puzzles that were scanned, pasted or typed, or are being set.

use leptos::prelude::*;
use nonet_game::general::Puzzle;
use nonet_layout::Digit;
use nonet_play::{Command, Draft, DraftTool, Pen, Scene, TwoFigures};
use nonet_text::{Describe, t};
use nonet_workers::engine::Open;

use crate::board::{Board, BoardReader, SpokenAnswer, key_command};
use crate::context::use_engine;
use crate::controls::ZoomToggle;
use crate::platform::events::{is_for_a_field, on_page_key};
use crate::platform::runtime::now;
use crate::ui::form::{Button, Toggle};
use crate::ui::{Icon, icons};

/// The puzzle solved, or a sentence on why it cannot be. After a change, it holds the earlier
/// answer until the new one comes.
pub fn solve(puzzle: Memo<nonet_layout::Puzzle>) -> LocalResource<Result<Puzzle, String>> {
    let engine = use_engine();
    LocalResource::new(move || {
        let puzzle = puzzle.get();
        async move { engine.quick.run(Open(puzzle)).await.map_err(|error| error.describe()) }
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
    /// Draws regions and clues, while it has a tool for them.
    #[prop(optional)]
    pen: RwSignal<Pen>,
    /// More controls, beside Erase.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let (size, is_zoomed) = (Memo::new(move |_| scene.read().size()), RwSignal::new(false));
    let (tool, is_big) = (Memo::new(move |_| pen.read().tool()), move || size.get().is_big());
    let (reader, figures) = (BoardReader::new(scene), StoredValue::new(TwoFigures::default()));
    let has_just_changed = StoredValue::new(false);
    let edit = move |change: &mut dyn FnMut(&mut Draft)| {
        let before = draft.read_untracked().grid().clone();
        draft.update(change);
        has_just_changed.set_value(*draft.read_untracked().grid() != before);
        if has_just_changed.get_value() {
            on_edit.inspect(|on_edit| on_edit.run(()));
            reader.say_cursor();
        }
    };
    let write = move |digit| {
        // This may read the draft, so it is asked before the draft is locked.
        let as_entry = adds_entries.get_untracked() == Some(true);
        edit(&mut |draft| draft.write(digit, as_entry))
    };
    // Says whether the command means anything here.
    let send = move |command| {
        // It derives from the draft, so it cannot be read while that is locked.
        let size = size.get_untracked();
        let mut is_for_pen = false;
        edit(&mut |draft| is_for_pen = pen.write().handle(draft, command));
        match command {
            _ if is_for_pen => {}
            Command::Type(digit, _) => write(Some(digit)),
            Command::Erase | Command::Zero(None) => write(None),
            Command::Board(gesture) => draft.write().selection.only(gesture.cell()),
            Command::Go { direction, .. } => draft.write().selection.go(size, direction, false),
            _ => return false,
        }
        true
    };
    // A text field has an undo of its own.
    on_page_key(move |event| {
        let command = key_command(event, size.get_untracked()).filter(|_| !is_for_a_field(event));
        if let Some(command @ (Command::Undo | Command::Redo)) = command {
            event.prevent_default();
            edit(&mut if command == Command::Undo { Draft::undo } else { Draft::redo });
        }
    });
    let on_key = move |event| {
        let Some(command) = key_command(&event, size.get()) else { return };
        let joined = figures
            .write_value()
            .join(command, size.get(), now())
            .filter(|_| !tool.get().takes_numbers());
        if joined.is_some() {
            // The first figure was taken for a 1, to write or to ask about.
            if has_just_changed.get_value() {
                draft.update(Draft::undo);
            }
            reader.forget_last_command();
        }
        has_just_changed.set_value(false);
        let command = joined.unwrap_or(command);
        if reader.answers(command) || send(command) {
            event.prevent_default();
        }
    };
    let faces = move || match tool.get().takes_numbers() {
        true => Vec::from_iter((1..=9).chain([0])),
        false => Vec::from_iter(1..=size.get().highest()),
    };
    let key = move |face: u8| {
        let command =
            Digit::new(face).map_or(Command::Zero(None), |digit| Command::Type(digit, None));
        view! {
            <button class="outline" on:click=move |_| _ = send(command)>
                {face}
            </button>
        }
    };
    let role = move |(label, is_entry): (String, bool)| {
        let selected = move || draft.read().selected_is_entry();
        view! {
            <Toggle
                disabled=move || selected().is_none()
                pressed=move || selected() == Some(is_entry)
                on_press=move |()| edit(&mut |draft| draft.set_entry(is_entry))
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
                    touch_drags=move || tool.get() != DraftTool::Digits
                    is_zoomed=move || is_big() && is_zoomed.get()
                    on_gesture=move |gesture| _ = send(Command::Board(gesture))
                />
            </div>
            <SpokenAnswer reader />
        </div>
        <div class="fixes" role="group" aria-label=t!(editor_group)>
            <div class="digits" data-count=move || faces().len()>
                <For each=faces key=|&face| face children=key />
            </div>
            <div class="segments">
                {children.map(|children| children())} {adds_entries.map(|_| roles.map(role))}
                <Show when=is_big>
                    <ZoomToggle is_zoomed />
                </Show> <button on:click=move |_| _ = send(Command::Erase)>
                    <Icon icon=icons::ERASE />
                    {t!(erase)}
                </button>
                <Button
                    class="square"
                    label=t!(undo)
                    idle=move || !draft.read().can_undo()
                    on_press=move |()| edit(&mut Draft::undo)
                >
                    <Icon icon=icons::UNDO />
                </Button>
                <Button
                    class="square"
                    label=t!(redo)
                    idle=move || !draft.read().can_redo()
                    on_press=move |()| edit(&mut Draft::redo)
                >
                    <Icon icon=icons::REDO />
                </Button>
            </div>
        </div>
    }
}
