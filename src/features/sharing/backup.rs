use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_coach::Learning;
use nonet_game::save::backup;
use nonet_play::Settings;
use nonet_text::{Describe, list, t};
use web_sys::Blob;

use crate::context::{Coach, Games, use_coach, use_games};
use crate::controls::{PlayHandle, use_play};
use crate::features::export::{ExportStatus, Exporter};
use crate::platform::file::{LocalFile, text_of};
use crate::platform::persistence::{Persistence, is_installed_on_ios};
use crate::ui::form::FilePicker;

const FILE_NAME: &str = "nonet-backup.json";
const LIMIT_MB: u32 = 200;

#[derive(Clone, Copy)]
struct Transfer {
    games: Games,
    coach: Coach,
    play: PlayHandle,
    exporter: Exporter,
    /// The settings that an import replaced.
    replaced: RwSignal<Option<Settings>>,
}

#[component]
pub fn Backup(dropped: Option<Blob>) -> impl IntoView {
    let (exporter, replaced) = (Exporter::new(), RwSignal::new(None));
    let transfer =
        Transfer { games: use_games(), coach: use_coach(), play: use_play(), exporter, replaced };
    let start_import = move |file: Blob| {
        exporter.say(t!(backup_importing));
        spawn_local(async move { exporter.say(transfer.import(&file).await) });
    };
    if let Some(file) = dropped {
        start_import(file);
    }
    let restore_settings = move |_| {
        if let Some(own) = replaced.write().take() {
            transfer.play.controller().change_settings(|settings| *settings = own);
        }
        exporter.say(t!(backup_settings_kept));
    };
    let persistence = LocalResource::new(Persistence::current);
    let caution = move || match persistence.get() {
        _ if is_installed_on_ios() => Some(t!(backup_installed_apart)),
        Some(Persistence::ForAWeek) => Some(t!(persistence_week)),
        _ => None,
    };
    view! {
        <div class="form">
            <p>{move || list::sentences([t!(backup_purpose)].into_iter().chain(caution()))}</p>
            <p>{t!(backup_only_adds)}</p>
            <div class="choices">
                <FilePicker label=t!(import) accept=".json,application/json" on_pick=start_import />
                <button class="primary" on:click=move |_| spawn_local(transfer.export())>
                    {t!(export)}
                </button>
            </div>
            <ExportStatus exporter />
            <Show when=move || replaced.get().is_some()>
                <button class="outline" on:click=restore_settings>
                    {t!(backup_keep_settings)}
                </button>
            </Show>
        </div>
    }
}

impl Transfer {
    async fn export(self) {
        let (records, error) = self.games.autosave().export_all().await;
        let saved = t!(backup_saved, count = records.len(), name = FILE_NAME);
        let mut file = backup::Backup::default();
        file.games = records;
        file.settings = Some(self.play.settings.get_untracked().encode());
        file.learning = Some(self.coach.learning.read_untracked().encode());
        let rest = error.map(|error| t!(backup_incomplete, reason = error.describe()));
        let saved = list::sentences([saved].into_iter().chain(rest));
        self.exporter.save_saying(
            LocalFile::new(&file.encode().into(), "application/json"),
            FILE_NAME,
            saved,
        );
    }

    /// Returns what to tell the player.
    async fn import(self, file: &Blob) -> String {
        if file.size() > f64::from(LIMIT_MB) * 1e6 {
            return t!(backup_too_large, limit = LIMIT_MB);
        }
        let Some(text) = text_of(file, None).await else { return t!(file_unreadable) };
        let backup::Backup { games, settings, learning, damaged, .. } =
            match backup::Backup::decode(&text) {
                Ok(backup) => backup,
                Err(error) => return error.describe(),
            };
        if let Some(theirs) = learning.as_deref().and_then(Learning::decode) {
            self.coach.update(|own| own.merge(theirs));
        }
        let (total, mut count) = (games.len(), 0);
        let progress = |stored| {
            count = stored;
            self.exporter.say(t!(backup_progress, count, total));
        };
        if let Err(error) = self.games.autosave().import(games, progress).await {
            return t!(backup_stopped, count, reason = error.describe());
        }
        let imported = t!(backup_imported, count, known_count = total - count);
        let damaged = (damaged > 0).then(|| t!(backup_set_aside, count = damaged));
        list::sentences([imported].into_iter().chain(damaged).chain(self.take_settings(settings)))
    }

    /// Returns a sentence if that changed anything.
    fn take_settings(self, json: Option<String>) -> Option<String> {
        let own = self.play.settings.get_untracked();
        let theirs = Settings::decode(&json?).filter(|&theirs| theirs != own)?;
        self.play.controller().change_settings(|settings| *settings = theirs);
        self.replaced.try_set(Some(own));
        Some(t!(backup_settings_taken))
    }
}
