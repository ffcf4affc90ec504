use leptos::prelude::*;
use nonet_play::format::{kind_name, level_name, thousands};
use nonet_text::t;
use nonet_workers::documents::Item;

use crate::context::use_games;
use crate::features::input::{Arrival, PuzzleInput};
use crate::ui::{Icon, TwoLines, icons};

#[component]
pub fn PuzzleList(input: PuzzleInput) -> impl IntoView {
    let contents = input.contents;
    let rows = move || {
        let row = move |(item, number)| view! { <PuzzleRow input item number /> };
        contents.get().items.into_iter().zip(1..).map(row).collect_view()
    };
    let is_whole = move || contents.with(|contents| contents.items.len() >= contents.total);
    view! {
        <p class="outcome" role="status">
            {move || t!(open_list, figure = thousands(contents.read().total as u64))}
        </p>
        <button class="outline" on:click=move |_| input.print_all()>
            {t!(open_print_all)}
        </button>
        <ul>{rows}</ul>
        <button class="outline" hidden=is_whole on:click=move |_| input.read_more()>
            {t!(show_more)}
        </button>
    }
}

/// A proper puzzle goes onto the board, and a faulty one into the editor.
#[component]
fn PuzzleRow(input: PuzzleInput, item: Item, number: usize) -> impl IntoView {
    let games = use_games();
    let name = t!(open_item, number, title = item.title.clone().unwrap_or_else(|| t!(puzzle)));
    let (icon, detail) = match &item.puzzle {
        Ok(puzzle) if !puzzle.definition.is_classic() => (
            icons::PLAY,
            t!(
                kind_and_level,
                kind = kind_name(&puzzle.definition),
                level = level_name(puzzle.level)
            ),
        ),
        Ok(puzzle) => (
            icons::PLAY,
            t!(
                open_item_detail,
                level = level_name(puzzle.level),
                count = puzzle.givens().filled().len()
            ),
        ),
        Err(reason) => (icons::WARNING, t!(open_item_error, number = item.line, reason)),
    };
    let open = move |_| match item.clone() {
        Item { position: Some(position), puzzle: Ok(puzzle), .. } => {
            games.play_from(puzzle, position)
        }
        faulty => input.choose(Some(&faulty), Arrival::Chosen),
    };
    view! {
        <li>
            <button class="row" on:click=open>
                <Icon icon />
                <TwoLines name detail />
            </button>
        </li>
    }
}
