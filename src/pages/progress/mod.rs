//! `#/progress`: the calendar, the finished games, and how times and techniques are going.

mod calendar;
mod finished;
mod techniques;
mod times;

use leptos::prelude::*;
use nonet_game::general::Summary;
use nonet_text::{Describe, t};

use crate::context::{use_coach, use_games};
use crate::features::games::SolvedDailies;
use crate::layout::{Page, PageTitle};
use crate::route::ProgressTab;
use calendar::Calendar;
use finished::FinishedGames;
use techniques::Techniques;
use times::Times;

/// A finished game's id and summary.
type Finished = (String, Summary);

#[component]
pub fn ProgressPage(tab: ProgressTab) -> impl IntoView {
    let list = use_games().list();
    use_coach().review_new_games();
    let body = move || {
        let mut found = list.get()?;
        // Figures from only some of the games would be wrong, so then there are none.
        if let Some(error) = found.error {
            let words = t!(games_unreachable, reason = error.describe());
            return Some(
                view! {
                    <p class="refusal" role="alert">
                        {words}
                    </p>
                }
                .into_any(),
            );
        }
        found.games.retain(|(_, game)| game.is_solved());
        found.games.sort_by_key(|(_, game)| std::cmp::Reverse(game.label.played_at));
        let games = found.games;
        Some(match tab {
            ProgressTab::Calendar => {
                view! { <Calendar games solved=SolvedDailies::of(list) /> }.into_any()
            }
            ProgressTab::Games => view! { <FinishedGames games /> }.into_any(),
            ProgressTab::Skills => view! {
                <div class="halves">
                    <Times games=summaries(&games) />
                    <Techniques />
                </div>
            }
            .into_any(),
        })
    };
    let link = move |other: ProgressTab| {
        let name = match other {
            ProgressTab::Calendar => t!(calendar),
            ProgressTab::Games => t!(progress_games),
            ProgressTab::Skills => t!(progress_skills),
        };
        view! {
            <a class="quiet" href=other.address() aria-current=(other == tab).then_some("page")>
                {name}
            </a>
        }
    };
    view! {
        <Page class="progress">
            <PageTitle text=t!(nav_progress) />
            <nav class="tabs" aria-label=t!(nav_progress)>
                {ProgressTab::ALL.map(link)}
            </nav>
            {body}
        </Page>
    }
}

fn summaries(games: &[Finished]) -> Vec<Summary> {
    games.iter().map(|(_, game)| game.clone()).collect()
}
