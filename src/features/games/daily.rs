use std::collections::BTreeSet;

use leptos::prelude::*;
use nonet_game::Day;
use nonet_game::general::Puzzle;
use nonet_generator::{Daily, Variety};
use nonet_play::GameRequest;
use nonet_play::format::variety_name;
use nonet_play::storage::GameList;
use nonet_text::{Describe, t};

use super::GameOpener;
use crate::ui::{Icon, icons};

/// The daily puzzles that the player has solved. There are none until the games have been read.
#[derive(Clone, Copy)]
pub struct SolvedDailies(Memo<BTreeSet<(Day, Daily)>>);

impl SolvedDailies {
    pub fn of(list: LocalResource<GameList>) -> Self {
        Self(Memo::new(move |_| {
            let list = list.read();
            let solved =
                list.iter().flat_map(|list| &list.games).filter(|(_, game)| game.is_solved());
            let which = |puzzle: &Puzzle| Daily::of(Variety::of(puzzle.layout())?, puzzle.level?);
            solved.filter_map(|(_, game)| Some((game.label.daily?, which(&game.puzzle)?))).collect()
        }))
    }

    pub fn has(self, day: Day, daily: Daily) -> bool {
        self.0.read().contains(&(day, daily))
    }

    pub fn count(self, day: Day) -> usize {
        Daily::ALL.iter().filter(|&&daily| self.has(day, daily)).count()
    }
}

/// A button for each of a day's puzzles.
#[component]
pub fn DailyButtons(
    #[prop(into)] day: Signal<Day>,
    solved: SolvedDailies,
    opener: GameOpener,
    /// The kind whose dailies are offered. Without it, all are.
    #[prop(into, optional)]
    variety: MaybeProp<Variety>,
) -> impl IntoView {
    let button = move |daily: Daily| {
        let is_done = move || solved.has(day.get(), daily);
        let name = move || match daily {
            Daily::Classic(level) => level.describe(),
            Daily::Mini => t!(kind_mini),
            _ => variety_name(daily.variety()),
        };
        let label = move || match is_done() {
            true => t!(daily_done, level = name()),
            false => t!(daily_to_do, level = name()),
        };
        view! {
            <button
                aria-label=label
                on:click=move |_| opener.open(GameRequest::Daily(daily, day.get()))
            >
                <Show when=is_done>
                    <Icon icon=icons::CHECK />
                </Show>
                {name()}
            </button>
        }
    };
    let offered = move || {
        let is_classic = |variety| variety == Variety::CLASSIC;
        let is_offered = move |daily: &Daily| {
            variety.get().is_none_or(|own| is_classic(own) == is_classic(daily.variety()))
        };
        Daily::ALL.iter().copied().filter(is_offered)
    };
    view! {
        <div class="segments dailies">
            <For each=offered key=|&daily| daily children=button />
        </div>
    }
}
