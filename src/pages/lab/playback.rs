//! Run, pause, step and speed, for anything that can be watched a step at a time.

use gloo_timers::callback::Interval;
use leptos::prelude::*;
use nonet_text::t;

use crate::platform::runtime::now;
use crate::ui::form::{Button, Choice};
use crate::ui::{Icon, icons};

const TICK_MS: u32 = 25;
/// A tick stops taking steps once it has run for this long, so that the page never blocks.
const BUSY_MS: u64 = 10;
/// The clock is read once for this many steps.
const STEPS_PER_CHECK: u32 = 64;

#[derive(Clone, Copy)]
pub struct Playback {
    pub is_running: RwSignal<bool>,
    /// Takes up to this many steps.
    advance: Callback<u32>,
    restart: Callback<()>,
    has_ended: Memo<bool>,
}

impl Playback {
    pub fn new(
        advance: impl Fn(u32) + Send + Sync + 'static,
        restart: impl Fn() + Send + Sync + 'static,
        has_ended: impl Fn() -> bool + Send + Sync + 'static,
    ) -> Self {
        Self {
            is_running: RwSignal::new(false),
            advance: Callback::new(advance),
            restart: Callback::new(move |()| restart()),
            has_ended: Memo::new(move |_| has_ended()),
        }
    }

    /// Stops, and goes back to the start.
    pub fn reset(self) {
        self.is_running.set(false);
        self.restart.run(());
    }

    fn toggle(self) {
        if self.has_ended.get_untracked() {
            self.reset();
        }
        *self.is_running.write() ^= true;
    }

    fn tick(self, mut steps: u32) {
        let started = now();
        while steps > 0 && now() - started < BUSY_MS && !self.has_ended.get_untracked() {
            self.advance.run(steps.min(STEPS_PER_CHECK));
            steps = steps.saturating_sub(STEPS_PER_CHECK);
        }
        if self.has_ended.get_untracked() {
            self.is_running.set(false);
        }
    }
}

#[component]
pub fn PlaybackControls(
    playback: Playback,
    /// Steps a second, from slowest to fastest. It starts at the second.
    speeds: [u32; 4],
) -> impl IntoView {
    let (is_running, speed, timer) =
        (playback.is_running, RwSignal::new(speeds[1]), StoredValue::new_local(None));
    Effect::new(move || {
        let (period, steps) = match 1000 / speed.get() {
            period if period > TICK_MS => (period, 1),
            _ => (TICK_MS, speed.get() * TICK_MS / 1000),
        };
        timer.set_value(
            is_running.get().then(|| Interval::new(period, move || playback.tick(steps))),
        );
    });
    let step = move |()| {
        is_running.set(false);
        playback.tick(1);
    };
    let names = [t!(speed_slow), t!(speed_medium), t!(speed_fast), t!(speed_top)];
    view! {
        <div class="choices">
            <button class="primary" on:click=move |_| playback.toggle()>
                <Icon icon=move || if is_running.get() { icons::PAUSE } else { icons::PLAY } />
                {move || if is_running.get() { t!(pause) } else { t!(playback_run) }}
            </button>
            <Button class="outline" idle=playback.has_ended on_press=step>
                {t!(playback_step)}
            </Button>
            <button class="outline" on:click=move |_| playback.reset()>
                {move || if is_running.get() { t!(cancel) } else { t!(playback_reset) }}
            </button>
        </div>
        <Choice label=t!(speed) options=names.into_iter().zip(speeds).collect() chosen=speed />
    }
}

/// What is happening. Screen readers hear it only while playback is stopped.
#[component]
pub fn Commentary(playback: Playback, #[prop(into)] text: Signal<String>) -> impl IntoView {
    let politeness = move || if playback.is_running.get() { "off" } else { "polite" };
    view! {
        <div class="summary">
            <p class="outcome" role="status" aria-live=politeness>
                {text}
            </p>
        </div>
    }
}
