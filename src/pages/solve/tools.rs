//! Chooses the grid's size, and what to draw on it.

use leptos::prelude::*;
use nonet_layout::{Shape, Size, kinds};
use nonet_play::format::size_name;
use nonet_play::{DraftTool, Pen};
use nonet_text::{list, t};

use crate::features::input::PuzzleInput;
use crate::ui::form::{Switch, Toggle};

fn tools() -> Vec<DraftTool> {
    let mut clues = Vec::from_iter(kinds::ALL.iter().copied().filter(|kind| kind.has_cells()));
    // Cages first, then lines, then marks on edges.
    clues.sort_by_key(|kind| match kind.shape {
        Shape::Cage => 0,
        Shape::Line | Shape::Arrow => 1,
        Shape::Pair => 2,
        _ => 3,
    });
    [DraftTool::Digits, DraftTool::Regions]
        .into_iter()
        .chain(clues.into_iter().map(DraftTool::Clue))
        .collect()
}

fn id(tool: DraftTool) -> &'static str {
    match tool {
        DraftTool::Clue(kind) => kind.name,
        DraftTool::Regions => "regions",
        _ => "digits",
    }
}

#[component]
pub fn SizeMenu(input: PuzzleInput) -> impl IntoView {
    let draft = input.draft;
    let option = move |&size: &Size| {
        view! {
            <option value=size.side() prop:selected=move || draft.read().digits().size() == size>
                {size_name(size)}
            </option>
        }
    };
    let choose = move |event| {
        if let Some(size) = event_target_value(&event).parse().ok().and_then(Size::new) {
            input.edit(|draft| draft.set_size(size));
        }
    };
    view! {
        <select aria-label=t!(size) on:change=choose>
            {Size::ALL.iter().map(option).collect_view()}
        </select>
    }
}

/// The tools in little room, for a phone.
#[component]
pub fn ToolMenu(pen: RwSignal<Pen>, on_tool: Callback<DraftTool>) -> impl IntoView {
    let option = move |tool| {
        view! {
            <option value=id(tool) prop:selected=move || pen.read().tool() == tool>
                {t!(tool_name, tool = id(tool))}
            </option>
        }
    };
    let choose = move |event| {
        tools()
            .into_iter()
            .filter(|&tool| id(tool) == event_target_value(&event))
            .for_each(|tool| on_tool.run(tool))
    };
    view! {
        <select class="tool-menu" aria-label=t!(tools_draw) on:change=choose>
            {tools().into_iter().map(option).collect_view()}
        </select>
    }
}

/// The tools side by side, where there is room, and how the chosen one is used.
#[component]
pub fn ToolButtons(pen: RwSignal<Pen>, on_tool: Callback<DraftTool>) -> impl IntoView {
    let chosen = Memo::new(move |_| pen.read().tool());
    let button = move |tool| {
        view! {
            <Toggle pressed=move || chosen.get() == tool on_press=move |()| on_tool.run(tool)>
                {t!(tool_name, tool = id(tool))}
            </Toggle>
        }
    };
    view! {
        <div class="tool-buttons" role="group" aria-label=t!(tools_draw)>
            {tools().into_iter().map(button).collect_view()}
        </div>
        <Show when=move || chosen.get() != DraftTool::Digits>
            <p class="aside">
                {move || list::sentences([t!(tool_use, tool = id(chosen.get())), t!(tool_keys)])}
            </p>
            <Switch
                name=t!(tool_join)
                detail=t!(tool_join_detail)
                checked=move || pen.read().joins_taps
                on_change=move |on| pen.write().joins_taps = on
            />
        </Show>
    }
}
