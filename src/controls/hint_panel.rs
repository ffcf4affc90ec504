use leptos::prelude::*;
use nonet_logic::{Naming, Technique};
use nonet_play::{Command, Hint, PlayState, Words};
use nonet_text::t;

use super::{HintWalk, use_play};
use crate::route::Route;
use crate::ui::{Icon, aria_flag, icons, mark_overflow};

/// The words of a hint at its present stage.
#[derive(Clone, Default, PartialEq)]
struct Card {
    title: Option<String>,
    /// The technique whose lesson the title links to.
    technique: Option<Technique>,
    words: Words,
    /// The label of the button that goes on to the next stage.
    next: String,
}

impl Card {
    fn of(hint: &Hint, naming: Naming) -> Option<Self> {
        let (title, technique, next) = match hint {
            Hint::Explained(advice, _) => {
                (Some(advice.title()), advice.technique(), t!(hint_apply))
            }
            Hint::Stuck(_) => (Some(t!(hint_stuck)), None, t!(hint_retry)),
            _ => (None, None, t!(hint_explain)),
        };
        Some(Self { title, technique, words: hint.words(naming)?, next })
    }
}

/// One element serves every stage, so that the focus can stay on its button.
#[component]
pub fn HintPanel() -> impl IntoView {
    let play = use_play();
    let open_card = play.watch(move |state| Card::of(&state.hint, play.settings.get().naming()));
    let card = move || open_card.get().unwrap_or_default();
    let is_open = Memo::new(move |_| open_card.read().is_some());
    let is_slow = play.watch(|state| state.hint.is_slow());
    let is_drawn = play.watch(|state| state.game.puzzle().definition.drawn().is_some());
    let lacks_notes = play.watch(PlayState::hint_lacks_notes);
    let buttons_shown = move || (is_open.get(), is_slow.get(), lacks_notes.get());
    Effect::watch(buttons_shown, move |_, _, _| play.recover_focus(), false);
    let close = move |_| play.send(Command::CloseHint);

    view! {
        <Show when=move || is_open.get()>
            <section class="hint" class:full=move || card().title.is_some() aria-label=t!(hint)>
                {move || {
                    card()
                        .title
                        .map(|title| view! { <HintTitle title technique=card().technique /> })
                }}
                <HintWords words=move || card().words />
                <button
                    class="primary"
                    hidden=is_drawn
                    data-stage=move || card().next
                    on:click=move |_| play.send(Command::Hint)
                >
                    {move || card().next}
                </button>
                <button class="quiet square" aria-label=t!(close) on:click=close>
                    <Icon icon=icons::CLOSE />
                </button>
                <div class="more">
                    <Show when=move || lacks_notes.get()>
                        <button class="quiet" on:click=move |_| play.send(Command::FillNotes)>
                            <Icon icon=icons::AUTO />
                            {t!(fill_notes)}
                        </button>
                    </Show>
                    <HintWalk />
                </div>
            </section>
        </Show>
        <Show when=move || is_slow.get()>
            <div class="hint">
                <p>{t!(hint_waiting)}</p>
                <button class="outline cancel" on:click=close>
                    {t!(cancel)}
                </button>
            </div>
        </Show>
    }
}

/// It scrolls if it must. Screen readers get coordinates, in place of words that point at the drawing.
#[component]
pub fn HintWords(#[prop(into)] words: Signal<Words>) -> impl IntoView {
    let spoken =
        move || words.with(|words| (words.spoken != words.shown).then(|| words.spoken.clone()));
    view! {
        <p class="scrolls" tabindex="0" use:mark_overflow>
            <span class="content">
                <span class="shown-words" aria-hidden=move || aria_flag(spoken().is_some())>
                    {move || words.get().shown}
                </span>
                <span class="unseen">{spoken}</span>
                {move || words.get().formula.map(|formula| view! { <code>{formula}</code> })}
            </span>
        </p>
    }
}

#[component]
pub fn HintTitle(title: String, technique: Option<Technique>) -> impl IntoView {
    let Some(technique) = technique else { return view! { <h2>{title}</h2> }.into_any() };
    let label = t!(hint_lesson_link, title = &title);
    view! {
        <h2>
            <a href=Route::lesson(technique) aria-label=label>
                {title}
                <Icon icon=icons::LEARN />
            </a>
        </h2>
    }
    .into_any()
}
