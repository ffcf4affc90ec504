use js_sys::Date;
use leptos::prelude::window;
use nonet_game::{Day, Millis};

pub const DAY_MS: f64 = 86_400_000.0;

/// A steady clock, unmoved by changes to the device's date.
pub fn now() -> Millis {
    window().performance().map_or(0.0, |performance| performance.now()) as Millis
}

/// Milliseconds since 1970.
pub fn timestamp() -> u64 {
    Date::now() as u64
}

/// The local calendar day of a timestamp.
pub fn day_of(timestamp: u64) -> Day {
    let offset = Date::new(&(timestamp as f64).into()).get_timezone_offset() * 60_000.0;
    ((timestamp as f64 - offset) / DAY_MS).floor() as Day
}

pub fn today() -> Day {
    day_of(timestamp())
}
