//! The step on the board, in words.

use leptos::prelude::*;
use nonet_layout::Size;
use nonet_logic::Naming;
use nonet_play::{Command, Words};
use nonet_text::{Describe, t};

use super::steps::Steps;
use crate::board::key_command;
use crate::controls::{HintWords, WalkButtons, use_play};
use crate::platform::events::{is_for_a_field, on_page_key};
use crate::route::Route;

#[component]
pub fn StepCard(steps: Steps) -> impl IntoView {
    let settings = use_play().settings;
    on_page_key(move |event| {
        if let Some(Command::Walk { forwards }) =
            key_command(event, Size::CLASSIC).filter(|_| !is_for_a_field(event))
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
            <HintWords words=move || words(steps, settings.get().naming()) />
        </section>
    }
}

/// For screen readers. It is on the page before the card, or they would miss the first step.
#[component]
pub fn StepAnnouncer(steps: Steps) -> impl IntoView {
    let said = move || {
        steps.current.get()?;
        let text = words(steps, Naming::Coordinates).spoken;
        let title = steps
            .with_current(|step| step.technique.describe())
            .unwrap_or_else(|| t!(the_solution));
        Some(match steps.walk_part.get() {
            Some(_) => text,
            None => t!(hint_explained, title, text),
        })
    };
    view! {
        <p class="unseen commentary" aria-live="polite">
            {said}
        </p>
    }
}

fn words(steps: Steps, naming: Naming) -> Words {
    let words = steps.with_current(|step| Words::of_step(step, naming, steps.walk_part.get()));
    words.unwrap_or_else(|| t!(steps_taken, count = steps.count()).into())
}
