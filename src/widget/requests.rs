//! Answers the host's requests, in the order that they come.

use futures_channel::mpsc;
use futures_util::StreamExt;
use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_layout::Snapshot;
use nonet_play::storage::WidgetTotals;
use nonet_text::{Describe, t};

use super::appearance::colour;
use super::game::WidgetGame;
use super::host::{Message, Request, on_request, post};
use super::options::OptionError;
use super::{Appearance, Options};

/// Starts the game too, so that no request is answered before it is there.
pub fn serve(game: WidgetGame, options: Option<Options>, style_fault: RwSignal<Option<String>>) {
    let (sender, mut requests) = mpsc::unbounded();
    let own = options.clone();
    on_request(move |request| match (&*request.kind, &own) {
        ("style", Some(options)) => {
            let fault = restyle(options, &request.style).err();
            style_fault.set(fault.map(|error| t!(widget_bad_option, reason = error.describe())));
        }
        _ if request.id != 0 => _ = sender.unbounded_send(request),
        _ => {}
    });
    spawn_local(async move {
        if let Some(options) = options {
            game.start(options).await;
        }
        while let Some(request) = requests.next().await {
            let id = request.id;
            let error = answer(game, request).await.err();
            post(&Message::Reply { id, error }, game.place());
        }
    });
}

fn restyle(options: &Options, query: &str) -> Result<(), OptionError> {
    Appearance::parse(query)?.apply(options.theme, options.accent().or(colour(query, "accent")?));
    Ok(())
}

/// The error is a sentence.
async fn answer(game: WidgetGame, request: Request) -> Result<(), String> {
    let current = game.place().ok_or_else(|| game.why_none());
    match &*request.kind {
        "read" => current.map(drop),
        "reset" => game.reset().await,
        "load" => {
            let puzzle = request.puzzle.map_or_else(|| current.map(|place| place.puzzle), Ok)?;
            let cells = js_sys::encode_uri_component(&String::from_iter(puzzle.split_whitespace()));
            let query = format!("p={cells}&{}", request.progress.unwrap_or_default());
            let position = Snapshot::from_query(&query).ok_or_else(|| t!(widget_bad_request))?;
            let position = position.map_err(|error| OptionError::Puzzle(error).describe())?;
            let elapsed = 1000 * u64::from(request.total_seconds);
            game.load(position, WidgetTotals { elapsed, hints: request.total_hints }).await
        }
        _ => Err(t!(widget_bad_request)),
    }
}
