use std::collections::BTreeSet;

use leptos::prelude::*;
use nonet_game::Day;
use nonet_generator::DAILY_LEVELS;
use nonet_logic::Level;
use nonet_play::GameRequest;
use nonet_play::storage::GameList;
use nonet_text::{Describe, t};

use super::GameOpener;
use crate::ui::{Icon, icons};

/// The daily puzzles that the player has solved. There are none until the games have been read.
#[derive(Clone, Copy)]
pub struct SolvedDailies(Memo<BTreeSet<(Day, Level)>>);

impl SolvedDailies {
    pub fn of(list: LocalResource<GameList>) -> Self {
        Self(Memo::new(move |_| {
            let list = list.read();
            let solved =
                list.iter().flat_map(|list| &list.games).filter(|(_, game)| game.is_solved());
            solved.filter_map(|(_, game)| game.label.daily.zip(game.puzzle.level)).collect()
        }))
    }

    pub fn has(self, day: Day, level: Level) -> bool {
        self.0.read().contains(&(day, level))
    }

    pub fn count(self, day: Day) -> usize {
        DAILY_LEVELS.iter().filter(|&&level| self.has(day, level)).count()
    }
}

/// The daily puzzle that is nearest to the level that the player last chose.
pub fn todays_daily(chosen: Level, today: Day) -> GameRequest {
    let level = DAILY_LEVELS.iter().rfind(|&&level| level <= chosen);
    GameRequest::Daily(level.copied().unwrap_or(Level::Easy), today)
}

/// A button for each of a day's puzzles.
#[component]
pub fn DailyButtons(
    #[prop(into)] day: Signal<Day>,
    solved: SolvedDailies,
    opener: GameOpener,
) -> impl IntoView {
    let button = move |&level: &Level| {
        let is_done = move || solved.has(day.get(), level);
        let label = move || match is_done() {
            true => t!(daily_done, level = level.describe()),
            false => t!(daily_to_do, level = level.describe()),
        };
        view! {
            <button
                aria-label=label
                on:click=move |_| opener.open(GameRequest::Daily(level, day.get()))
            >
                <Show when=is_done>
                    <Icon icon=icons::CHECK />
                </Show>
                {level.describe()}
            </button>
        }
    };
    view! { <div class="segments">{DAILY_LEVELS.iter().map(button).collect_view()}</div> }
}
