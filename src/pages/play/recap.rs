use leptos::prelude::*;
use nonet_game::Millis;
use nonet_game::general::HintTaken;
use nonet_logic::Technique;
use nonet_play::PlayState;
use nonet_play::format::duration;
use nonet_text::{Describe, figure, t};
use nonet_workers::engine::Report;

use crate::controls::use_play;
use crate::route::Route;
use crate::ui::mark_overflow;

/// What a finished puzzle needed, and where the player took hints.
#[component]
pub fn Recap(report: Signal<Option<Report>>) -> impl IntoView {
    let hints = use_play().watch(|state| Vec::from_iter(state.game.hints_taken()));
    let size = use_play().watch(PlayState::size);
    let hint = move |(at, HintTaken { cell, technique }): (Millis, HintTaken)| {
        let cell = (size.get(), cell);
        let text = match technique {
            Some(technique) => {
                t!(recap_hint, technique = technique.describe(), cell, time = duration(at))
            }
            None => t!(recap_mistake, cell, time = duration(at)),
        };
        view! { <li>{text}</li> }
    };
    view! {
        <div class="recap scrolls" role="group" aria-label=t!(recap) tabindex="0" use:mark_overflow>
            <div>
                <Show when=move || !hints.read().is_empty()>
                    <h3>{t!(recap_hints)}</h3>
                    <ol>{move || hints.get().into_iter().map(hint).collect_view()}</ol>
                </Show>
                <div>
                    <ShowLet some=report let:report>
                        <Needed report />
                    </ShowLet>
                </div>
            </div>
        </div>
    }
}

#[component]
fn Needed(report: Report) -> impl IntoView {
    let item = |(technique, count): (Technique, usize)| {
        view! {
            <li>
                <a href=Route::lesson(technique)>{technique.describe()}</a>
                {(count > 1).then(|| format!(" ×{count}"))}
            </li>
        }
    };
    let heading = match report.rating {
        Some(rating) => t!(recap_needed, rating = figure(rating)),
        None => t!(recap_needed_unrated),
    };
    view! {
        <h3>{heading}</h3>
        <ul>{report.techniques.into_iter().map(item).collect_view()}</ul>
    }
}
