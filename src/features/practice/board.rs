use leptos::context::Provider;
use leptos::prelude::*;
use nonet_logic::Technique;
use nonet_play::Command;
use nonet_text::{Describe, t};

use super::{Practice, Stage};
use crate::controls::{HintPanel, HintWalk, HintWords, Keypad, Messages, PlayBoard};
use crate::ui::{Icon, icons};

/// The board and its panel. The children stand under a step that is shown, and say what comes next.
#[component]
pub fn PracticeBoard(
    practice: Practice,
    /// Stands at the top of the panel.
    #[prop(into, optional)]
    status: ViewFn,
    children: ChildrenFn,
) -> impl IntoView {
    let shown = move |heading: String| {
        view! {
            <ShownStep practice heading />
            {children()}
        }
        .into_any()
    };
    let panel = move || match practice.stage.get() {
        Stage::Loading => view! {
            <p class="task" role="status">
                {t!(lesson_loading)}
            </p>
        }
        .into_any(),
        Stage::Failed => view! {
            <button class="primary" on:click=move |_| practice.retry()>
                {t!(retry)}
            </button>
        }
        .into_any(),
        Stage::Example => shown(t!(lesson_example)),
        Stage::Task { technique, places } => {
            view! { <Task practice technique places /> }.into_any()
        }
        Stage::Solved { counts: true } => shown(t!(lesson_right)),
        Stage::Solved { counts: false } => shown(t!(lesson_right_with_help)),
    };
    // The controls in here play this game, and not the player's own.
    view! {
        <Provider value=practice.play>
            <div class="stage">
                <div class="frame">
                    <PlayBoard />
                </div>
            </div>
            <div class="panel">{status.run()} {panel} <Messages /></div>
        </Provider>
    }
}

#[component]
fn ShownStep(practice: Practice, heading: String) -> impl IntoView {
    let play = practice.play;
    let words =
        play.watch(move |state| state.hint.words(play.settings.get().naming()).unwrap_or_default());
    view! {
        <section class="hint shown" aria-label=heading.clone()>
            <h3>{heading.clone()}</h3>
            <HintWords words />
            <div class="more">
                <HintWalk />
            </div>
        </section>
    }
}

#[component]
fn Task(practice: Practice, technique: Technique, places: bool) -> impl IntoView {
    let task = match places {
        true => t!(task_place, technique = technique.describe()),
        false => t!(task_remove, technique = technique.describe()),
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
