//! The widget: one game, for other people's pages.

mod game;
mod host;
mod options;

use leptos::html::Main;
use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_game::Game;
use nonet_play::Settings;
use nonet_text::{Describe, t};
use wasm_bindgen::JsValue;
use web_sys::MouseEvent;

use crate::controls::{
    Actions, HintPanel, Keypad, Messages, PlayBoard, PlayHandle, apply_theme, keep_focus_on_board,
    use_play,
};
use crate::route::{Route, site};
use crate::workers::Engine;
pub use options::{Options, Source};

#[component]
pub fn Widget() -> impl IntoView {
    let engine = Engine::new();
    let play = PlayHandle::new(Settings::default(), engine);
    provide_context(play);
    let position = play.watch(|state| Some(state.game.snapshot(false)));
    let (heading, problem) = (RwSignal::new(t!(sudoku)), RwSignal::new(None));
    match Options::parse(&own_query()) {
        Ok(options) => {
            apply_colours(&options);
            game::report_moves(play, position, &options);
            spawn_local(async move {
                match game::open(play, engine, options).await {
                    Ok(name) => heading.set(name),
                    Err(error) => problem.set(Some(error.to_string())),
                }
            });
        }
        Err(error) => problem.set(Some(t!(widget_bad_option, reason = error.describe()))),
    }

    let root = NodeRef::<Main>::new();
    root.on_load(|root| host::report_height(&root));
    let is_solved = play.watch(|state| state.game.is_solved());
    let is_playing = play.watch(|state| !state.game.is_solved());
    let link =
        move || site() + &position.read().as_ref().map_or(Route::PLAY.to_owned(), Route::play);
    view! {
        <main class="widget" aria-label=t!(widget_label) class:solved=is_solved node_ref=root>
            <header>
                <h1>{heading}</h1>
                <a class="quiet" href=link on:click=move |event| open_app(&event, &link())>
                    {t!(widget_open_app)}
                </a>
            </header>
            <div class="stage">
                <div class="frame">
                    <PlayBoard />
                    <ShowLet some=problem let:text>
                        <p class="cover" role="alert">
                            {text}
                        </p>
                    </ShowLet>
                </div>
            </div>
            <div class="panel" on:mousedown=keep_focus_on_board>
                <Show when=move || is_playing.get()>
                    <Actions />
                    <HintPanel />
                    <Keypad />
                </Show>
                <Show when=move || is_solved.get()>
                    <Solved />
                </Show>
            </div>
            <Messages />
        </main>
    }
}

#[component]
fn Solved() -> impl IntoView {
    let play = use_play();
    let play_again = move |_| {
        play.edit(|state| state.game = Game::new(*state.game.puzzle()));
        play.focus_board();
    };
    view! {
        <section class="done" role="status">
            <h2>{t!(solved)}</h2>
            <button class="outline" on:click=play_again>
                {t!(play_again)}
            </button>
        </section>
    }
}

/// The fragment, and then the query, because WordPress overwrites the fragment.
fn own_query() -> String {
    let [fragment, query] = [location().hash(), location().search()].map(Result::unwrap_or_default);
    format!("{}&{}", fragment.trim_start_matches('#'), query.trim_start_matches('?'))
}

fn apply_colours(options: &Options) {
    apply_theme(options.theme);
    if let Some((root, accent)) = document().document_element().zip(options.accent.as_ref()) {
        _ = root.set_attribute("style", &format!("--chosen: {accent}"));
    }
}

/// Opens a new tab. If a sandbox forbids that, the frame itself goes to the app.
fn open_app(event: &MouseEvent, address: &str) {
    if event.ctrl_key() || event.meta_key() || event.shift_key() {
        return;
    }
    event.prevent_default();
    match window().open_with_url_and_target(address, "_blank") {
        Ok(Some(tab)) => _ = tab.set_opener(&JsValue::NULL),
        _ => _ = location().assign(address),
    }
}
