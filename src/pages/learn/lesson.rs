use leptos::context::Provider;
use leptos::prelude::*;
use nonet_logic::Technique;
use nonet_play::{Command, Hint};
use nonet_text::{Describe, t};

use super::practice::{Practice, Stage};
use crate::controls::{HintPanel, HintWalk, Keypad, Messages, PlayBoard};
use crate::layout::PageTitle;
use crate::route::Route;
use crate::ui::{Icon, ScrollingText, icons};

#[component]
pub fn Lesson(technique: Technique) -> impl IntoView {
    let practice = Practice::start(technique);
    let panel = move || match practice.stage.get() {
        Stage::Loading => view! {
            <p class="task" role="status">
                {t!(lesson_loading)}
            </p>
        }
        .into_any(),
        Stage::Failed => view! {
            <button class="primary" on:click=move |_| practice.show_example()>
                {t!(retry)}
            </button>
        }
        .into_any(),
        Stage::Example => {
            view! { <ShownStep practice heading=t!(lesson_example) next=t!(lesson_practise) /> }
                .into_any()
        }
        Stage::Task { places } => view! { <Task practice places /> }.into_any(),
        Stage::Solved => {
            view! { <ShownStep practice heading=t!(lesson_right) next=t!(lesson_another) /> }
                .into_any()
        }
    };
    let neighbour = move |offset: isize, label: String| {
        let index = Technique::ALL.iter().position(|&other| other == technique)?;
        let &other = Technique::ALL.get(index.checked_add_signed(offset)?)?;
        Some(view! {
            <a class="row" href=Route::lesson(other)>
                <span class="two-lines">
                    <small>{label}</small>
                    <b>{other.describe()}</b>
                </span>
            </a>
        })
    };

    view! {
        <article class="lesson">
            <div class="idea">
                <PageTitle text=technique.describe() />
                <p class="aside">
                    {t!(
                        lesson_subtitle, level = technique.level().describe(), summary = technique.summary()
                    )}
                </p>
                <p>{technique.idea()}</p>
            </div>
            // The controls in here play the lesson's game, and not the player's own.
            <Provider value=practice.play>
                <div class="stage">
                    <div class="frame">
                        <PlayBoard />
                    </div>
                </div>
                <div class="panel">{panel} <Messages /></div>
            </Provider>
            <div class="spotting">
                <h3>{t!(lesson_spotting)}</h3>
                <p>{technique.spotting()}</p>
                <Show when=move || technique.needs_uniqueness()>
                    <p class="aside">{t!(lesson_uniqueness)}</p>
                </Show>
                <nav aria-label=t!(
                    lessons
                )>{neighbour(-1, t!(lesson_previous))} {neighbour(1, t!(lesson_next))}</nav>
            </div>
        </article>
    }
}

/// An explained step, and what the player can do next.
#[component]
fn ShownStep(practice: Practice, heading: String, next: String) -> impl IntoView {
    let text = practice.play.watch(|state| match &state.hint {
        Hint::Explained(advice, part) => advice.text(*part).to_owned(),
        _ => String::new(),
    });
    let conclusion = practice.play.watch(|state| state.hint.conclusion().map(str::to_owned));
    view! {
        <section class="hint shown" aria-label=heading.clone()>
            <h3>{heading.clone()}</h3>
            <ScrollingText text conclusion />
            <div class="more">
                <HintWalk />
            </div>
        </section>
        <div class="choices">
            <button class="outline" on:click=move |_| practice.play_on()>
                {t!(lesson_play_on)}
            </button>
            <button class="primary" on:click=move |_| practice.set_task()>
                {next}
            </button>
        </div>
    }
}

#[component]
fn Task(practice: Practice, places: bool) -> impl IntoView {
    let technique = practice.technique.describe();
    let task = match places {
        true => t!(task_place, technique),
        false => t!(task_remove, technique),
    };
    view! {
        <div class="task">
            <p>
                <ShowLet some=practice.feedback let:feedback>
                    <b>{feedback} " "</b>
                </ShowLet>
                {task}
            </p>
            <button class="outline" on:click=move |_| practice.play.send(Command::Hint)>
                <Icon icon=icons::HINT />
                {t!(hint)}
            </button>
        </div>
        <HintPanel />
        <Keypad />
    }
}
