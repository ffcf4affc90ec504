use leptos::prelude::*;
use nonet_game::Millis;
use nonet_game::general::Game;
use nonet_layout::{Cell, CellSet};
use nonet_play::format::duration;
use nonet_play::{Scene, Shade};
use nonet_text::t;

use crate::features::analysis::BoardViewer;
use crate::platform::events::every;
use crate::ui::form::Button;
use crate::ui::{Icon, icons};

const FRAME_MS: u32 = 350;

/// The game, move by move. At its end, the slow cells are shaded.
#[component]
pub fn Replay(
    game: StoredValue<Game>,
    start: usize,
    slow_cells: Vec<(Cell, Millis, u8)>,
) -> impl IntoView {
    let (total, frame, is_playing) =
        (game.read_value().frame_count(), RwSignal::new(start), RwSignal::new(false));
    let then = Signal::derive(move || game.read_value().after(frame.get()));
    let scene = move || {
        let then = then.get();
        let mut scene = Scene::of_game(&then, false);
        scene.change(then.wrong_digits(), |view| view.wrong = true);
        if frame.get() < total {
            scene.change(then.last_move_cells(), |view| view.selected = true);
        } else {
            for &(cell, _, share) in &slow_cells {
                scene.change(CellSet::of(cell), |view| view.shade = Some(Shade::Time(share)));
            }
        }
        scene
    };
    every(FRAME_MS, move || {
        if is_playing.get_untracked() {
            frame.update(|frame| *frame = total.min(*frame + 1));
            is_playing.set(frame.get_untracked() < total);
        }
    });
    let go_to = move |wanted: usize| {
        is_playing.set(false);
        frame.set(wanted.min(total));
    };
    let toggle = move |_| {
        if frame.get() == total {
            frame.set(0);
        }
        is_playing.update(|is_playing| *is_playing ^= true);
    };
    let place = move || {
        t!(replay_place, number = frame.get(), total, time = duration(then.read().elapsed(0)))
    };
    view! {
        <BoardViewer scene=Signal::derive(scene) />
        <div class="panel replay" role="group" aria-label=t!(replay)>
            <input
                type="range"
                aria-label=t!(replay_scrubber)
                aria-valuetext=place
                max=total
                prop:value=frame
                on:input:target=move |event| go_to(event.target().value_as_number() as usize)
            />
            <div class="replay-buttons">
                <button class="outline" on:click=toggle>
                    <Icon icon=move || if is_playing.get() { icons::PAUSE } else { icons::PLAY } />
                    {move || if is_playing.get() { t!(pause) } else { t!(replay) }}
                </button>
                <span>{place}</span>
                <Button
                    class="outline square"
                    label=t!(replay_previous)
                    idle=move || frame.get() == 0
                    on_press=move |()| go_to(frame.get().saturating_sub(1))
                >
                    <Icon icon=icons::BACK />
                </Button>
                <Button
                    class="outline square"
                    label=t!(replay_next)
                    idle=move || frame.get() == total
                    on_press=move |()| go_to(frame.get() + 1)
                >
                    <Icon icon=icons::FORWARD />
                </Button>
            </div>
        </div>
    }
}
