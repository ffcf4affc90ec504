use std::fmt::Display;

use js_sys::Date;
use nonet_game::{Day, Millis};
use nonet_logic::Level;

use crate::platform::time::DAY_MS;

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
    const MONTHS: [&str; 12] =
        ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
    let date = Date::new(&(f64::from(day) * DAY_MS).into());
    format!("{} {}", date.get_utc_date(), MONTHS[date.get_utc_month() as usize % 12])
}

/// `1 hint`, `2 hints`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A clause with a capital and a full stop.
pub fn sentence(clause: impl Display) -> String {
    let mut text = format!("{clause}.");
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

pub fn level_name(level: Option<Level>) -> &'static str {
    level.map_or("Unrated", Level::name)
}

/// `Hard`, `Hard daily, 25 Dec`.
pub fn game_name(level: Option<Level>, daily: Option<Day>) -> String {
    let name = level_name(level);
    daily.map_or(name.to_owned(), |day| format!("{name} daily, {}", date(day)))
}
