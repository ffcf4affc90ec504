use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_grid::{Snapshot, text};
use nonet_text::t;

use super::export::{CopyableText, ExportStatus, Exporter};
use crate::platform::file::ShareSheet;
use crate::route::{Route, site};
use crate::ui::form::Choice;

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Link,
    Line,
    Grid,
    Candidates,
}

#[component]
pub fn Share(position: Snapshot) -> impl IntoView {
    let exporter = Exporter::new();
    let (with_progress, format) = (RwSignal::new(false), RwSignal::new(Format::Link));
    let (givens, has_progress) = (position.givens, position.has_progress());
    let shared =
        Memo::new(move |_| if with_progress.get() { position.clone() } else { givens.into() });
    let text = Signal::derive(move || write(&shared.read(), format.get()));
    let contents = || vec![(t!(share_puzzle), false), (t!(my_position), true)];
    let formats = vec![
        (t!(share_link), Format::Link),
        (t!(share_line), Format::Line),
        (t!(share_grid), Format::Grid),
        (t!(share_candidates), Format::Candidates),
    ];
    let send = move |_| {
        let (field, text) = (if format.get() == Format::Link { "url" } else { "text" }, text.get());
        if let Some(sheet) = ShareSheet::get() {
            spawn_local(async move { sheet.send(field, &text).await });
        }
    };

    view! {
        <div class="form">
            <Show when=move || has_progress>
                <Choice label=t!(share_what) options=contents() chosen=with_progress />
            </Show>
            <Choice label=t!(share_format) options=formats chosen=format />
            <CopyableText label=t!(share_text) text />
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
            <div class="choices">
                <button class="outline" on:click=move |_| exporter.save_png(shared.get())>
                    {t!(save_png)}
                </button>
                <button class="outline" on:click=move |_| exporter.save_svg(shared.get())>
                    {t!(save_svg)}
                </button>
                <a class="outline" href=Route::with_puzzle(Route::PRINT, &givens)>
                    {t!(print)}
                </a>
            </div>
            <ExportStatus exporter />
        </div>
    }
}

fn write(snapshot: &Snapshot, format: Format) -> String {
    let Snapshot { digits, ruled_out, .. } = snapshot;
    match format {
        Format::Link => site() + &Route::play(snapshot),
        Format::Line => digits.to_string(),
        Format::Grid => text::boxed(digits),
        Format::Candidates => {
            text::pencil_marks(digits, |cell| digits.candidates(cell) - ruled_out[cell.index()])
        }
    }
}
