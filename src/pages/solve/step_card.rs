//! The step on the board, in words.

use leptos::prelude::*;
use nonet_play::Command;
use nonet_text::{Describe, t};

use super::steps::Steps;
use crate::board::key_command;
use crate::controls::WalkButtons;
use crate::platform::events::{is_for_a_field, on_page_key};
use crate::route::Route;
use crate::ui::ScrollingText;

#[component]
pub fn StepCard(steps: Steps) -> impl IntoView {
    on_page_key(move |event| {
        if let Some(Command::Walk { forwards }) =
            key_command(event).filter(|_| !is_for_a_field(event))
        {
            steps.walk(forwards);
        }
    });
    view! {
        <section class="hint shown" aria-label=t!(step)>
            <h3>
                <ShowLet
                    some=move || steps.with_current(|step| step.technique)
                    fallback=|| t!(the_solution)
                    let:technique
                >
                    <a href=Route::lesson(technique)>{technique.describe()}</a>
                </ShowLet>
            </h3>
            <WalkButtons
                part=steps.walk_part
                total=move || steps.with_current(|step| step.walk.len()).unwrap_or(0)
                on_go=move |forwards| steps.walk(forwards)
            />
            <ScrollingText
                text=move || text(steps)
                conclusion=move || {
                    steps
                        .with_current(|step| step.conclusion.clone())
                        .filter(|_| steps.walk_part.get().is_none())
                }
            />
        </section>
    }
}

/// For screen readers. It is on the page before the card, or they would miss the first step.
#[component]
pub fn StepAnnouncer(steps: Steps) -> impl IntoView {
    let words = move || {
        steps.current.get()?;
        let title = steps
            .with_current(|step| step.technique.describe())
            .unwrap_or_else(|| t!(the_solution));
        Some(match steps.walk_part.get() {
            Some(_) => text(steps),
            None => t!(hint_explained, title, text = text(steps)),
        })
    };
    view! {
        <p class="unseen commentary" aria-live="polite">
            {words}
        </p>
    }
}

fn text(steps: Steps) -> String {
    let text = steps.with_current(|step| step.text_at(steps.walk_part.get()).to_owned());
    text.unwrap_or_else(|| t!(steps_taken, count = steps.count()))
}
