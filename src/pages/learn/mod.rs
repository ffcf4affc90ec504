//! `#/learn`: the course, from the rules to the last technique, and practice on what was missed.

mod course;
mod lesson;
mod missed;
mod picture;
mod round;
mod rules;

use leptos::prelude::*;
use nonet_logic::Technique;
use nonet_text::t;

use crate::layout::Page;
use crate::route::{LearnPart, Route};
use course::Course;
use lesson::Lesson;
use missed::Missed;
use rules::Rules;

#[component]
pub fn LearnPage(part: LearnPart) -> impl IntoView {
    let actions = move || {
        (part != LearnPart::Course).then(|| {
            view! {
                <a class="quiet" href=Route::LEARN>
                    {t!(learn_all)}
                </a>
            }
        })
    };
    view! {
        <Page class="learn" actions>
            {match part {
                LearnPart::Course => view! { <Course /> }.into_any(),
                LearnPart::Rules => view! { <Rules /> }.into_any(),
                LearnPart::Lesson(technique) => view! { <Lesson technique /> }.into_any(),
                LearnPart::Missed => view! { <Missed /> }.into_any(),
            }}
        </Page>
    }
}

/// The classic techniques, and then those for other rules.
fn course_order() -> impl Iterator<Item = Technique> {
    Technique::ALL.iter().chain(Technique::every().iter().filter(|own| !own.is_classic())).copied()
}
