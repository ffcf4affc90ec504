use leptos::prelude::*;

use super::Seat;
use crate::table::{Command, Hint};
use crate::ui::{Icon, live};

#[derive(Clone, PartialEq)]
struct Card {
    title: Option<&'static str>,
    text: String,
    /// The button that goes on, and what it sends.
    next: (&'static str, Command),
}

impl Card {
    fn of(hint: &Hint) -> Option<Self> {
        let (title, text, next) = match hint {
            Hint::Closed | Hint::Waiting(_) => return None,
            Hint::Nudge(lesson) => (None, &lesson.nudge, ("Explain", Command::Hint)),
            Hint::Explained(lesson) => (Some(lesson.title), &lesson.text, ("Apply", Command::Hint)),
            Hint::Stuck(reason) => (Some("No hint here"), reason, ("Reveal", Command::Reveal)),
        };
        Some(Self { title, text: text.clone(), next })
    }
}

/// One element serves every stage, so that the focus can stay on its button.
#[component]
pub fn HintPanel(seat: Seat) -> impl IntoView {
    let card = seat.watch(|table| Card::of(&table.hint));
    let is_open = Memo::new(move |_| card.read().is_some());
    let title = move || card.read().as_ref().and_then(|card| card.title);
    let next = move || card.read().as_ref().map(|card| card.next);
    let send = move |command| seat.send(command);
    Effect::watch(move || is_open.get(), move |_, _, _| seat.catch_focus(), false);
    let panel = move || {
        view! {
            <section class="hint" class:full=move || title().is_some() aria-label="Hint">
                {live(move || title().map(|title| view! { <h2>{title}</h2> }))}
                <p class="scrolls" tabindex="0">{live(move || card.get().map(|card| card.text))}</p>
                <button class="primary" on:click=move |_| next().into_iter().for_each(|(_, command)| send(command))>
                    {live(move || next().map(|(label, _)| label))}
                </button>
                <button class="quiet square" aria-label="Close" on:click=move |_| send(Command::CloseHint)>
                    {Icon::CLOSE.draw()}
                </button>
            </section>
        }
    };
    live(move || is_open.get().then(panel))
}
