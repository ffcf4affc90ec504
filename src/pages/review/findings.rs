use leptos::prelude::*;
use nonet_coach::Review;
use nonet_layout::Size;
use nonet_logic::Technique;
use nonet_play::format::duration;
use nonet_text::{Describe, t};

use crate::route::Route;

const SLOWEST_LISTED: usize = 3;

/// Where the time went, and which techniques the player found.
#[component]
pub fn Findings(review: Review, size: Size) -> impl IntoView {
    let slow_cells = review.slow_cells();
    let slow_cell = |(cell, time, _)| view! { <li>{t!(time_in_cell, cell = (size, cell), time = duration(time))}</li> };
    let found = |(technique, count): (Technique, u32)| {
        view! {
            <li>
                <a href=Route::lesson(technique)>{technique.describe()}</a>
                {format!(" ×{count}")}
            </li>
        }
    };
    let count = review.unexplained;
    view! {
        <h3>{t!(time_title)}</h3>
        <p>{if slow_cells.is_empty() { t!(time_even) } else { t!(time_shaded) }}</p>
        <ul class="findings">
            {slow_cells.into_iter().take(SLOWEST_LISTED).map(slow_cell).collect_view()}
        </ul>
        <h3>{t!(found_title)}</h3>
        {review.found.is_empty().then(|| view! { <p>{t!(found_none)}</p> })}
        <ul class="findings">{review.found.into_iter().rev().map(found).collect_view()}</ul>
        {(count > 0).then(|| view! { <p>{t!(found_unexplained, count)}</p> })}
        <p class="aside">{t!(found_rules)}</p>
    }
}
