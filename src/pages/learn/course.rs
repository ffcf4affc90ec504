use std::cell::Cell;

use leptos::html::A;
use leptos::prelude::*;
use nonet_coach::{LessonState, Round};
use nonet_logic::{Level, Technique};
use nonet_text::{Describe, t};

use super::course_order;
use super::missed::describe_due;
use super::picture::{LessonPicture, Pictures, RulesPicture};
use crate::context::use_coach;
use crate::controls::use_play;
use crate::layout::PageTitle;
use crate::platform::events::watch_today;
use crate::route::Route;
use crate::ui::{Icon, TwoLines, icons};

thread_local! {
    /// The lesson last opened from the list. On coming back, its link takes the focus.
    static LAST_OPENED: Cell<Option<Technique>> = const { Cell::new(None) };
}

#[component]
pub fn Course() -> impl IntoView {
    let (coach, pictures, last_opened) =
        (use_coach(), Pictures::start(Technique::ALL.to_vec()), LAST_OPENED.take());
    coach.review_new_games();
    let chapter = move |&level: &Level| {
        let techniques = move || Technique::ALL.iter().copied().filter(move |t| t.level() == level);
        let learned = move || {
            let learning = coach.learning.read();
            let count =
                techniques().filter(|&t| learning.lesson(Some(t)) == LessonState::Learned).count();
            (count > 0).then(|| t!(chapter_learned, count, total = techniques().count()))
        };
        let link = |technique| view! { <LessonLink technique pictures takes_focus=last_opened == Some(technique) /> };
        view! {
            <section class="chapter">
                <h2>{level.describe()}</h2>
                <p class="aside">{level.summary()} <span>{learned}</span></p>
                <ol>
                    {(level == Level::Easy)
                        .then(|| {
                            view! {
                                <li>
                                    <RulesLink />
                                </li>
                            }
                        })} {techniques().map(link).collect_view()}
                </ol>
            </section>
        }
    };
    view! {
        <section class="course-start">
            <PageTitle text=t!(nav_learn) />
            <p>{t!(learn_order)}</p>
            <Suggestions />
        </section>
        {Level::ALL.iter().map(chapter).collect_view()}
        <OtherRules last_opened />
    }
}

/// It is folded away, and draws nothing, for those who only want classic Sudoku.
#[component]
fn OtherRules(last_opened: Option<Technique>) -> impl IntoView {
    let has_played = use_play().read(|state| !state.game.puzzle().definition.is_classic());
    let was_here = last_opened.is_some_and(|technique| !technique.is_classic());
    let is_open = RwSignal::new(was_here || has_played == Some(true));
    let lessons = move || {
        let techniques = || course_order().filter(|technique| !technique.is_classic());
        let pictures = Pictures::start(techniques().collect());
        let link = |technique| view! { <LessonLink technique pictures takes_focus=last_opened == Some(technique) /> };
        view! { <ol>{techniques().map(link).collect_view()}</ol> }
    };
    view! {
        <details class="chapter" open=is_open.get_untracked() on:toggle=move |_| is_open.set(true)>
            <summary>
                <h2>{t!(chapter_variants)}</h2>
            </summary>
            <p class="aside">{t!(chapter_variants_summary)}</p>
            <Show when=move || is_open.get()>{lessons}</Show>
        </details>
    }
}

/// The next lesson, and the player's own positions.
#[component]
fn Suggestions() -> impl IntoView {
    let (learning, today) = (use_coach().learning, watch_today());
    let card = |address: String, name, detail| {
        view! {
            <a class="row outline" href=address>
                <TwoLines name detail />
                <Icon icon=icons::FORWARD />
            </a>
        }
    };
    let next = move || {
        let learning = learning.read();
        let technique = learning.next_lesson()?;
        let is_new = |lesson| learning.lesson(lesson) == LessonState::New;
        Some(match is_new(None) && Technique::ALL.iter().all(|&t| is_new(Some(t))) {
            true => card(Route::RULES.to_owned(), t!(course_start), t!(rules_title)),
            false => card(Route::lesson(technique), t!(course_continue), technique.describe()),
        })
    };
    let missed = move || {
        card(
            Route::MISSED.to_owned(),
            t!(missed_title),
            describe_due(&learning.read(), today.get()),
        )
    };
    view! { <div class="suggestions">{next} {missed}</div> }
}

#[component]
fn RulesLink() -> impl IntoView {
    view! {
        <a class="row" href=Route::RULES>
            <RulesPicture />
            <TwoLines name=t!(rules_title) detail=t!(rules_summary) />
            <StateMark lesson=None />
        </a>
    }
}

#[component]
fn LessonLink(technique: Technique, pictures: Pictures, takes_focus: bool) -> impl IntoView {
    let link = NodeRef::<A>::new();
    if takes_focus {
        // A frame later, since the title takes the focus first.
        link.on_load(|link| request_animation_frame(move || _ = link.focus()));
    }
    view! {
        <li>
            <a
                class="row"
                href=Route::lesson(technique)
                node_ref=link
                on:click=move |_| LAST_OPENED.set(Some(technique))
            >
                <LessonPicture pictures technique />
                <TwoLines name=technique.describe() detail=technique.summary() />
                <StateMark lesson=Some(technique) />
            </a>
        </li>
    }
}

#[component]
fn StateMark(lesson: Option<Technique>) -> impl IntoView {
    let learning = use_coach().learning;
    let state = Memo::new(move |_| learning.read().lesson(lesson));
    let words = move || match state.get() {
        LessonState::Started => Some(t!(lesson_started)),
        LessonState::Practised(number) => Some(t!(number_of_total, number, total = Round::LENGTH)),
        LessonState::Learned => Some(t!(lesson_learned)),
        _ => None,
    };
    view! {
        <small class="lesson-state">
            <Show when=move || state.get() == LessonState::Learned>
                <Icon icon=icons::CHECK />
            </Show>
            {words}
        </small>
    }
}
