//! Times, dates and the names of games, as players read them.

use nonet_game::{Day, HelpTaken, Millis};
use nonet_logic::Level;
use nonet_text::{Describe, list, t};
use time::{Date, Duration, OffsetDateTime};

/// `4:05`, `1:02:03`.
pub fn duration(elapsed: Millis) -> String {
    let seconds = elapsed / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// The nearest number of whole minutes, and at least one.
pub fn minutes(elapsed: Millis) -> u64 {
    (elapsed.saturating_add(30_000) / 60_000).max(1)
}

/// The day's year, month and weekday.
pub fn calendar_date(day: Day) -> Date {
    OffsetDateTime::UNIX_EPOCH.date().saturating_add(Duration::days(day.into()))
}

/// `25 Dec`.
pub fn date(day: Day) -> String {
    let date = calendar_date(day);
    t!(short_date, day_number = date.day(), month_number = u8::from(date.month()))
}

/// `December 2026`.
pub fn month(day: Day) -> String {
    let date = calendar_date(day);
    t!(month_and_year, month_number = u8::from(date.month()), year = date.year().to_string())
}

/// `2 hints, 1 check`, or `no help taken`.
pub fn help_taken(help: HelpTaken) -> String {
    let kinds = [
        (help.hints, t!(help_hints, count = help.hints)),
        (help.reveals, t!(help_reveals, count = help.reveals)),
        (help.checks, t!(help_checks, count = help.checks)),
    ];
    let taken =
        Vec::from_iter(kinds.into_iter().filter(|&(count, _)| count > 0).map(|(_, words)| words));
    if taken.is_empty() { t!(help_none) } else { list::commas(taken) }
}

/// `Hard`, or `Unrated`.
pub fn level_name(level: Option<Level>) -> String {
    level.map_or_else(|| t!(level_unrated), |level| level.describe())
}

/// `Hard`, `Hard daily, 25 Dec`.
pub fn game_name(level: Option<Level>, daily: Option<Day>) -> String {
    match daily {
        Some(day) => t!(daily_game_name, level = level_name(level), date = date(day)),
        None => level_name(level),
    }
}
