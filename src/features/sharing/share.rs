use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_grid::text::Form;
use nonet_layout::Snapshot;
use nonet_print::ImageFormat;
use nonet_text::t;
use nonet_workers::documents::DrawBoard;

use crate::features::export::{CopyableText, ExportStatus, Exporter};
use crate::platform::file::ShareSheet;
use crate::route::{Route, site};
use crate::ui::form::{Choice, Switch};

#[derive(Clone, Copy, PartialEq)]
enum Format {
    /// Nonet's own link, and forms of text. All but the link and the line are for classic puzzles.
    Own(Form),
    SudokuPad,
    FPuzzles,
}

#[component]
pub fn Share(position: Snapshot, #[prop(optional)] for_setter: bool) -> impl IntoView {
    let exporter = Exporter::new();
    let (with_progress, format) = (RwSignal::new(false), RwSignal::new(Format::Own(Form::Link)));
    let (puzzle, has_progress) = (position.puzzle.clone(), position.has_progress());
    let (is_classic, is_drawn) = (puzzle.is_classic(), puzzle.drawn().is_some());
    let has_solution = puzzle.drawn().is_none_or(|drawn| drawn.solution.is_some());
    let shared = Memo::new(move |_| {
        if with_progress.get() { position.clone() } else { position.puzzle.clone().into() }
    });
    let is_for_others = Memo::new(move |_| !matches!(format.get(), Format::Own(_)));
    // Another app's link holds only the puzzle, so each of these choices undoes the other.
    Effect::new(move || {
        if is_for_others.get() {
            with_progress.set(false);
        }
    });
    Effect::new(move || {
        if with_progress.get() && is_for_others.get_untracked() {
            format.set(Format::Own(Form::Link));
        }
    });
    let links = LocalResource::new(move || {
        let puzzle = is_for_others.get().then(|| puzzle.clone());
        async move { exporter.links(puzzle?).await }
    });
    let text = Signal::derive(move || match (format.get(), shared.read().to_classic()) {
        (Format::SudokuPad, _) => links.get().flatten().unwrap_or_default().0,
        (Format::FPuzzles, _) => links.get().flatten().unwrap_or_default().1,
        (Format::Own(Form::Link), _) => site() + &Route::play(&shared.get().into()),
        (Format::Own(form), Some(classic)) => form.write(&classic, &site()),
        (Format::Own(_), None) => shared.with(|own| own.puzzle.with_givens(&own.digits).to_line()),
    });
    let contents = || vec![(t!(share_puzzle), false), (t!(my_position), true)];
    let offers_others = !is_drawn && (for_setter || !is_classic);
    let formats = [
        (t!(share_link), Format::Own(Form::Link), true),
        (t!(share_line), Format::Own(Form::Line), !is_drawn),
        (t!(share_grid), Format::Own(Form::Grid), is_classic),
        (t!(share_candidates), Format::Own(Form::Candidates), is_classic),
        (t!(share_sudokupad), Format::SudokuPad, offers_others),
        (t!(share_fpuzzles), Format::FPuzzles, offers_others),
    ];
    let formats = Vec::from_iter(
        formats.into_iter().filter_map(|(name, own, is_offered)| is_offered.then_some((name, own))),
    );
    let is_solved = RwSignal::new(false);
    let save = move |format| {
        exporter.save_picture(DrawBoard {
            position: shared.get(),
            format,
            is_solved: is_solved.get(),
        })
    };
    let is_link = move || is_for_others.get() || format.get() == Format::Own(Form::Link);

    view! {
        <div class="form">
            <Show when=move || has_progress>
                <Choice label=t!(share_what) options=contents() chosen=with_progress />
            </Show>
            <div class="formats">
                <Choice label=t!(share_format) options=formats chosen=format />
            </div>
            <CopyableText label=t!(share_text) text />
            <SendOrCopy text is_link exporter />
            <div class="choices">
                <button class="outline" on:click=move |_| save(ImageFormat::Png)>
                    {t!(save_png)}
                </button>
                <button class="outline" on:click=move |_| save(ImageFormat::Svg)>
                    {t!(save_svg)}
                </button>
                <a class="outline" href=move || Route::print(&shared.read())>
                    {t!(print)}
                </a>
            </div>
            <Show when=move || has_solution>
                <Switch
                    name=t!(save_solution)
                    detail=t!(save_solution_detail)
                    checked=is_solved
                    on_change=move |on| is_solved.set(on)
                />
            </Show>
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
