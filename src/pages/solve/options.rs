//! The rules of the whole grid, and the puzzle's title and setter.

use leptos::prelude::*;
use nonet_layout::{Details, Kind, kinds};
use nonet_text::t;

use crate::features::input::PuzzleInput;
use crate::ui::form::Toggle;

#[component]
pub fn PuzzleOptions(input: PuzzleInput) -> impl IntoView {
    let draft = input.draft;
    let rule = move |&kind: &&'static Kind| {
        view! {
            <Toggle
                pressed=move || draft.read().has(kind)
                on_press=move |()| input.edit(|draft| draft.toggle_rule(kind))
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
        <details hidden=move || draft.read().is_drawing()>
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
                        on:input=move |event| set(|own| &mut own.title, event)
                    />
                </label>
                <label class="field">
                    <span>{t!(credits_author)}</span>
                    <input
                        prop:value=move || details.get().author
                        on:input=move |event| set(|own| &mut own.author, event)
                    />
                </label>
                <label class="field">
                    <span>{t!(credits_rules)}</span>
                    <textarea
                        prop:value=move || details.get().rules
                        on:input=move |event| set(|own| &mut own.rules, event)
                    />
                </label>
            </div>
        </details>
    }
}
