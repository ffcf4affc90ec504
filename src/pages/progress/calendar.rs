use leptos::prelude::*;
use nonet_coach::Month;
use nonet_game::Day;
use nonet_game::general::Stats;
use nonet_generator::Variety;
use nonet_play::format::{self, calendar_date, date};
use nonet_text::t;

use super::finished::FinishedRow;
use super::{Finished, summaries};
use crate::controls::use_play;
use crate::features::games::{DailyButtons, GameOpener, OpenerStatus, SolvedDailies};
use crate::platform::events::watch_today;
use crate::platform::runtime::day_of;
use crate::ui::form::Button;
use crate::ui::{Figure, Icon, icons};

#[component]
pub fn Calendar(games: Vec<Finished>, solved: SolvedDailies) -> impl IntoView {
    let (today, opener) = (watch_today(), GameOpener::new(Callback::new(|()| {})));
    let (chosen, all) = (RwSignal::new(today.get_untracked()), summaries(&games));
    let (streak, total) =
        (Stats(&all).forgiving_streak(today.get_untracked(), day_of), Stats(&all).won().count());
    let is_classic_only = use_play().settings.get_untracked().variety == Variety::CLASSIC
        && all.iter().all(|game| game.puzzle.definition.is_classic());
    let (games, variety) = (StoredValue::new(games), is_classic_only.then_some(Variety::CLASSIC));
    let of_chosen_day = move || {
        let (games, day) = (games.read_value(), Some(chosen.get()));
        let of_day =
            games.iter().filter(|(_, game)| game.label.solved_on == day || game.label.daily == day);
        of_day.map(|game| view! { <FinishedRow game=game.clone() /> }).collect_view()
    };
    view! {
        <div class="halves">
            <div>
                <dl class="figures">
                    <Figure name=t!(stats_streak) value=streak.current.to_string() />
                    <Figure name=t!(stats_longest) value=streak.longest.to_string() />
                    <Figure name=t!(stats_solved) value=total.to_string() />
                </dl>
                <MonthGrid games solved today chosen />
            </div>
            <div class="chosen-day">
                <OpenerStatus opener />
                <h3>{move || t!(new_game_daily, date = date(chosen.get()))}</h3>
                <DailyButtons day=chosen solved opener variety />
                <ul class="games">{of_chosen_day}</ul>
                <p class="aside">{t!(streak_rules)}</p>
            </div>
        </div>
    }
}

#[component]
fn MonthGrid(
    games: StoredValue<Vec<Finished>>,
    solved: SolvedDailies,
    today: Memo<Day>,
    chosen: RwSignal<Day>,
) -> impl IntoView {
    let month = RwSignal::new(Month::of(chosen.get_untracked()));
    let name = move || format::month(month.get().days().start);
    let day_button = move |day: Day| {
        let count =
            games.read_value().iter().filter(|(_, game)| game.label.solved_on == Some(day)).count();
        let dailies = solved.count(day);
        view! {
            <button
                class="quiet"
                class:played=count != 0
                disabled=move || day.gt(&today.get())
                aria-label=t!(calendar_day, date = date(day), count, daily_count = dailies)
                aria-current=move || (day == today.get()).then_some("date")
                aria-pressed=move || (day == chosen.get()).to_string()
                on:click=move |_| chosen.set(day)
            >
                {calendar_date(day).day()}
                <span class="dots">{(0..dailies).map(|_| view! { <i /> }).collect_view()}</span>
            </button>
        }
    };
    let week = move |days: [Option<Day>; 7]| view! { <tr>{days.map(|day| view! { <td>{day.map(day_button)}</td> })}</tr> };
    let starts_on_sunday = t!(first_weekday) == "7";
    let weekdays = (0..7).map(move |column| (column + 6 * u8::from(starts_on_sunday)) % 7 + 1);
    let is_latest = move || month.get() >= Month::of(today.get());
    let forward = move |()| month.set(month.get().next().min(Month::of(today.get())));
    view! {
        <div class="month-head">
            <Button
                class="quiet square"
                label=t!(calendar_previous)
                on_press=move |()| month.set(month.get().previous())
            >
                <Icon icon=icons::BACK />
            </Button>
            <h3 aria-live="polite">{name}</h3>
            <Button class="quiet square" label=t!(calendar_next) idle=is_latest on_press=forward>
                <Icon icon=icons::FORWARD />
            </Button>
        </div>
        <table class="month" aria-label=name>
            <thead>
                <tr>
                    {weekdays
                        .map(|number| view! { <th scope="col">{t!(weekday, number)}</th> })
                        .collect_view()}
                </tr>
            </thead>
            <tbody>
                {move || month.get().weeks(starts_on_sunday).into_iter().map(week).collect_view()}
            </tbody>
        </table>
    }
}
