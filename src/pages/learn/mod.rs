//! `#/learn`: the rules, and a lesson for each technique.

mod contents;
mod lesson;
mod practice;

use leptos::prelude::*;
use nonet_logic::Technique;
use nonet_text::t;

use crate::layout::Page;
use crate::route::Route;
use contents::Contents;
use lesson::Lesson;

#[component]
pub fn LearnPage(technique: Option<Technique>) -> impl IntoView {
    let actions = move || {
        technique.map(|_| {
            view! {
                <a class="quiet" href=Route::LEARN>
                    {t!(learn_all)}
                </a>
            }
        })
    };
    view! {
        <Page class="learn" actions>
            <ShowLet some=technique fallback=Contents let:technique>
                <Lesson technique />
            </ShowLet>
        </Page>
    }
}
