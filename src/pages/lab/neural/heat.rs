//! The model's probabilities and the true backdoors, drawn over the candidates' places.

use leptos::prelude::*;
use nonet_grid::Candidate;
use nonet_neural::{Action, Sudoku, Token};
use nonet_workers::transformer::Prediction;

#[component]
pub fn HeatMap(prediction: Prediction) -> impl IntoView {
    let chances = prediction.chances.iter().filter_map(|&(token, percent)| match token {
        Token::Act(action) => Some((action, u32::from(percent))),
        _ => None,
    });
    let (chances, backdoors) =
        (Vec::from_iter(chances), prediction.backdoors.as_deref().unwrap_or_default());
    // Twenty forced digits share the probability evenly, so heat is measured against the likeliest.
    let top = prediction.chances.iter().map(|&(_, percent)| u32::from(percent)).max().unwrap_or(1);
    let cold =
        backdoors.iter().filter(|&&backdoor| chances.iter().all(|&(action, _)| action != backdoor));
    let spots = chances.iter().copied().chain(cold.map(|&backdoor| (backdoor, 0)));
    let spots = spots
        .map(|(action, percent)| spot(action, 100 * percent / top, backdoors.contains(&action)));
    view! {
        <div class="heat" aria-hidden="true">
            {spots.collect_view()}
        </div>
    }
}

fn spot(action: Action, heat: u32, is_backdoor: bool) -> Option<impl IntoView> {
    let Candidate { cell, digit } = Sudoku::candidate(action)?;
    let (row, column) =
        (cell.row() * 3 + digit.index() / 3 + 1, cell.column() * 3 + digit.index() % 3 + 1);
    let is_hot = heat > 50;
    Some(view! {
        <span
            class:hot=is_hot
            class:backdoor=is_backdoor
            style=format!("grid-area: {row} / {column}; --heat: {heat}")
        >
            {digit.to_char()}
        </span>
    })
}
