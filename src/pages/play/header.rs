use leptos::prelude::*;
use nonet_play::Command;
use nonet_play::format::{duration, kind_name, level_name};
use nonet_text::t;

use super::dialogs::PlayDialog;
use crate::context::use_games;
use crate::controls::use_play;
use crate::features::photo::GamePhotos;
use crate::layout::Navigation;
use crate::platform::events::every;
use crate::ui::form::Button;
use crate::ui::{Icon, icons};

const TICK_MS: u32 = 250;

#[component]
pub fn Header(dialog: RwSignal<Option<PlayDialog>>) -> impl IntoView {
    let photos = expect_context::<GamePhotos>();
    let has_photo = Memo::new(move |_| photos.of_open_game().is_some());
    view! {
        <header>
            <Navigation />
            <Status />
            <Show when=move || has_photo.get()>
                <button
                    class="quiet square"
                    aria-label=t!(photo_whole)
                    on:click=move |_| dialog.set(Some(PlayDialog::Photo))
                >
                    <Icon icon=icons::PHOTO />
                </button>
            </Show>
            <button class="outline" on:click=move |_| dialog.set(Some(PlayDialog::NewGame))>
                {t!(new_game)}
            </button>
            <Button
                class="quiet square"
                label=t!(menu)
                on_press=move |()| dialog.set(Some(PlayDialog::Menu))
            >
                <Icon icon=icons::MENU />
            </Button>
        </header>
    }
}

/// The level, the clock and the pause button.
#[component]
fn Status() -> impl IntoView {
    let (play, status, tick) = (use_play(), use_games().status, Trigger::new());
    every(TICK_MS, move || tick.notify());
    let clock = play.watch(move |state| {
        tick.track();
        let is_shown = play.settings.get().show_clock || state.paused || state.game.is_solved();
        (is_shown && !status.get().is_elsewhere).then(|| duration(state.elapsed()))
    });
    let level = play.watch(|state| level_name(state.game.puzzle().level));
    let kind = play.watch(|state| {
        let puzzle = &state.game.puzzle().definition;
        (!puzzle.is_classic()).then(|| kind_name(puzzle))
    });
    let is_paused = play.watch(|state| state.paused);
    let can_pause = play.watch(move |state| !state.game.is_solved() && !status.get().is_elsewhere);

    view! {
        <div class="status">
            <p>
                <span class="level">
                    <Show when=move || status.get().daily.is_some()>
                        <Icon icon=icons::DAILY />
                        <span class="unseen">{t!(status_daily)} " "</span>
                    </Show>
                    <span class="kind">{kind}</span>
                    {level}
                </span>
                <span class="clock" role="timer">
                    {clock}
                </span>
            </p>
            <button
                class="quiet square"
                aria-label=t!(pause)
                aria-pressed=move || is_paused.get().to_string()
                disabled=move || !can_pause.get()
                on:click=move |_| play.send(Command::TogglePause)
            >
                <Icon icon=move || if is_paused.get() { icons::PLAY } else { icons::PAUSE } />
            </button>
        </div>
    }
}
