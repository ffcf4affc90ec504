use leptos::prelude::*;
use nonet_logic::Technique;
use nonet_text::{Describe, t};

use super::picture::RulesPicture;
use crate::context::use_coach;
use crate::layout::PageTitle;
use crate::route::Route;

/// The first lesson: the rules, and the words that the others use.
#[component]
pub fn Rules() -> impl IntoView {
    use_coach().update(|learning| learning.open_lesson(None));
    let rules = [t!(rule_fill), t!(rule_once), t!(rule_reason)];
    let words = [
        (t!(word_given), t!(word_given_meaning)),
        (t!(word_unit), t!(word_unit_meaning)),
        (t!(word_sees), t!(word_sees_meaning)),
        (t!(word_candidate), t!(word_candidate_meaning)),
        (t!(word_strong), t!(word_strong_meaning)),
        (t!(word_weak), t!(word_weak_meaning)),
    ];
    let definition = |(word, meaning)| {
        view! {
            <div>
                <dt>{word}</dt>
                <dd>{meaning}</dd>
            </div>
        }
    };
    let first = Technique::ALL[0];
    view! {
        <section class="rules">
            <div>
                <RulesPicture />
                <PageTitle text=t!(rules_title) />
                <ul>{rules.map(|rule| view! { <li>{rule}</li> })}</ul>
                <a class="outline" href=Route::lesson(first)>
                    {t!(lesson_go_on, technique = first.describe())}
                </a>
            </div>
            <dl>{words.map(definition)}</dl>
        </section>
    }
}
