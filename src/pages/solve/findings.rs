//! What a setter can ask to be shown, and the puzzle's rules and credits.

use leptos::prelude::*;
use nonet_layout::{Clue, Details, Kind, kinds};
use nonet_play::Draft;
use nonet_text::t;

use super::analysis::Analysis;
use crate::features::analysis::AnalysedPuzzle;
use crate::ui::form::{Switch, Toggle};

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
        <div class="findings-asked">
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

#[component]
pub fn PuzzleOptions(draft: RwSignal<Draft>) -> impl IntoView {
    let rule = move |&kind: &&'static Kind| {
        view! {
            <Toggle
                pressed=move || draft.read().has(kind)
                on_press=move |()| draft.write().toggle_rule(kind)
            >
                {t!(tool_name, tool = kind.name)}
            </Toggle>
        }
    };
    let details = Memo::new(move |_| draft.read().puzzle().details().clone());
    let set = move |field: fn(&mut Details) -> &mut String, event| {
        draft.write().change_details(|details| *field(details) = event_target_value(&event))
    };
    view! {
        <details>
            <summary>{t!(whole_grid_rules)}</summary>
            <div class="tool-buttons whole-grid" role="group" aria-label=t!(whole_grid_rules)>
                {kinds::ALL.iter().filter(|kind| !kind.has_cells()).map(rule).collect_view()}
            </div>
        </details>
        <details>
            <summary>{t!(credits)}</summary>
            <div class="form">
                <label class="field">
                    <span>{t!(credits_title)}</span>
                    <input
                        prop:value=move || details.get().title
                        on:change=move |event| set(|own| &mut own.title, event)
                    />
                </label>
                <label class="field">
                    <span>{t!(credits_author)}</span>
                    <input
                        prop:value=move || details.get().author
                        on:change=move |event| set(|own| &mut own.author, event)
                    />
                </label>
                <label class="field">
                    <span>{t!(credits_rules)}</span>
                    <textarea
                        prop:value=move || details.get().rules
                        on:change=move |event| set(|own| &mut own.rules, event)
                    />
                </label>
            </div>
        </details>
    }
}
