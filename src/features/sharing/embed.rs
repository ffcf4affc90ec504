use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use nonet_generator::{Daily, Variety};
use nonet_layout::Snapshot;
use nonet_logic::Level;
use nonet_play::Theme;
use nonet_print::ImageFormat;
use nonet_text::t;
use nonet_workers::documents::DrawBoard;

use super::embed_style::{StyleFields, StyleForm};
use super::snippet::Snippet;
use crate::controls::use_play;
use crate::features::export::{CopyableText, ExportStatus, Exporter};
use crate::features::games::KindField;
use crate::ui::form::{Choice, Switch, TextField, described};
use crate::ui::stored_signal;
use crate::widget::{Options, PuzzleSource};

const DEFAULT_ACCENT: &str = "#2053b8";
const TYPING_PAUSE_MS: u32 = 300;

#[derive(Clone, Copy, PartialEq)]
enum Content {
    Puzzle,
    Position,
    Fresh,
    Daily,
}

#[component]
pub fn Embed(position: Snapshot) -> impl IntoView {
    let exporter = Exporter::new();
    let (content, level) =
        (RwSignal::new(Content::Puzzle), RwSignal::new(use_play().settings.get_untracked().level));
    let (theme, accent) = (RwSignal::new(Theme::System), RwSignal::new(DEFAULT_ACCENT.to_owned()));
    let (hints, caption) = (RwSignal::new(true), stored_signal::<String>("nonet.embed-caption"));
    let variety = RwSignal::new(Variety::of(position.puzzle.layout()).unwrap_or_default());
    let (snippet, style) = (RwSignal::new(Snippet::Frame), StyleFields::new());

    let mut contents = vec![
        (t!(embed_this), Content::Puzzle),
        (t!(my_position), Content::Position),
        (t!(embed_fresh), Content::Fresh),
        (t!(embed_daily), Content::Daily),
    ];
    contents.retain(|&(_, content)| content != Content::Position || position.has_progress());
    let snippets = vec![
        (t!(embed_frame), Snippet::Frame),
        (t!(embed_script), Snippet::Element),
        (t!(embed_mail), Snippet::Mail),
    ];
    let dailies =
        move || Daily::ALL.iter().copied().filter(move |daily| daily.variety() == variety.get());
    let levels = Memo::new(move |_| match content.get() {
        Content::Puzzle | Content::Position => Vec::new(),
        Content::Fresh => variety.get().levels().to_vec(),
        Content::Daily => dailies().map(Daily::level).collect(),
    });
    Effect::new(move || {
        if let Some(&hardest) =
            levels.read().last().filter(|_| !levels.read().contains(&level.get()))
        {
            level.set(hardest);
        }
    });
    let daily = move || Daily::of(variety.get(), level.get());

    let options = Memo::new(move |_| Options {
        source: match content.get() {
            Content::Puzzle => PuzzleSource::Fixed(Box::new(position.puzzle.clone().into())),
            Content::Position => PuzzleSource::Fixed(position.clone().into()),
            Content::Fresh => PuzzleSource::Fresh(variety.get(), level.get()),
            Content::Daily => PuzzleSource::Daily(daily().unwrap_or(Daily::Classic(Level::Easy))),
        },
        theme: theme.get(),
        accent: Some(accent.get()).filter(|accent| accent != DEFAULT_ACCENT),
        hints: hints.get(),
        appearance: style.appearance(),
        parts: style.parts.get(),
        caption: caption.get().trim().to_owned(),
    });
    let written = Memo::new(move |_| match content.get() {
        Content::Daily if daily().is_none() => Err(t!(option_daily_kind)),
        _ => snippet.get().write(&options.read()),
    });
    let code = Signal::derive(move || written.get().unwrap_or_default());
    let is_mail = move || snippet.get() == Snippet::Mail;
    let pictured = Memo::new(move |_| match options.get().source {
        PuzzleSource::Fixed(position) if is_mail() => Some(*position),
        _ => None,
    });
    let drawn =
        move |format| Some(DrawBoard { position: pictured.get()?, format, is_solved: false });
    let picture = LocalResource::new(move || {
        let job = drawn(ImageFormat::Svg);
        async move { exporter.picture(job?).await }
    });
    let picture_url = move || Some(picture.get()??.file.url.clone());
    let save_picture =
        move |_| drawn(ImageFormat::Png).into_iter().for_each(|job| exporter.save_picture(job));

    view! {
        <div class="embed">
            <div class="form">
                <Choice label=t!(puzzle) options=contents chosen=content />
                <Show when=move || matches!(content.get(), Content::Fresh | Content::Daily)>
                    <KindField variety />
                </Show>
                <div class="levels">
                    <ShowLet
                        some=move || Some(levels.get()).filter(|all| !all.is_empty())
                        let:levels
                    >
                        <Choice label=t!(level) options=described(&levels) chosen=level />
                    </ShowLet>
                </div>
                <Choice label=t!(theme) options=described(Theme::ALL) chosen=theme />
                <div class="pair">
                    <TextField label=t!(embed_accent) kind="color" text=accent />
                    <TextField label=t!(embed_caption) text=caption />
                </div>
                <Switch
                    name=t!(embed_hints)
                    detail=t!(embed_hints_detail)
                    checked=hints
                    on_change=move |on| hints.set(on)
                />
                <StyleForm fields=style />
                <Choice label=t!(embed_snippet) options=snippets chosen=snippet />
                <p class="refusal" role="alert">
                    {move || written.get().err()}
                </p>
                <CopyableText label=t!(embed_code) text=code />
                <p class="aside" hidden=move || !is_mail()>
                    {t!(embed_mail_advice)}
                </p>
                <div class="choices">
                    <button
                        class="outline"
                        hidden=move || picture_url().is_none()
                        on:click=save_picture
                    >
                        {t!(save_png)}
                    </button>
                    <button
                        class="primary"
                        disabled=move || written.read().is_err()
                        on:click=move |_| exporter.copy(code.get())
                    >
                        {t!(copy)}
                    </button>
                </div>
                <ExportStatus exporter />
            </div>
            <div class="preview">
                <Show when=move || !is_mail()>
                    <LivePreview options />
                </Show>
                <ShowLet some=picture_url let:url>
                    <img src=url alt=t!(preview) />
                </ShowLet>
            </div>
        </div>
    }
}

/// Each new address starts the widget afresh, so it waits for a pause in the typing.
#[component]
fn LivePreview(options: Memo<Options>) -> impl IntoView {
    let (shown, timer) =
        (RwSignal::new(options.read_untracked().to_query()), StoredValue::new_local(None));
    let show_later = move |query: &String, _: Option<&_>, _| {
        let query = query.clone();
        timer.set_value(Some(Timeout::new(TYPING_PAUSE_MS, move || shown.set(query))));
    };
    Effect::watch(move || options.read().to_query(), show_later, false);
    // Changing a frame's address would add to the history, so each address gets a new frame.
    view! {
        <For each=move || [shown.get()] key=String::clone let:query>
            <iframe title=t!(preview) src=format!("embed.html#{query}") />
        </For>
    }
}
