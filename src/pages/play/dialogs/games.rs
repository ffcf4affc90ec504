//! The games in progress, any that had to be set aside, and those just deleted.

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_game::general::Summary;
use nonet_game::save::SaveError;
use nonet_play::GameRequest;
use nonet_play::format::{date, duration, game_name};
use nonet_play::storage::GameList;
use nonet_text::{Describe, t};
use web_sys::MouseEvent;

use crate::context::use_games;
use crate::features::export::{ExportStatus, Exporter};
use crate::features::games::{GameOpener, Thumbnail};
use crate::platform::file::LocalFile;
use crate::platform::runtime::{day_of, today};
use crate::ui::form::DeleteButton;
use crate::ui::{Icon, TwoLines, icons};

/// Rows are drawn this many at a time.
const PAGE: usize = 30;
const FILE_NAME: &str = "nonet-game.jsonl";

/// A game's id, and its summary or why it was set aside.
type Listed = (String, Result<Summary, SaveError>);

#[component]
pub fn YourGames(on_close: Callback<()>) -> impl IntoView {
    let (games, opener, shown) = (use_games(), GameOpener::new(on_close), RwSignal::new(PAGE));
    let (list, open, exporter) = (games.list(), games.autosave().id(), Exporter::new());
    let listed = Memo::new(move |_| list.get().map(|list| rows(list, &open)).unwrap_or_default());
    let deleted = rows(games.autosave().deleted(), &None);
    let has_no_deleted = deleted.is_empty();
    let list_error = move || {
        let error = list.map(|list| list.error)??;
        Some(t!(games_unreachable, reason = error.describe()))
    };
    let has_none =
        move || list.map(|list| list.error.is_none()) == Some(true) && listed.read().is_empty();
    let row = move |game, is_deleted| view! { <Row game is_deleted opener exporter /> };

    view! {
        <p class="refusal" role="alert">
            {move || opener.error.get().or_else(list_error)}
        </p>
        <ul class="games">
            <For
                each=move || listed.get().into_iter().take(shown.get())
                key=|(id, _)| id.clone()
                children=move |game| row(game, false)
            />
        </ul>
        <Show when=move || shown.get().lt(&listed.read().len())>
            <button class="outline" on:click=move |_| *shown.write() += PAGE>
                {t!(show_more)}
            </button>
        </Show>
        <Show when=has_none>
            <p class="aside">{t!(games_none)}</p>
        </Show>
        <details hidden=has_no_deleted>
            <summary>{t!(games_deleted)}</summary>
            <ul class="games">{deleted.into_iter().map(|game| row(game, true)).collect_view()}</ul>
        </details>
        <ExportStatus exporter />
    }
}

fn rows(list: GameList, open: &Option<String>) -> Vec<Listed> {
    let in_progress = list
        .games
        .into_iter()
        .filter(|(id, game)| !game.is_solved() && (!game.is_unplayed || open.as_ref() == Some(id)));
    let set_aside = list.set_aside.into_iter().map(|(id, reason)| (id, Err(reason)));
    in_progress.map(|(id, game)| (id, Ok(game))).chain(set_aside).collect()
}

/// A deleted game keeps its row, so that nothing moves, and its button then brings it back.
#[component]
fn Row(game: Listed, is_deleted: bool, opener: GameOpener, exporter: Exporter) -> impl IntoView {
    let (games, (id, summary), is_deleted) = (use_games(), game, RwSignal::new(is_deleted));
    let is_open = games.autosave().id().as_ref() == Some(&id);
    let id = StoredValue::new(id);
    let delete_or_undo = move |deletes: bool| {
        let (autosave, id) = (games.autosave(), id.get_value());
        spawn_local(async move {
            let error = match deletes {
                true => {
                    autosave.delete(&id).await.map_err(|e| t!(delete_failed, reason = e.describe()))
                }
                false => autosave
                    .undelete(&id)
                    .await
                    .map_err(|e| t!(undelete_failed, reason = e.describe())),
            };
            if error.is_ok() {
                is_deleted.try_set(deletes);
            }
            opener.error.try_set(error.err());
        });
    };
    let content = match summary {
        Ok(game) => view! { <GameButton id game is_open is_deleted opener /> }.into_any(),
        Err(reason) => view! { <SetAside id reason is_deleted exporter /> }.into_any(),
    };
    view! {
        <li class:deleted=is_deleted>
            {content}
            {(!is_open).then(|| view! { <DeleteButton is_deleted on_press=delete_or_undo /> })}
        </li>
    }
}

#[component]
fn GameButton(
    id: StoredValue<String>,
    game: Summary,
    is_open: bool,
    is_deleted: RwSignal<bool>,
    opener: GameOpener,
) -> impl IntoView {
    let (givens, filled) = (game.puzzle.givens(), game.digits.filled());
    let when = match day_of(game.label.played_at) {
        _ if is_open => t!(game_open_now),
        day if day == today() => t!(game_today),
        day => date(day),
    };
    let detail = t!(
        game_progress,
        count = game.digits.empty_cells().len(),
        time = duration(game.elapsed),
        when
    );
    view! {
        <button
            class="row"
            disabled=is_deleted
            on:click=move |_| opener.open(GameRequest::Saved(id.get_value()))
        >
            <Thumbnail givens entered=filled - givens.filled() />
            <TwoLines name=game_name(&game.puzzle, game.label.daily) detail />
        </button>
    }
}

#[component]
fn SetAside(
    id: StoredValue<String>,
    reason: SaveError,
    is_deleted: RwSignal<bool>,
    exporter: Exporter,
) -> impl IntoView {
    let games = use_games();
    let records = LocalResource::new(move || {
        is_deleted.track();
        let id = id.get_value();
        async move { games.autosave().export(&id).await.ok() }
    });
    let address = move || {
        let text = String::from(js_sys::encode_uri_component(&records.get()??));
        Some(format!("data:text/plain;charset=utf-8,{text}"))
    };
    let save = move |event: MouseEvent| {
        event.prevent_default();
        if let Some(text) = records.get().flatten() {
            exporter.save(LocalFile::new(&text.into(), "text/plain"), FILE_NAME);
        }
    };
    view! {
        <div class="row">
            <Icon icon=icons::WARNING />
            <TwoLines name=t!(set_aside) detail=t!(set_aside_reason, reason = reason.describe()) />
            <a class="outline" hidden=is_deleted href=address download=FILE_NAME on:click=save>
                {t!(download)}
            </a>
        </div>
    }
}
