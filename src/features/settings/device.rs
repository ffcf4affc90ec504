//! The part of Settings that says what this device keeps.

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_text::{Describe, t};

use crate::platform::events::every;
use crate::platform::offline::{OfflineCopy, keep_scanner};
use crate::platform::persistence::Persistence;

const CHECK_MS: u32 = 500;

#[component]
pub fn OnThisDevice() -> impl IntoView {
    let polled = RwSignal::new(OfflineCopy::current());
    every(CHECK_MS, move || polled.set(OfflineCopy::current()));
    let copy = Memo::new(move |_| polled.get());
    view! {
        <StatusRow name=t!(offline_app) status=move || copy.get().describe() />
        <Show when=move || copy.get() == OfflineCopy::Ready>
            <OfflineScanner />
        </Show>
        <SavedGames />
    }
}

#[derive(Clone, Copy, PartialEq)]
enum ScannerCopy {
    Missing,
    Downloading,
    Failed,
    Kept,
}

#[component]
fn OfflineScanner() -> impl IntoView {
    let copy = RwSignal::new(None);
    let check = move |downloads, otherwise| {
        spawn_local(async move {
            let is_kept = keep_scanner(downloads).await;
            copy.try_set(Some(if is_kept { ScannerCopy::Kept } else { otherwise }));
        });
    };
    check(false, ScannerCopy::Missing);
    let download = move |_| {
        copy.set(Some(ScannerCopy::Downloading));
        check(true, ScannerCopy::Failed);
    };
    let status = move || match copy.get() {
        None => String::new(),
        Some(ScannerCopy::Missing) => t!(offline_scanner_missing),
        Some(ScannerCopy::Downloading) => t!(offline_downloading),
        Some(ScannerCopy::Failed) => t!(offline_scanner_failed),
        Some(ScannerCopy::Kept) => t!(offline_scanner_kept),
    };
    let can_download =
        move || matches!(copy.get(), Some(ScannerCopy::Missing | ScannerCopy::Failed));
    view! {
        <StatusRow name=t!(offline_scanner) status>
            <button class="outline" hidden=move || !can_download() on:click=download>
                {t!(download)}
            </button>
        </StatusRow>
    }
}

#[component]
fn SavedGames() -> impl IntoView {
    let persistence = RwSignal::new(None);
    spawn_local(async move { _ = persistence.try_set(Some(Persistence::current().await)) });
    let was_asked = RwSignal::new(false);
    let ask = move |_| {
        spawn_local(async move {
            persistence.try_set(Some(Persistence::request().await));
            was_asked.try_set(true);
        });
    };
    let status = move || match persistence.get() {
        Some(Persistence::WhileThereIsRoom) if was_asked.get() => t!(persistence_refused),
        persistence => persistence.map(|kept| kept.describe()).unwrap_or_default(),
    };
    let can_ask = move || persistence.get() == Some(Persistence::WhileThereIsRoom);
    view! {
        <StatusRow name=t!(persistence_name) status>
            <button class="outline" hidden=move || !can_ask() on:click=ask>
                {t!(persistence_ask)}
            </button>
        </StatusRow>
    }
}

#[component]
fn StatusRow(
    name: String,
    #[prop(into)] status: Signal<String>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <div class="row offline">
            <span class="two-lines">
                <b>{name}</b>
                <small role="status">{status}</small>
            </span>
            {children.map(|children| children())}
        </div>
    }
}
