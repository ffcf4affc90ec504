//! Times by kind and level: in all, and week by week.

use std::collections::BTreeMap;

use leptos::prelude::*;
use nonet_coach::weekly_times;
use nonet_game::general::{Stats, Summary};
use nonet_game::{Day, Millis};
use nonet_logic::Level;
use nonet_play::format::{date, duration, kind_name, level_name};
use nonet_text::{Describe, t};

use crate::platform::runtime::today;

const WEEKS: u8 = 6;

#[component]
pub fn Times(games: Vec<Summary>) -> impl IntoView {
    // Classic comes first, and always.
    let mut by_kind = BTreeMap::from([(None, Vec::new())]);
    for game in games {
        let puzzle = &game.puzzle.definition;
        by_kind.entry((!puzzle.is_classic()).then(|| kind_name(puzzle))).or_default().push(game);
    }
    view! {
        <section>
            {by_kind
                .into_iter()
                .map(|(kind, games)| view! { <KindTimes kind games /> })
                .collect_view()}
        </section>
    }
}

#[component]
fn KindTimes(kind: Option<String>, games: Vec<Summary>) -> impl IntoView {
    let (stats, is_classic) = (Stats(&games), kind.is_none());
    let is_listed =
        |&level: &Option<Level>| is_classic && level.is_some() || stats.times(level).solved > 0;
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
    let rows = Level::ALL
        .iter()
        .copied()
        .map(Some)
        .chain([None])
        .filter(is_listed)
        .map(row)
        .collect_view();
    let headings = [t!(level), t!(stats_solved), t!(stats_best), t!(stats_average)];
    let chart = |&level: &Level| {
        let weeks = weekly_times(stats, level, today(), WEEKS);
        let longest = weeks.iter().filter_map(|&(_, time)| time).max()?;
        Some(view! { <WeeksChart level weeks longest /> })
    };
    let charts = Level::ALL.iter().filter_map(chart).collect_view();
    view! {
        <h3>{kind.unwrap_or_else(|| t!(times_title))}</h3>
        <table>
            <thead>
                <tr>{headings.map(|name| view! { <th scope="col">{name}</th> })}</tr>
            </thead>
            <tbody>{rows}</tbody>
        </table>
        {is_classic.then(|| view! { <p class="aside">{t!(stats_rules)}</p> })}
        {charts}
    }
}

#[component]
fn WeeksChart(level: Level, weeks: Vec<(Day, Option<Millis>)>, longest: Millis) -> impl IntoView {
    let column = |(monday, time): (Day, Option<Millis>)| {
        let share = time.map_or(0.0, |time| time as f32 / longest.max(1) as f32);
        view! {
            <li>
                <small>{date(monday)}</small>
                <i style=("--share", share.to_string()) />
                <span>{time.map_or_else(|| t!(no_figure), duration)}</span>
            </li>
        }
    };
    view! {
        <figure class="weeks">
            <figcaption>{t!(times_by_week, level = level.describe())}</figcaption>
            <ol>{weeks.into_iter().map(column).collect_view()}</ol>
        </figure>
    }
}
