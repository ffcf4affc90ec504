use leptos::prelude::*;
use nonet_coach::Round;
use nonet_logic::Technique;
use nonet_text::{Describe, t};

use super::course_order;
use super::round::RoundMarks;
use crate::context::use_coach;
use crate::features::practice::{ExerciseSource, Practice, PracticeBoard};
use crate::layout::PageTitle;
use crate::route::{Route, navigate};

#[component]
pub fn Lesson(technique: Technique) -> impl IntoView {
    let (coach, round) = (use_coach(), RwSignal::new(None::<Round>));
    coach.update(|learning| learning.open_lesson(Some(technique)));
    let practice = Practice::new(move |counts| {
        let mut round = round.write();
        let round = round.get_or_insert_default();
        round.answer(counts);
        coach.update(|learning| learning.finish_round(technique, round));
    });
    practice.open(ExerciseSource::Example(technique));
    let marks = move || {
        let answers = move || round.get().unwrap_or_default().answers().to_vec();
        view! { <RoundMarks answers total=move || round.read().as_ref().map_or(0, |_| Round::LENGTH) /> }
    };
    let neighbour = move |offset: isize, label: String| {
        let other = lesson_beside(technique, offset)?;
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
            <PracticeBoard practice status=marks>
                <NextActions technique practice round />
            </PracticeBoard>
            <div class="spotting">
                <h3>{t!(lesson_spotting)}</h3>
                <p>{technique.spotting()}</p>
                <Show when=move || technique.needs_uniqueness()>
                    <p class="aside">{t!(lesson_uniqueness)}</p>
                </Show>
                <a class="outline" href=Route::worksheet(technique)>
                    {t!(lesson_worksheet)}
                </a>
                <nav aria-label=t!(
                    lessons
                )>{neighbour(-1, t!(lesson_previous))} {neighbour(1, t!(lesson_next))}</nav>
            </div>
        </article>
    }
}

/// What comes after the example, after an answer, and after a round.
#[component]
fn NextActions(
    technique: Technique,
    practice: Practice,
    round: RwSignal<Option<Round>>,
) -> impl IntoView {
    let so_far = round.get_untracked();
    let score = so_far.as_ref().filter(|round| round.is_over()).map(Round::score);
    let practise = move |_| {
        round.update(|round| {
            *round = Some(round.take().filter(|r| !r.is_over()).unwrap_or_default())
        });
        practice.open(ExerciseSource::New(technique));
    };
    let label = match (so_far, score) {
        (None, _) => t!(lesson_practise),
        (_, None) => t!(lesson_another),
        _ => t!(round_again),
    };
    let verdict = score.map(|count| match count >= Round::PASS {
        true => t!(round_passed, count, total = Round::LENGTH),
        false => t!(round_short, count, total = Round::LENGTH, pass_count = Round::PASS),
    });
    let next = lesson_beside(technique, 1).filter(|_| score >= Some(Round::PASS));
    let buttons = match next {
        Some(next) => view! {
            <button class="outline" on:click=practise>
                {label}
            </button>
            <button class="primary" on:click=move |_| navigate(&Route::lesson(next))>
                {t!(round_next_lesson)}
            </button>
        }
        .into_any(),
        None => view! {
            <button class="outline" on:click=move |_| practice.play_on()>
                {t!(lesson_play_on)}
            </button>
            <button class="primary" on:click=practise>
                {label}
            </button>
        }
        .into_any(),
    };
    view! {
        {verdict
            .map(|verdict| {
                view! {
                    <p class="round-end" role="status">
                        {verdict}
                    </p>
                }
            })}
        <div class="choices">{buttons}</div>
    }
}

fn lesson_beside(technique: Technique, offset: isize) -> Option<Technique> {
    let course = Vec::from_iter(course_order());
    let index = course.iter().position(|&other| other == technique)?;
    course.get(index.checked_add_signed(offset)?).copied()
}
