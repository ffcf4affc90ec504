//! What a setter can ask to be shown: true candidates, and clues that are not needed.

use leptos::prelude::*;
use nonet_layout::Clue;
use nonet_text::t;

use super::analysis::Analysis;
use crate::features::analysis::AnalysedPuzzle;
use crate::ui::form::Switch;

#[component]
pub fn Findings(analysis: Analysis) -> impl IntoView {
    let Analysis { wants_candidates, shows_candidates, candidates, wants_spares, spares, .. } =
        analysis;
    let draft = expect_context::<AnalysedPuzzle>().input.draft;
    let is_unsure = move || candidates.read().as_ref().is_some_and(|own| !own.is_exact);
    let summary = move || match spares.get() {
        Some((givens, clues)) if givens.is_empty() && clues.is_empty() => t!(spares_none),
        Some((givens, clues)) => t!(spares_found, given_count = givens.len(), count = clues.len()),
        None if analysis.proper.read().is_some() => t!(verdict_waiting),
        None => t!(spares_need_proper),
    };
    let remove = move |clue: Clue| {
        let name = match clue.cells.first() {
            Some(&cell) => t!(
                spare_remove,
                name = t!(tool_name, tool = clue.kind.name),
                cell = (draft.read_untracked().digits().size(), cell)
            ),
            None => t!(spare_remove_rule, name = t!(tool_name, tool = clue.kind.name)),
        };
        view! {
            <li>
                <button on:click=move |_| draft.write().remove_clue(&clue)>{name}</button>
            </li>
        }
    };
    view! {
        <div>
            <Switch
                name=t!(show_candidates)
                detail=t!(show_candidates_detail)
                checked=shows_candidates
                on_change=move |on| wants_candidates.set(Some(on))
            />
            <Show when=is_unsure>
                <p class="aside">{t!(candidates_unsure)}</p>
            </Show>
            <Switch
                name=t!(show_spares)
                detail=t!(show_spares_detail)
                checked=wants_spares
                on_change=move |on| wants_spares.set(on)
            />
            <Show when=move || wants_spares.get()>
                <p class="aside" aria-live="polite">
                    {summary}
                </p>
                <ul class="needed">
                    {move || {
                        spares.get().unwrap_or_default().1.into_iter().map(remove).collect_view()
                    }}
                </ul>
            </Show>
        </div>
    }
}
