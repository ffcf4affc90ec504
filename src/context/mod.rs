//! What every page shares. [`provide_contexts`] makes each once, and pages take them with `use_…`.

mod games;
mod problem;

use leptos::prelude::*;
use nonet_play::Settings;

pub use games::{Games, use_games};
pub use problem::{PageProblem, use_problem};

use crate::controls::{PlayHandle, apply_theme};
use crate::platform::web_storage::DEVICE;
use crate::workers::Engine;

pub fn provide_contexts() {
    let engine = Engine::new();
    let play = PlayHandle::new(Settings::load(DEVICE), engine);
    Effect::new(move || apply_theme(play.settings.get().theme));
    Effect::watch(move || play.settings.get(), |settings, _, _| settings.save(DEVICE), false);

    provide_context(engine);
    provide_context(play);
    provide_context(Games::new(play));
    provide_context(PageProblem::default());
}

pub fn use_engine() -> Engine {
    expect_context()
}
