use leptos::prelude::*;
use nonet_game::Stats;
use nonet_game::save::Summary;
use nonet_logic::Level;
use nonet_play::format::{duration, level_name};
use nonet_text::{Describe, t};

use crate::context::use_games;
use crate::platform::runtime::today;
use crate::ui::Figure;

#[component]
pub fn Statistics() -> impl IntoView {
    let list = use_games().list();
    let error = move || list.map(|list| list.error)?;
    // Figures from only some of the games would be wrong, so then there are none.
    let games = move || {
        let list = list.get().filter(|list| list.error.is_none())?;
        Some(Vec::from_iter(list.games.into_iter().map(|(_, game)| game)))
    };
    view! {
        <ShowLet some=error let:error>
            <p class="refusal" role="alert">
                {t!(games_unreachable, reason = error.describe())}
            </p>
        </ShowLet>
        <ShowLet some=games let:games>
            <Tables games />
        </ShowLet>
    }
}

#[component]
fn Tables(games: Vec<Summary>) -> impl IntoView {
    let stats = Stats(&games);
    let (streak, daily) = (stats.streak(today()), stats.daily_streak(today()));
    let unrated = (stats.times(None).solved > 0).then_some(None);
    let row = |level| {
        let times = stats.times(level);
        let time = |time: Option<u64>| time.map_or_else(|| t!(no_figure), duration);
        view! {
            <tr>
                <th scope="row">{level_name(level)}</th>
                <td>{times.solved}</td>
                <td>{time(times.best)}</td>
                <td>{time(times.average)}</td>
            </tr>
        }
    };
    let rows = Level::ALL.iter().copied().map(Some).chain(unrated).map(row).collect_view();
    let headings = [t!(level), t!(stats_solved), t!(stats_best), t!(stats_average)];
    view! {
        <dl class="figures">
            <Figure name=t!(stats_streak) value=streak.current.to_string() />
            <Figure name=t!(stats_longest) value=streak.longest.to_string() />
            <Figure name=t!(stats_daily_streak) value=daily.current.to_string() />
        </dl>
        <table>
            <thead>
                <tr>{headings.map(|name| view! { <th scope="col">{name}</th> })}</tr>
            </thead>
            <tbody>{rows}</tbody>
        </table>
        <p class="aside">{t!(stats_rules)}</p>
    }
}
