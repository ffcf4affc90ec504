//! What every page shares. [`provide_contexts`] makes each once, and pages take them with `use_…`.

mod coach;
mod games;
mod language;
mod problem;

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_play::{LoadError, Settings};
use nonet_text::t;

pub use coach::{Coach, use_coach};
pub use games::{Games, use_games};
pub use language::{PageLanguage, chosen_language, start_language};
pub use problem::{PageProblem, use_problem};

use crate::controls::{PlayHandle, apply_theme};
use crate::platform::persistence::Persistence;
use crate::platform::web_storage::DEVICE;
use crate::workers::{Engine, WorkerRecovery};

pub fn provide_contexts() {
    let recovery = WorkerRecovery::default();
    provide_context(recovery);
    let engine = Engine::new();
    let play = PlayHandle::new(Settings::load(DEVICE), engine);
    Effect::new(move || apply_theme(play.settings.get().theme));
    Effect::watch(move || play.settings.get(), |settings, _, _| settings.save(DEVICE), false);

    provide_context(PageLanguage::new());
    provide_context(engine);
    provide_context(play);
    let (games, problem) = (Games::new(play), PageProblem::default());
    provide_context(games);
    provide_context(problem);
    provide_context(Coach::new(games, engine));
    let forget_problems = move || {
        problem.clear();
        games
            .loader()
            .problem()
            .update(|error| error.take_if(|e| matches!(e, LoadError::Engine(_))));
    };
    recovery.on_recovery(forget_problems);
    let language = expect_context::<PageLanguage>().current;
    Effect::watch(move || language.track(), move |_, _, _| forget_problems(), false);
    ask_to_keep_games(play);
}

/// Once there is a move to lose. It asks only once on a device, because Firefox shows a prompt.
fn ask_to_keep_games(play: PlayHandle) {
    const KEY: &str = "nonet.asked-to-keep";
    let has_moves = play.watch(|state| !state.game.is_untouched());
    Effect::new(move || {
        if has_moves.get() && DEVICE.get(KEY).is_none() {
            DEVICE.set(KEY, "true");
            spawn_local(async move {
                if Persistence::request().await == Persistence::ForAWeek {
                    play.edit(|state| state.notify(t!(persistence_notice)));
                }
            });
        }
    });
}

pub fn use_engine() -> Engine {
    expect_context()
}
