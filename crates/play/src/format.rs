//! Times, dates and the names of games, as players read them.

use nonet_game::{Day, Millis};
use nonet_logic::Level;
use nonet_text::{Describe, t};
use time::{Date, Duration, OffsetDateTime};

/// `4:05`, `1:02:03`.
pub fn duration(elapsed: Millis) -> String {
    let seconds = elapsed / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// `25 Dec`.
pub fn date(day: Day) -> String {
    let date: Date = OffsetDateTime::UNIX_EPOCH.date().saturating_add(Duration::days(day.into()));
    t!(short_date, day_number = date.day(), month_number = u8::from(date.month()))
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
