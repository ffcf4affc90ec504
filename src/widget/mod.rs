//! The widget: one game, for other people's pages.

mod appearance;
mod game;
mod header;
mod host;
mod opening;
mod options;
mod reporting;
mod requests;

use leptos::html::Main;
use leptos::prelude::*;
use nonet_grid::query_value;
use nonet_play::Settings;
use nonet_text::{Describe, Language, t};

use crate::controls::{
    Actions, HintPanel, Keypad, Messages, PlayBoard, PlayHandle, RulesPanel, Sums,
    keep_focus_on_board, use_play,
};
use crate::platform::language;
use crate::ui::guard_double_taps;
use crate::workers::Engine;
pub use appearance::Appearance;
use game::WidgetGame;
use header::Header;
pub use options::{Options, Parts, PuzzleSource};

/// Call it before the widget is made. A `lang` that Nonet lacks counts for nothing, because hosts put
/// that attribute on all sorts of elements.
pub async fn start_widget_language() {
    let asked = query_value(&own_query(), "lang").and_then(|tag| Language::matching(&tag));
    let wanted = asked.unwrap_or_else(language::of_browser);
    language::download(wanted).await.inspect(|catalogue| language::activate(wanted, catalogue));
}

#[component]
pub fn Widget() -> impl IntoView {
    let engine = Engine::new();
    let play = PlayHandle::new(Settings::default(), engine);
    provide_context(play);
    guard_double_taps();
    let game @ WidgetGame { problem, .. } = WidgetGame::new(play, engine);
    let options = Options::parse(&own_query());
    let starts_with_rules = options.as_ref().is_ok_and(|options| !options.source.is_classic());
    let has_rules = play.watch(|state| Some(!state.game.puzzle().definition.is_classic()));
    let style_fault = RwSignal::new(None);
    let parts = options.as_ref().map(|options| options.parts).unwrap_or_default();
    match &options {
        Ok(options) => _ = options.appearance.apply(options.theme, options.accent()),
        Err(error) => problem.set(Some(t!(widget_bad_option, reason = error.describe()))),
    }
    requests::serve(game, options.ok(), style_fault);

    let root = NodeRef::<Main>::new();
    root.on_load(|root| host::report_height(&root));
    let is_solved = play.watch(|state| state.game.is_solved());
    let is_playing = play.watch(|state| !state.game.is_solved());
    view! {
        <main
            class="widget"
            aria-label=t!(widget_label)
            class:solved=is_solved
            class:with-rules=move || has_rules.get().unwrap_or(starts_with_rules)
            node_ref=root
        >
            <Header game parts />
            <div class="stage">
                <div class="frame">
                    <PlayBoard />
                    <ShowLet some=move || problem.get().or(style_fault.get()) let:text>
                        <p class="cover" role="alert">
                            {text}
                        </p>
                    </ShowLet>
                </div>
            </div>
            <div class="panel" on:mousedown=keep_focus_on_board>
                <Show when=move || is_playing.get()>
                    <Actions />
                    <RulesPanel />
                    <HintPanel />
                    <Keypad />
                    <Sums />
                </Show>
                <Show when=move || is_solved.get()>
                    <Solved game />
                </Show>
            </div>
            <Messages />
        </main>
    }
}

#[component]
fn Solved(game: WidgetGame) -> impl IntoView {
    let play = use_play();
    let play_again = move |_| {
        game.play_again();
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
