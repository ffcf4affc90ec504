use leptos::prelude::*;
use nonet_layout::Cell;
use nonet_play::{Command, Gesture, Scene, Selection};

use crate::board::{Board, BoardReader, SpokenAnswer, key_command};
use crate::controls::ZoomToggle;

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
    let scene = Memo::new(move |_| {
        let (scene, cursor) = (scene.get(), selection.get().cursor);
        Scene { cursor: scene.size().cell_at(cursor.index()).unwrap_or_default(), ..scene }
    });
    let (size, is_zoomed) = (Memo::new(move |_| scene.read().size()), RwSignal::new(false));
    let is_big = move || size.get().is_big();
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
        if event_target::<web_sys::Element>(&event).tag_name() == "BUTTON" {
            return;
        }
        match key_command(&event, size.get()) {
            Some(command) if reader.answers(command) => {}
            _ if matches!(&*event.key(), "Enter" | " ") => press(),
            Some(Command::Go { direction, .. }) => {
                let size = size.get();
                selection.write().go(size, direction, false)
            }
            _ => return,
        }
        event.prevent_default();
    };
    view! {
        <div class="stage" class:still=on_press.is_none() on:keydown=on_key>
            <div class="frame">
                <Board scene on_gesture is_zoomed=move || is_big() && is_zoomed.get() />
                {children.map(|children| children())}
            </div>
            <Show when=is_big>
                <div class="floating-zoom">
                    <ZoomToggle is_zoomed />
                </div>
            </Show>
            <SpokenAnswer reader />
        </div>
    }
}
