use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_game::save::backup;
use nonet_text::{Describe, list, t};
use web_sys::Blob;

use super::export::{ExportStatus, Exporter};
use crate::context::{Games, use_games};
use crate::platform::file::{LocalFile, text_of};
use crate::ui::form::FilePicker;

const FILE_NAME: &str = "nonet-backup.json";
const LIMIT_MB: u32 = 200;

#[component]
pub fn Backup(dropped: Option<Blob>) -> impl IntoView {
    let (games, exporter) = (use_games(), Exporter::new());
    let start_import = move |file: Blob| {
        exporter.say(t!(backup_importing));
        spawn_local(async move { exporter.say(import(games, &file, exporter).await) });
    };
    if let Some(file) = dropped {
        start_import(file);
    }
    view! {
        <div class="form">
            <p>{t!(backup_purpose)}</p>
            <p>{t!(backup_only_adds)}</p>
            <div class="choices">
                <FilePicker label=t!(import) accept=".json,application/json" on_pick=start_import />
                <button class="primary" on:click=move |_| spawn_local(export(games, exporter))>
                    {t!(export)}
                </button>
            </div>
            <ExportStatus exporter />
        </div>
    }
}

async fn export(games: Games, exporter: Exporter) {
    let (records, error) = games.autosave().export_all().await;
    exporter.save(LocalFile::new(&backup::encode(&records).into(), "application/json"), FILE_NAME);
    let saved = t!(backup_saved, count = records.len(), name = FILE_NAME);
    let rest = error.map(|error| t!(backup_incomplete, reason = error.describe()));
    exporter.say(list::sentences([saved].into_iter().chain(rest)));
}

/// Returns what to tell the player.
async fn import(games: Games, file: &Blob, exporter: Exporter) -> String {
    if file.size() > f64::from(LIMIT_MB) * 1e6 {
        return t!(backup_too_large, limit = LIMIT_MB);
    }
    let Some(text) = text_of(file, None).await else { return t!(file_unreadable) };
    let records = match backup::decode(&text) {
        Ok(records) => records,
        Err(error) => return error.describe(),
    };
    let (total, mut count) = (records.len(), 0);
    let progress = |stored| {
        count = stored;
        exporter.say(t!(backup_progress, count, total));
    };
    match games.autosave().import(records, progress).await {
        Ok(()) => t!(backup_imported, count, known_count = total - count),
        Err(error) => t!(backup_stopped, count, reason = error.describe()),
    }
}
