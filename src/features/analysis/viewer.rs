use leptos::prelude::*;
use nonet_grid::Cell;
use nonet_play::{Command, Gesture, Scene, Selection};

use crate::board::{Board, BoardReader, SpokenAnswer, key_command};

/// A board that takes no digits. Arrow keys move over it, for screen readers.
#[component]
pub fn BoardViewer(
    #[prop(into)] scene: Signal<Scene>,
    /// Hears a tap, Enter or Space on a cell.
    #[prop(optional)]
    on_press: Option<Callback<Cell>>,
    /// Drawn over the cells.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let selection = RwSignal::new(Selection::default());
    let scene = Memo::new(move |_| Scene { cursor: selection.get().cursor, ..scene.get() });
    let press = move || {
        if let Some(on_press) = on_press {
            on_press.run(selection.get().cursor);
        }
    };
    let on_gesture = move |gesture: Gesture| {
        if !matches!(gesture, Gesture::Drag(_)) {
            selection.write().only(gesture.cell());
        }
        if matches!(gesture, Gesture::Tap { .. } | Gesture::DoubleTap(_)) {
            press();
        }
    };
    let reader = BoardReader::new(scene);
    let on_key = move |event: web_sys::KeyboardEvent| {
        match key_command(&event) {
            Some(command) if reader.answers(command) => {}
            _ if matches!(&*event.key(), "Enter" | " ") => press(),
            Some(Command::Go { direction, .. }) => selection.write().go(direction, false),
            _ => return,
        }
        event.prevent_default();
    };
    view! {
        <div class="stage" class:still=on_press.is_none() on:keydown=on_key>
            <div class="frame">
                <Board scene on_gesture />
                {children.map(|children| children())}
            </div>
            <SpokenAnswer reader />
        </div>
    }
}
