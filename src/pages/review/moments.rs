//! The moments of a game: their list, one shown with its step, and one set as a task.

use leptos::prelude::*;
use nonet_coach::{Moment, MomentKind};
use nonet_layout::Candidate;
use nonet_logic::Level;
use nonet_play::format::duration;
use nonet_play::{Scene, Words};
use nonet_text::{Describe, list, t};
use nonet_workers::engine::RecallExercise;

use super::Subject;
use crate::controls::{HintTitle, HintWords, WalkButtons, use_play};
use crate::features::analysis::BoardViewer;
use crate::features::practice::{ExerciseSource, Practice, PracticeBoard};
use crate::ui::TwoLines;

#[component]
pub fn MomentList(moments: Vec<Moment>, choose: Callback<Subject>) -> impl IntoView {
    let row = move |moment: Moment| {
        let name = describe(moment.kind);
        let detail = t!(
            moment_detail,
            time = duration(moment.at),
            technique = moment.step.technique.describe()
        );
        let moment = StoredValue::new(Box::new(moment));
        view! {
            <li>
                <button
                    class="row"
                    on:click=move |_| choose.run(Subject::Shown(moment.get_value()))
                >
                    <TwoLines name detail />
                </button>
                <button
                    class="outline"
                    on:click=move |_| choose.run(Subject::Retried(moment.get_value()))
                >
                    {t!(moment_retry)}
                </button>
            </li>
        }
    };
    view! {
        <h3>{t!(moments_title)}</h3>
        {moments.is_empty().then(|| view! { <p>{t!(moments_none)}</p> })}
        <ol class="games moments">{moments.into_iter().map(row).collect_view()}</ol>
    }
}

fn describe(kind: MomentKind) -> String {
    match kind {
        MomentKind::WrongDigit(_) | MomentKind::StruckOut(_) => t!(moment_mistake),
        MomentKind::Pause(length) => t!(moment_pause, time = duration(length)),
        _ => t!(moment_hint),
    }
}

/// What happened, and what the step has to do with it.
fn introduce(moment: &Moment) -> String {
    let size = moment.position.puzzle.size();
    let mistake = match moment.kind {
        MomentKind::WrongDigit(Candidate { cell, digit }) => {
            Some(t!(moment_wrong_digit, digit, cell = (size, cell)))
        }
        MomentKind::StruckOut(Candidate { cell, digit }) => {
            Some(t!(moment_struck_out, digit, cell = (size, cell)))
        }
        _ => None,
    };
    let step = match moment.kind {
        _ if moment.refutes_mistake() => t!(moment_refuted),
        _ if mistake.is_some() => t!(moment_not_refuted),
        MomentKind::Hint => t!(moment_hinted),
        _ => t!(moment_simplest),
    };
    let caveat = moment.had_mistake.then(|| t!(moment_had_mistake));
    list::sentences(mistake.into_iter().chain(caveat).chain([step]))
}

#[component]
pub fn ShownMoment(moment: Moment, choose: Callback<Subject>) -> impl IntoView {
    let (settings, part) = (use_play().settings, RwSignal::new(None));
    let (technique, frame, total) = (moment.step.technique, moment.frame, moment.step.walk.len());
    let (introduction, moment) = (introduce(&moment), StoredValue::new(Box::new(moment)));
    let scene = move || {
        let Moment { position, step, .. } = &**moment.read_value();
        let mut scene = Scene::of_position(position, technique.level() > Level::Easy);
        scene.overlay(step.drawing_at(part.get()));
        scene
    };
    let words =
        move || Words::of_step(&moment.read_value().step, settings.get().naming(), part.get());
    let walk = move |forwards| part.set(moment.read_value().step.part_beside(part.get(), forwards));
    view! {
        <BoardViewer scene />
        <div class="panel">
            <p class="moment-lead" role="status">
                {introduction}
            </p>
            <section class="hint shown" aria-label=t!(step)>
                <HintTitle title=technique.describe() technique=Some(technique) />
                <HintWords words />
                <div class="more">
                    <WalkButtons part total on_go=walk />
                </div>
            </section>
            <div class="choices">
                <BackToReplay frame choose />
                <button
                    class="primary"
                    on:click=move |_| choose.run(Subject::Retried(moment.get_value()))
                >
                    {t!(moment_retry)}
                </button>
            </div>
        </div>
    }
}

#[component]
pub fn RetriedMoment(moment: Moment, choose: Callback<Subject>) -> impl IntoView {
    let (Moment { position, step, frame, .. }, practice) = (moment, Practice::new(drop));
    practice.open(ExerciseSource::Recalled(
        RecallExercise { technique: step.technique, position }.into(),
    ));
    view! {
        <PracticeBoard practice>
            <div class="choices">
                <BackToReplay frame choose />
                <button class="outline" on:click=move |_| practice.play_on()>
                    {t!(lesson_play_on)}
                </button>
            </div>
        </PracticeBoard>
    }
}

#[component]
fn BackToReplay(frame: usize, choose: Callback<Subject>) -> impl IntoView {
    view! {
        <button class="outline" on:click=move |_| choose.run(Subject::Replay(frame))>
            {t!(replay_back)}
        </button>
    }
}
