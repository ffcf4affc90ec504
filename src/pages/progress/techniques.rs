use leptos::prelude::*;
use nonet_coach::{Learning, LessonState, Round, TechniqueRecord};
use nonet_logic::Technique;
use nonet_text::{Describe, t};

use crate::context::use_coach;
use crate::route::Route;

/// Each technique that the player has met, in a game or in a lesson.
#[component]
pub fn Techniques() -> impl IntoView {
    let learning = use_coach().learning;
    let row = move |&technique: &Technique| {
        let learning = learning.read();
        let TechniqueRecord { found, missed, .. } = learning.technique(technique);
        let lesson = match learning.lesson(Some(technique)) {
            LessonState::Learned => t!(lesson_learned),
            LessonState::Practised(number) => t!(number_of_total, number, total = Round::LENGTH),
            _ if found == 0 && missed == 0 => return None,
            _ => t!(no_figure),
        };
        Some(view! {
            <tr>
                <th scope="row">
                    <a href=Route::lesson(technique)>{technique.describe()}</a>
                </th>
                <td>{found}</td>
                <td>{missed}</td>
                <td>{lesson}</td>
            </tr>
        })
    };
    let headings = [t!(new_game_technique), t!(record_found), t!(record_missed), t!(record_lesson)];
    view! {
        <section>
            <h3>{t!(techniques)}</h3>
            <table class="records-table">
                <thead>
                    <tr>{headings.map(|name| view! { <th scope="col">{name}</th> })}</tr>
                </thead>
                <tbody>{move || Technique::every().iter().filter_map(row).collect_view()}</tbody>
            </table>
            <p class="aside">{t!(record_rules, count = Learning::RECENT_GAMES)}</p>
            <a class="outline" href=Route::MISSED>
                {t!(missed_title)}
            </a>
        </section>
    }
}
