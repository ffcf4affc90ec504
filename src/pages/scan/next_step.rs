//! What the person should do next: their mistakes, and the step that leads on without them.

use leptos::prelude::*;
use nonet_layout::{CellSet, Grid};
use nonet_play::{Draft, Explanation, Scene, Words};
use nonet_text::{Describe, t};
use nonet_workers::engine::FindHintElsewhere;

use crate::context::use_engine;
use crate::controls::{HintTitle, HintWords, WalkButtons, use_play};

#[derive(Clone, Copy)]
pub struct NextStep {
    pub mistakes: Memo<CellSet>,
    /// The error is a sentence for the player.
    found: Memo<Option<Result<Explanation, String>>>,
    /// The player has asked for a step that gives away the answer to a mistake.
    is_revealed: RwSignal<bool>,
    /// The part of its walk that is shown.
    part: RwSignal<Option<usize>>,
}

impl NextStep {
    /// With no `solution`, there is nothing to say yet.
    pub fn new(draft: RwSignal<Draft>, solution: Memo<Option<Grid>>) -> Self {
        let (engine, settings) = (use_engine(), use_play().settings);
        let mistakes = Memo::new(move |_| {
            solution.get().map(|solution| draft.read().mistakes(&solution)).unwrap_or_default()
        });
        let job = Memo::new(move |_| {
            // The step might be in a cell that is filled in, outside the photo.
            if draft.read().unseen() > 0 && draft.read().has_entries() {
                return None;
            }
            let position =
                draft.read().without_mistakes(&solution.get()?, settings.get().uniqueness);
            Some(FindHintElsewhere { position, avoided: mistakes.get() })
        });
        let (is_revealed, part) = (RwSignal::new(false), RwSignal::new(None));
        let answer = LocalResource::new(move || {
            let job = job.get();
            async move {
                let found = engine.quick.run(job.clone()?).await.map_err(|error| error.describe());
                is_revealed.try_set(false);
                part.try_set(None);
                Some((job, found.transpose()?))
            }
        });
        // Until the new answer comes, the resource holds the one to the earlier position.
        let found = Memo::new(move |_| {
            answer.get().flatten().filter(|(asked, _)| *asked == job.get()).map(|(_, found)| found)
        });
        Self { mistakes, found, is_revealed, part }
    }

    fn is_spoiler(self, step: &Explanation) -> bool {
        !self.is_revealed.get() && step.place.iter().any(|at| self.mistakes.get().contains(at.cell))
    }

    fn shown(self) -> Option<Explanation> {
        self.found.get()?.ok().filter(|step| !self.is_spoiler(step))
    }

    /// Adds the mistakes and the step to a scene.
    pub fn draw(self, scene: &mut Scene) {
        let drawing = self.shown().map(|step| step.drawing_at(self.part.get()));
        scene.overlay(drawing.unwrap_or_default());
        scene.change(self.mistakes.get(), |view| view.wrong = true);
    }
}

#[component]
pub fn NextStepCard(next: NextStep) -> impl IntoView {
    let shown = Memo::new(move |_| next.shown());
    let is_held_back = move || matches!(next.found.get(), Some(Ok(step)) if next.is_spoiler(&step));
    let walk = move |forwards| {
        next.part.set(shown.get().and_then(|step| step.part_beside(next.part.get(), forwards)))
    };
    let settings = use_play().settings;
    let words = move || match (next.found.get(), shown.get()) {
        (_, Some(step)) => Words::of_step(&step, settings.get().naming(), next.part.get()),
        (Some(Err(reason)), _) => reason.into(),
        _ => t!(next_step_in_mistake, count = next.mistakes.get().len()).into(),
    };
    let title = move || {
        let technique = shown.get()?.technique;
        Some(view! {
            <HintTitle
                title=t!(next_step_title, technique = technique.describe())
                technique=Some(technique)
            />
        })
    };
    view! {
        <Show when=move || next.found.read().is_some()>
            <section class="hint shown next-step" aria-label=t!(hint)>
                {title}
                <HintWords words attr:aria-live="polite" />
                <div class="more">
                    <button
                        class="quiet"
                        hidden=move || !is_held_back()
                        on:click=move |_| next.is_revealed.set(true)
                    >
                        {t!(next_step_reveal)}
                    </button>
                    <WalkButtons
                        part=next.part
                        total=move || shown.get().map_or(0, |step| step.walk.len())
                        on_go=walk
                    />
                </div>
            </section>
        </Show>
    }
}
