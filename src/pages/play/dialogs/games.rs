//! The games in progress, and any that had to be set aside.

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_game::save::{SaveError, Summary};
use nonet_grid::CellSet;
use nonet_play::GameRequest;
use nonet_play::format::{date, duration, game_name};
use nonet_text::{Describe, t};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::opener::GameOpener;
use crate::context::use_games;
use crate::platform::runtime::{day_of, today};
use crate::ui::{Icon, TwoLines, icons};

/// Rows are drawn this many at a time.
const PAGE: usize = 30;

#[component]
pub fn YourGames(on_close: Callback<()>) -> impl IntoView {
    let (games, opener, shown) = (use_games(), GameOpener::new(on_close), RwSignal::new(PAGE));
    let list = games.list();
    let unfinished = Memo::new(move |_| {
        let list = list.read();
        Vec::from_iter(
            list.iter().flat_map(|list| &list.games).filter(|(_, game)| !game.is_solved()).cloned(),
        )
    });
    let set_aside = Memo::new(move |_| list.map(|list| list.set_aside.clone()).unwrap_or_default());
    let list_error = move || {
        let error = list.map(|list| list.error)??;
        Some(t!(games_unreachable, reason = error.describe()))
    };
    let has_more = move || unfinished.read().len().max(set_aside.read().len()) > shown.get();
    let has_none =
        move || list.map(|list| list.error.is_none()) == Some(true) && unfinished.read().is_empty();
    let on_delete = Callback::new(move |id: String| {
        // The button that was pressed is about to go, and the focus should stay in the dialog.
        if let Ok(Some(close)) = document().query_selector(".dialog-head button") {
            _ = close.unchecked_into::<HtmlElement>().focus();
        }
        spawn_local(async move {
            let error = games.autosave().delete(&id).await.err();
            opener.error.try_set(error.map(|error| t!(delete_failed, reason = error.describe())));
            if !opener.error.is_disposed() {
                list.refetch();
            }
        });
    });

    view! {
        <p class="refusal" role="alert">
            {move || opener.error.get().or_else(list_error)}
        </p>
        <ul class="games">
            <For
                each=move || unfinished.get().into_iter().take(shown.get())
                key=|(id, _)| id.clone()
                children=move |(id, game)| view! { <GameRow id game opener on_delete /> }
            />
            <For
                each=move || set_aside.get().into_iter().take(shown.get())
                key=|(id, _)| id.clone()
                children=move |(id, reason)| view! { <SetAsideRow id reason on_delete /> }
            />
        </ul>
        <Show when=has_more>
            <button class="outline" on:click=move |_| *shown.write() += PAGE>
                {t!(show_more)}
            </button>
        </Show>
        <Show when=has_none>
            <p class="aside">{t!(games_none)}</p>
        </Show>
    }
}

#[component]
fn GameRow(
    id: String,
    game: Summary,
    opener: GameOpener,
    on_delete: Callback<String>,
) -> impl IntoView {
    let is_open = use_games().autosave().id().as_ref() == Some(&id);
    let (givens, filled) = (game.puzzle.givens.filled(), game.digits.filled());
    let when = match day_of(game.label.played_at) {
        _ if is_open => t!(game_open_now),
        day if day == today() => t!(game_today),
        day => date(day),
    };
    let detail = t!(game_progress, count = 81 - filled.len(), time = duration(game.elapsed), when);
    let request = GameRequest::Saved(id.clone());
    view! {
        <li>
            <button class="row" on:click=move |_| opener.open(request.clone())>
                <svg class="thumbnail" viewBox="0 0 9 9" aria-hidden="true">
                    <path d=squares(givens) />
                    <path class="entered" d=squares(filled - givens) />
                </svg>
                <TwoLines name=game_name(game.puzzle.level, game.label.daily) detail />
            </button>
            {(!is_open).then(|| view! { <DeleteButton id on_delete /> })}
        </li>
    }
}

fn squares(cells: CellSet) -> String {
    cells.iter().map(|cell| format!("M{}.1 {}.1h.8v.8h-.8z", cell.column(), cell.row())).collect()
}

#[component]
fn SetAsideRow(id: String, reason: SaveError, on_delete: Callback<String>) -> impl IntoView {
    let (games, own_id) = (use_games(), id.clone());
    let download = LocalResource::new(move || {
        let id = own_id.clone();
        async move {
            let records = js_sys::encode_uri_component(&games.autosave().export(&id).await.ok()?);
            Some(format!("data:text/plain;charset=utf-8,{}", String::from(records)))
        }
    });
    view! {
        <li>
            <div class="row">
                <Icon icon=icons::WARNING />
                <TwoLines
                    name=t!(set_aside)
                    detail=t!(set_aside_reason, reason = reason.describe())
                />
                <a
                    class="outline"
                    download="nonet-game.jsonl"
                    href=move || download.get().flatten()
                >
                    {t!(download)}
                </a>
            </div>
            <DeleteButton id on_delete />
        </li>
    }
}

/// Asks once more before it deletes.
#[component]
fn DeleteButton(id: String, on_delete: Callback<String>) -> impl IntoView {
    let is_asking = RwSignal::new(false);
    view! {
        <button
            class=move || if is_asking.get() { "danger" } else { "quiet square" }
            aria-label=move || if is_asking.get() { t!(delete_for_good) } else { t!(delete) }
            on:click=move |_| {
                if is_asking.get() { on_delete.run(id.clone()) } else { is_asking.set(true) }
            }
            on:blur=move |_| _ = is_asking.try_set(false)
        >
            <Show when=move || !is_asking.get() fallback=|| t!(delete)>
                <Icon icon=icons::DELETE />
            </Show>
        </button>
    }
}
