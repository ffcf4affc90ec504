//! The browser's clock, timers and randomness.

use gloo_timers::future::TimeoutFuture;
use js_sys::futures::JsFuture;
use js_sys::{Date, Promise};
use leptos::prelude::window;
use leptos::task::spawn_local;
use nonet_game::{Day, Millis};
use nonet_play::platform::{Clock, Runtime, Task};
use wasm_bindgen::prelude::*;

const DAY_MS: f64 = 86_400_000.0;

#[wasm_bindgen]
extern "C" {
    /// From `assets/page/idle.js`.
    #[wasm_bindgen(js_name = nonetWhenIdle)]
    fn idle() -> Promise;
}

/// Waits for a pause in the player's input.
pub async fn when_idle() {
    _ = JsFuture::from(idle()).await;
}

pub struct Browser;

impl Clock for Browser {
    fn now(&self) -> Millis {
        now()
    }

    fn timestamp(&self) -> u64 {
        Date::now() as u64
    }

    fn today(&self) -> Day {
        today()
    }
}

impl Runtime for Browser {
    fn sleep(&self, milliseconds: u32) -> Task {
        Box::pin(TimeoutFuture::new(milliseconds))
    }

    fn spawn(&self, task: Task) {
        spawn_local(task);
    }

    fn random(&self) -> u64 {
        random_u64()
    }
}

/// A steady clock, which changes to the device's date do not move.
pub fn now() -> Millis {
    window().performance().map_or(0.0, |performance| performance.now()) as Millis
}

/// The local calendar day of a time in milliseconds since 1970.
pub fn day_of(timestamp: u64) -> Day {
    let offset = Date::new(&(timestamp as f64).into()).get_timezone_offset() * 60_000.0;
    ((timestamp as f64 - offset) / DAY_MS).floor() as Day
}

pub fn today() -> Day {
    day_of(Browser.timestamp())
}

/// For seeds and ids, which need to differ but not to be secret.
pub fn random_u64() -> u64 {
    let half = || (js_sys::Math::random() * 2f64.powi(32)) as u64;
    half() << 32 | half()
}
