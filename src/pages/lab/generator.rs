//! The generator at work: the fill, then each removal kept or put back.

use leptos::prelude::*;
use nonet_generator::GenerationStep as Step;
use nonet_grid::{Candidate, CellSet, Grid};
use nonet_logic::Level;
use nonet_play::{Ring, Scene, Shade};
use nonet_text::{Describe, t};
use nonet_workers::engine::TraceGeneration;

use super::parts::LevelButtons;
use super::playback::{Commentary, Playback, PlaybackControls};
use crate::features::analysis::{BoardViewer, EngineQuery};
use crate::platform::runtime::random_u64;
use crate::route::{Route, navigate};
use crate::ui::Figure;
use crate::ui::form::Button;

/// The grid after some of the generator's steps.
#[derive(Clone, Copy, Default, PartialEq)]
struct Stage {
    full: Grid,
    removed: CellSet,
    put_back: usize,
    /// None before the first step, and after the last has been shown.
    last: Option<Step>,
    is_done: bool,
}

#[component]
pub fn Generator() -> impl IntoView {
    let (job, shown) = (
        RwSignal::new(TraceGeneration { level: Level::Medium, seed: random_u64() }),
        RwSignal::new(0),
    );
    let trace = EngineQuery::new(move || Some(job.get()));
    let stage = Memo::new(move |_| {
        trace.with(|trace| Stage::after(&trace.acts, shown.get())).unwrap_or_default()
    });
    let playback = Playback::new(
        move |steps| _ = untrack(|| trace.with(|_| *shown.write() += steps as usize)),
        move || shown.set(0),
        move || stage.get().is_done,
    );
    let another = move |level| {
        playback.reset();
        job.set(TraceGeneration { level, seed: random_u64() });
        playback.is_running.set(true);
    };
    // The fill takes hundreds of steps, and the removals are the part to watch.
    let skip_fill = move |()| {
        let is_fill = |step: &&_| matches!(step, Step::Write(_) | Step::Erase(_));
        trace.with(|trace| shown.set(trace.acts.iter().filter(is_fill).count().max(shown.get())));
    };
    let text = move || {
        stage.get().words(job.read().level, trace.with(|trace| trace.attempts).unwrap_or(1))
    };
    let is_unfinished = move || !stage.get().is_done;
    let go = move |page| move |_| navigate(&Route::with_puzzle(page, &stage.get().puzzle().into()));

    view! {
        <Commentary playback text />
        <div class="found">
            <BoardViewer scene=move || stage.get().scene() />
        </div>
        <div class="source">
            <PlaybackControls playback speeds=[2, 12, 80, 100_000] />
            <div class="choices">
                <Button class="outline" idle=move || stage.get().full.is_full() on_press=skip_fill>
                    {t!(generator_skip)}
                </Button>
                <button class="outline" disabled=is_unfinished on:click=go(Route::SOLVE)>
                    {t!(analyse)}
                </button>
                <button class="outline" disabled=is_unfinished on:click=go(Route::PLAY)>
                    {t!(play)}
                </button>
            </div>
            <dl class="figures">
                <Figure
                    name=t!(generator_digits)
                    value=move || stage.get().puzzle().filled().len().to_string()
                />
                <Figure
                    name=t!(generator_removed)
                    value=move || stage.get().removed.len().to_string()
                />
                <Figure
                    name=t!(generator_put_back)
                    value=move || stage.get().put_back.to_string()
                />
            </dl>
            <LevelButtons on_choose=another />
        </div>
    }
}

impl Stage {
    fn after(steps: &[Step], count: usize) -> Self {
        let mut stage = Self { is_done: count > steps.len(), ..Self::default() };
        for &step in steps.iter().take(count) {
            match step {
                Step::Write(placed) => stage.full[placed.cell] = Some(placed.digit),
                Step::Erase(cell) => stage.full[cell] = None,
                Step::Remove(cells) => stage.removed |= cells,
                Step::PutBack(cells) => stage.put_back += cells.len(),
                Step::Restore(cells) => stage.removed -= cells,
                Step::Begin => {}
            }
            stage.last = Some(step).filter(|_| !stage.is_done);
        }
        stage
    }

    fn puzzle(self) -> Grid {
        self.full.keeping(CellSet::ALL - self.removed)
    }

    fn words(self, level: Level, attempts: u32) -> String {
        let level = level.describe();
        match self.last {
            None if self.is_done => t!(generator_done, level, number = attempts),
            None | Some(Step::Begin) => t!(generator_idea),
            Some(Step::Write(Candidate { cell, digit })) => t!(generator_writes, digit, cell),
            Some(Step::Erase(cell)) => t!(generator_erases, cell),
            Some(Step::Remove(cells)) => t!(generator_removes, count = cells.len()),
            Some(Step::PutBack(cells)) => t!(generator_puts_back, count = cells.len()),
            Some(Step::Restore(cells)) => t!(generator_restores, count = cells.len(), level),
        }
    }

    fn scene(self) -> Scene {
        let givens = if self.full.is_full() { CellSet::ALL } else { CellSet::EMPTY };
        let mut scene = Scene::of_classic(&self.puzzle(), givens);
        match self.last {
            Some(Step::Write(placed)) => {
                scene.cells[placed.cell.index()].ring = Some(Ring::Pattern)
            }
            Some(Step::Erase(cell)) => scene.cells[cell.index()].ring = Some(Ring::Pattern),
            Some(Step::Remove(cells)) => cells.iter().for_each(|cell| {
                let view = &mut scene.cells[cell.index()];
                (view.digit, view.wrong) = (self.full[cell].map(Into::into), true);
            }),
            Some(Step::PutBack(cells) | Step::Restore(cells)) => scene.change(cells, |view| {
                (view.ring, view.shade) = (Some(Ring::Witness), Some(Shade::Area))
            }),
            None | Some(Step::Begin) => {}
        }
        scene
    }
}
