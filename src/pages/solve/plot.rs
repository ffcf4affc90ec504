//! Difficulty along the way: a bar for each step, which is also the slider that picks one.

use std::fmt::Write;

use leptos::prelude::*;
use nonet_logic::{Level, Technique};
use nonet_text::{Describe, t};

/// The height of one level, and the width of one step, in the drawing's units.
const BAND: usize = 100;
const SLOT: usize = 10;

#[component]
pub fn Plot(
    path: Vec<Technique>,
    step: Signal<Option<usize>>,
    #[prop(into)] on_choose: Callback<usize>,
) -> impl IntoView {
    let steps = path.len();
    let hardest = path.iter().max().map_or(Level::Easy, |technique| technique.level());
    let levels = Vec::from_iter(Level::ALL.iter().rev().filter(|&&level| level <= hardest));
    let top = BAND * levels.len();
    let heights = StoredValue::new(Vec::from_iter(path.iter().copied().map(height)));
    let bars = move |range: std::ops::Range<usize>| {
        let mut outline = String::new();
        for (index, height) in
            heights.read_value().iter().enumerate().filter(|(index, _)| range.contains(index))
        {
            _ = write!(outline, "M{} {top}v-{height}h{}v{height}z", SLOT * index + 1, SLOT - 2);
        }
        outline
    };
    let at = move || step.get().unwrap_or(0);
    let spoken = move || match path.get(at()) {
        Some(technique) => t!(plot_step, number = at() + 1, technique = technique.describe()),
        None => t!(the_solution),
    };
    view! {
        <div class="plot">
            <div aria-hidden="true">
                {levels
                    .iter()
                    .map(|level| view! { <span>{level.describe()}</span> })
                    .collect_view()}
            </div>
            <svg
                viewBox=format!("0 0 {} {top}", SLOT * (steps + 1))
                preserveAspectRatio="none"
                aria-hidden="true"
            >
                <path d=bars(0..steps) />
                <path class="done" d=move || bars(0..at()) />
                <path
                    class="cursor"
                    d=move || {
                        step.get().map(|step| format!("M{} 0h{SLOT}V{top}h-{SLOT}z", SLOT * step))
                    }
                />
                <path class="now" d=move || step.get().map(|step| bars(step..step + 1)) />
            </svg>
            <input
                type="range"
                aria-label=t!(step)
                aria-valuetext=spoken
                max=steps
                prop:value=move || at().to_string()
                on:input=move |event| on_choose.run(event_target_value(&event).parse().unwrap_or(0))
            />
        </div>
    }
}

/// A band for each easier level, and part of one for the technique's place within its own level.
fn height(technique: Technique) -> usize {
    let level = technique.level();
    let all = if technique.is_classic() { Technique::ALL } else { Technique::every() };
    let peers = || all.iter().filter(|other| other.level() == level);
    let rung = peers().filter(|&&other| other <= technique).count();
    BAND * Level::ALL.iter().filter(|&&lower| lower < level).count()
        + BAND * (rung + 1) / (peers().count() + 2)
}
