use leptos::prelude::*;
use nonet_logic::Level;
use nonet_play::format::duration;
use nonet_text::{Describe, t};

use super::game::WidgetGame;
use super::opening::open_app;
use super::{Parts, PuzzleSource};
use crate::controls::use_play;
use crate::platform::events::every;
use crate::route::{Route, site};

const TICK_MS: u32 = 250;

#[component]
pub fn Header(game: WidgetGame, parts: Parts) -> impl IntoView {
    let link = move || site() + &game.link().as_ref().map_or(Route::PLAY.to_owned(), Route::play);
    let open = move |event| open_app(&event, &link());
    view! {
        <header>
            <h1>{game.heading}</h1>
            {parts.level_choice.then(|| view! { <LevelMenu game /> })}
            {parts.clock.then(|| view! { <Clock game /> })}
            {parts
                .open_link
                .then(|| {
                    view! {
                        <a class="quiet" href=link on:click=open>
                            {t!(widget_open_app)}
                        </a>
                    }
                })}
        </header>
    }
}

#[component]
fn Clock(game: WidgetGame) -> impl IntoView {
    let tick = Trigger::new();
    every(TICK_MS, move || tick.notify());
    let time = use_play().watch(move |state| {
        tick.track();
        duration(game.totals(state).elapsed)
    });
    view! {
        <span class="clock" role="timer">
            {time}
        </span>
    }
}

#[component]
fn LevelMenu(game: WidgetGame) -> impl IntoView {
    let source = move || game.options.get().map(|options| options.source);
    let choices = Memo::new(move |_| source().map(|own| own.by_level()).unwrap_or_default());
    let option = move |(level, own): (Level, PuzzleSource)| {
        view! {
            <option value=level.id() prop:selected=move || source().as_ref() == Some(&own)>
                {level.describe()}
            </option>
        }
    };
    let choose = move |event| {
        let chosen =
            choices.get().into_iter().find(|(level, _)| level.id() == event_target_value(&event));
        chosen.into_iter().for_each(|(_, source)| game.change_source(source));
    };
    view! {
        <select
            aria-label=t!(widget_level)
            hidden=move || choices.read().is_empty()
            on:change=choose
        >
            {move || choices.get().into_iter().map(option).collect_view()}
        </select>
    }
}
