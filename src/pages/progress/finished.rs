use leptos::prelude::*;
use nonet_play::format::{date, duration, game_name, help_taken};
use nonet_text::t;

use super::Finished;
use crate::features::games::Thumbnail;
use crate::route::Route;
use crate::ui::{Icon, TwoLines, icons};

/// Rows are drawn this many at a time.
const PAGE: usize = 30;

#[component]
pub fn FinishedGames(games: Vec<Finished>) -> impl IntoView {
    let (total, shown) = (games.len(), RwSignal::new(PAGE));
    view! {
        <p class="aside">{if total == 0 { t!(finished_none) } else { t!(finished_choose) }}</p>
        <ul class="games finished">
            <For
                each=move || Vec::from_iter(games.iter().take(shown.get()).cloned())
                key=|(id, _)| id.clone()
                let:game
            >
                <FinishedRow game />
            </For>
        </ul>
        <Show when=move || shown.get().lt(&total)>
            <button class="outline" on:click=move |_| *shown.write() += PAGE>
                {t!(show_more)}
            </button>
        </Show>
    }
}

/// A link to the game's review.
#[component]
pub fn FinishedRow(game: Finished) -> impl IntoView {
    let (id, game) = game;
    let (givens, when) =
        (game.puzzle.givens(), game.label.solved_on.map_or_else(|| t!(no_figure), date));
    let detail =
        t!(finished_detail, when, time = duration(game.elapsed), help = help_taken(game.help));
    view! {
        <li>
            <a class="row" href=Route::review(&id)>
                <Thumbnail givens entered=Default::default() />
                <TwoLines name=game_name(&game.puzzle, game.label.daily) detail />
                <Icon icon=icons::FORWARD />
            </a>
        </li>
    }
}
