//! Practice on positions from the player's own games.

use leptos::prelude::*;
use nonet_coach::{Drill, Learning, Round};
use nonet_game::Day;
use nonet_play::format::date;
use nonet_text::{Describe, t};
use nonet_workers::engine::RecallExercise;

use super::round::RoundMarks;
use crate::context::use_coach;
use crate::features::practice::{ExerciseSource, Practice, PracticeBoard};
use crate::layout::PageTitle;
use crate::platform::runtime::today;
use crate::route::Route;

#[component]
pub fn Missed() -> impl IntoView {
    let (coach, drills) = (use_coach(), RwSignal::new(None));
    let draw = move || {
        let due = coach.learning.read_untracked().due_drills(today());
        drills.set(Some(Vec::from_iter(due.into_iter().take(Round::LENGTH))));
    };
    coach.review_new_games();
    Effect::new(move || {
        if !coach.is_reviewing.get() && drills.read_untracked().is_none() {
            draw();
        }
    });
    let body = move || match drills.get() {
        None => view! {
            <p class="task" role="status">
                {t!(missed_reviewing)}
            </p>
        }
        .into_any(),
        Some(drills) if drills.is_empty() => view! { <NothingDue /> }.into_any(),
        Some(drills) => view! { <Drills drills on_end=move |()| draw() /> }.into_any(),
    };
    view! {
        <article
            class="lesson"
            class:wordy=move || drills.read().as_ref().is_none_or(Vec::is_empty)
        >
            <div class="idea">
                <PageTitle text=t!(missed_title) />
                <p class="aside">{t!(missed_how)}</p>
            </div>
            {body}
        </article>
    }
}

#[component]
fn NothingDue() -> impl IntoView {
    let words = describe_due(&use_coach().learning.read_untracked(), today());
    view! {
        <div class="spotting">
            <p class="outcome" role="status">
                {words}
            </p>
            <a class="outline" href=Route::PLAY>
                {t!(back_to_game)}
            </a>
        </div>
    }
}

#[component]
fn Drills(drills: Vec<Drill>, #[prop(into)] on_end: Callback<()>) -> impl IntoView {
    let (coach, total, answers) = (use_coach(), drills.len(), RwSignal::new(Vec::new()));
    let (drills, shown) = (StoredValue::new(drills), RwSignal::new(None::<Drill>));
    let practice = Practice::new(move |counts| {
        if let Some(drill) = shown.get_untracked() {
            coach.update(|learning| learning.answer_drill(&drill, counts, today()));
        }
        answers.write().push(counts);
    });
    let go_on = move || {
        let Some(drill) = drills.read_value().get(answers.read_untracked().len()).cloned() else {
            return on_end.run(());
        };
        shown.set(Some(drill.clone()));
        let Drill { technique, position, .. } = drill;
        practice.open(ExerciseSource::Recalled(RecallExercise { technique, position }.into()));
    };
    go_on();
    let label = move || match answers.read().len() < total {
        true => t!(lesson_another),
        false if coach.learning.read().due_drills(today()).is_empty() => t!(missed_finish),
        false => t!(round_again),
    };
    let lesson = move || {
        let technique = shown.get()?.technique;
        Some(view! {
            <a class="outline" href=Route::lesson(technique)>
                {t!(missed_lesson, technique = technique.describe())}
            </a>
        })
    };
    view! {
        <PracticeBoard practice status=move || view! { <RoundMarks answers total /> }>
            <div class="choices">
                <button class="outline" on:click=move |_| practice.play_on()>
                    {t!(lesson_play_on)}
                </button>
                <button class="primary" on:click=move |_| go_on()>
                    {label}
                </button>
            </div>
        </PracticeBoard>
        <div class="spotting">{lesson}</div>
    }
}

/// How many positions are waiting, or when the next will be.
pub fn describe_due(learning: &Learning, today: Day) -> String {
    match (learning.due_drills(today).len(), learning.next_due()) {
        (0, Some(day)) if day == today + 1 => t!(missed_tomorrow),
        (0, Some(day)) => t!(missed_later, date = date(day)),
        (0, None) => t!(missed_none),
        (count, _) => t!(missed_due, count),
    }
}
