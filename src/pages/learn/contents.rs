use std::cell::Cell;

use leptos::html::A;
use leptos::prelude::*;
use nonet_logic::{Level, Technique};
use nonet_text::{Describe, t};

use crate::layout::PageTitle;
use crate::route::Route;
use crate::ui::TwoLines;

thread_local! {
    /// The lesson last opened from the list. On coming back, its link takes the focus.
    static LAST_OPENED: Cell<Option<Technique>> = const { Cell::new(None) };
}

#[component]
pub fn Contents() -> impl IntoView {
    let rules = [t!(rule_fill), t!(rule_once), t!(rule_reason)];
    let words = [
        (t!(word_given), t!(word_given_meaning)),
        (t!(word_unit), t!(word_unit_meaning)),
        (t!(word_sees), t!(word_sees_meaning)),
        (t!(word_candidate), t!(word_candidate_meaning)),
        (t!(word_strong), t!(word_strong_meaning)),
        (t!(word_weak), t!(word_weak_meaning)),
    ];
    let last_opened = LAST_OPENED.take();
    let chapter = move |&level: &Level| {
        let techniques = Technique::ALL.iter().filter(|technique| technique.level() == level);
        let link = |&technique: &Technique| view! { <LessonLink technique takes_focus=last_opened == Some(technique) /> };
        view! {
            <section class="chapter">
                <h2>{level.describe()}</h2>
                <p class="aside">{level.summary()}</p>
                <ul>{techniques.map(link).collect_view()}</ul>
            </section>
        }
    };
    view! {
        <section class="rules">
            <div>
                <PageTitle text=t!(learn_title) />
                <ul>{rules.map(|rule| view! { <li>{rule}</li> })}</ul>
                <p>{t!(learn_order)}</p>
            </div>
            <dl>
                {words
                    .map(|(word, meaning)| {
                        view! {
                            <div>
                                <dt>{word}</dt>
                                <dd>{meaning}</dd>
                            </div>
                        }
                    })}
            </dl>
        </section>
        {Level::ALL.iter().map(chapter).collect_view()}
    }
}

#[component]
fn LessonLink(technique: Technique, takes_focus: bool) -> impl IntoView {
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
                <TwoLines name=technique.describe() detail=technique.summary() />
            </a>
        </li>
    }
}
