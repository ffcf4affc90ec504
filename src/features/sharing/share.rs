use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_grid::SharedPosition;
use nonet_grid::text::Form;
use nonet_text::t;

use crate::features::export::{CopyableText, ExportStatus, Exporter};
use crate::platform::file::ShareSheet;
use crate::route::{Route, site};
use crate::ui::form::Choice;

#[component]
pub fn Share(position: SharedPosition) -> impl IntoView {
    let exporter = Exporter::new();
    let (with_progress, format) = (RwSignal::new(false), RwSignal::new(Form::Link));
    let (givens, has_progress) = (position.snapshot.givens, position.has_progress());
    let shared =
        Memo::new(move |_| if with_progress.get() { position.clone() } else { givens.into() });
    let text = Signal::derive(move || format.get().write(&shared.read(), &site()));
    let contents = || vec![(t!(share_puzzle), false), (t!(my_position), true)];
    let formats = vec![
        (t!(share_link), Form::Link),
        (t!(share_line), Form::Line),
        (t!(share_grid), Form::Grid),
        (t!(share_candidates), Form::Candidates),
    ];
    let is_link = move || format.get() == Form::Link;

    view! {
        <div class="form">
            <Show when=move || has_progress>
                <Choice label=t!(share_what) options=contents() chosen=with_progress />
            </Show>
            <Choice label=t!(share_format) options=formats chosen=format />
            <CopyableText label=t!(share_text) text />
            <SendOrCopy text is_link exporter />
            <div class="choices">
                <button class="outline" on:click=move |_| exporter.save_png(shared.get().snapshot)>
                    {t!(save_png)}
                </button>
                <button class="outline" on:click=move |_| exporter.save_svg(shared.get().snapshot)>
                    {t!(save_svg)}
                </button>
                <a class="outline" href=move || Route::print(&shared.read().snapshot)>
                    {t!(print)}
                </a>
            </div>
            <ExportStatus exporter />
        </div>
    }
}

#[component]
pub fn ShareResult(text: String) -> impl IntoView {
    let (exporter, text) = (Exporter::new(), Signal::stored(text));
    view! {
        <div class="form">
            <p>{t!(share_result_safe)}</p>
            <CopyableText label=t!(share_text) text />
            <SendOrCopy text is_link=false exporter />
            <ExportStatus exporter />
        </div>
    }
}

#[component]
fn SendOrCopy(
    text: Signal<String>,
    #[prop(into)] is_link: Signal<bool>,
    exporter: Exporter,
) -> impl IntoView {
    let send = move |_| {
        let (field, text) = (if is_link.get() { "url" } else { "text" }, text.get());
        if let Some(sheet) = ShareSheet::get() {
            spawn_local(async move { _ = sheet.send(field, &text.into()).await });
        }
    };
    view! {
        <div class="choices">
            <Show when=|| ShareSheet::get().is_some()>
                <button class="outline" on:click=send>
                    {t!(share_send)}
                </button>
            </Show>
            <button class="primary" on:click=move |_| exporter.copy(text.get())>
                {t!(copy)}
            </button>
        </div>
    }
}
