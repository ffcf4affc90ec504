use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_play::Theme;
use nonet_text::{Describe, t};

use crate::controls::{Setting, use_play};
use crate::platform::offline::keep_scanner;
use crate::ui::form::{Segments, Switch, Toggle};

#[component]
pub fn SettingsForm() -> impl IntoView {
    let play = use_play();
    let switches: [(_, _, Setting); _] = [
        (t!(setting_auto), t!(setting_auto_detail), |s| &mut s.auto_candidates),
        (t!(digit_first), t!(setting_digit_first_detail), |s| &mut s.digit_first),
        (t!(setting_mistakes), t!(setting_mistakes_detail), |s| &mut s.show_mistakes),
        (t!(setting_peers), t!(setting_peers_detail), |s| &mut s.highlight_peers),
        (t!(setting_like), t!(setting_like_detail), |s| &mut s.highlight_digits),
        (t!(setting_clock), t!(setting_clock_detail), |s| &mut s.show_clock),
        (t!(setting_unique), t!(setting_unique_detail), |s| &mut s.uniqueness),
    ];
    let switch = move |(name, detail, setting)| {
        view! {
            <Switch
                name
                detail
                checked=move || play.is_on(setting)
                on_change=move |_| play.flip(setting)
            />
        }
    };
    let theme = move |&theme: &Theme| {
        let choose = move |()| play.controller().change_settings(|settings| settings.theme = theme);
        view! {
            <Toggle pressed=move || play.settings.get().theme == theme on_press=choose>
                {theme.describe()}
            </Toggle>
        }
    };
    view! {
        {switches.map(switch)}
        <Segments label=t!(theme)>{Theme::ALL.iter().map(theme).collect_view()}</Segments>
        <OfflineScanner />
    }
}

#[derive(Clone, Copy, PartialEq)]
enum ScannerCopy {
    Missing,
    Downloading,
    Failed,
    Kept,
}

/// Hidden where the app cannot be kept for use offline.
#[component]
fn OfflineScanner() -> impl IntoView {
    let copy = RwSignal::new(None);
    let check = move |downloads, otherwise| {
        spawn_local(async move {
            let is_kept = keep_scanner(downloads).await;
            copy.try_set(
                is_kept.map(|is_kept| if is_kept { ScannerCopy::Kept } else { otherwise }),
            );
        });
    };
    check(false, ScannerCopy::Missing);
    let download = move |_| {
        copy.set(Some(ScannerCopy::Downloading));
        check(true, ScannerCopy::Failed);
    };
    let status = move || {
        copy.get().map(|copy| match copy {
            ScannerCopy::Missing => t!(offline_scanner_missing),
            ScannerCopy::Downloading => t!(offline_scanner_downloading),
            ScannerCopy::Failed => t!(offline_scanner_failed),
            ScannerCopy::Kept => t!(offline_scanner_kept),
        })
    };
    let can_download =
        move || matches!(copy.get(), Some(ScannerCopy::Missing | ScannerCopy::Failed));
    view! {
        <div class="row offline" hidden=move || copy.get().is_none()>
            <span class="two-lines">
                <b>{t!(offline_scanner)}</b>
                <small role="status">{status}</small>
            </span>
            <button class="outline" hidden=move || !can_download() on:click=download>
                {t!(download)}
            </button>
        </div>
    }
}
