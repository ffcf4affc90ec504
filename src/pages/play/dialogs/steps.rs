//! Every step that is available, by technique. Choosing one explains it on the board.

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_logic::{Level, PlayerPosition, Technique};
use nonet_text::{Describe, t};
use nonet_workers::engine::{ChooseStep, EngineWorker, ListSteps, ListedStep};

use crate::controls::{PlayHandle, use_play};
use crate::workers::Worker;

#[derive(Clone, Copy)]
struct Search {
    play: PlayHandle,
    /// A worker of its own, which ends with the dialog.
    worker: Worker<EngineWorker>,
    position: StoredValue<PlayerPosition>,
    found: RwSignal<Vec<(Technique, Vec<ListedStep>)>>,
    /// The technique that is being looked for.
    current: RwSignal<Option<Technique>>,
    error: RwSignal<Option<String>>,
}

#[component]
pub fn StepList(on_close: Callback<()>) -> impl IntoView {
    let (play, mut position) = (use_play(), None);
    let drawn =
        play.read(|state| state.game.puzzle().definition.drawn().map(|own| own.unknown.clone()));
    if let Some(unknown) = drawn.flatten() {
        return view! { <p>{t!(hint_drawn, unknown)}</p> }.into_any();
    }
    play.edit(|state| position = state.open_step_list());
    let Some(position) = position else {
        return view! { <p>{t!(step_list_mistake)}</p> }.into_any();
    };
    let search = Search {
        play,
        worker: Worker::new(),
        position: StoredValue::new(position),
        found: RwSignal::default(),
        current: RwSignal::default(),
        error: RwSignal::default(),
    };
    search.start(|level| level < Level::Extreme);
    // Forcing chains prove nearly everything, and take far longer to list.
    let has_forcing = RwSignal::new(false);
    let add_forcing = move |_| {
        has_forcing.set(true);
        search.start(|level| level == Level::Extreme);
    };
    let status = move || match search.current.get() {
        Some(_) => t!(step_list_searching),
        None => t!(
            step_list_count,
            count = search.found.read().iter().map(|(_, steps)| steps.len()).sum::<usize>()
        ),
    };
    view! {
        <p class="refusal" role="alert">
            {search.error}
        </p>
        <For
            each=move || search.found.get()
            key=|&(technique, _)| technique
            let((technique, steps))
        >
            <StepGroup search technique steps on_close />
        </For>
        <p class="aside" role="status">
            {status}
        </p>
        <button
            class="outline step-list-more"
            hidden=move || has_forcing.get() || search.current.get().is_some()
            on:click=add_forcing
        >
            {t!(step_list_forcing)}
        </button>
    }
    .into_any()
}

#[component]
fn StepGroup(
    search: Search,
    technique: Technique,
    steps: Vec<ListedStep>,
    on_close: Callback<()>,
) -> impl IntoView {
    let (count, shows_formulas) = (steps.len(), search.play.settings.get_untracked().notation);
    let row = move |(index, step): (usize, ListedStep)| {
        view! {
            <button class="row" on:click=move |_| search.choose(technique, index, on_close)>
                {if shows_formulas { step.formula } else { step.conclusion }}
            </button>
        }
    };
    view! {
        <details class="step-group">
            <summary>{technique.describe()} " " <small>{count}</small></summary>
            {steps.into_iter().enumerate().map(row).collect_view()}
        </details>
    }
}

impl Search {
    fn job(self, technique: Technique) -> ListSteps {
        ListSteps { position: self.position.get_value(), technique }
    }

    fn start(self, is_wanted: fn(Level) -> bool) {
        let is_classic = self.position.read_value().puzzle.is_classic();
        let techniques = if is_classic { Technique::ALL } else { Technique::every() };
        spawn_local(async move {
            for &technique in techniques.iter().filter(|technique| is_wanted(technique.level())) {
                if self.current.is_disposed() {
                    return;
                }
                self.current.set(Some(technique));
                match self.worker.run(self.job(technique)).await {
                    Ok(steps) if steps.is_empty() => {}
                    Ok(steps) => _ = self.found.try_update(|found| found.push((technique, steps))),
                    Err(error) => {
                        self.error.try_set(Some(error.describe()));
                        break;
                    }
                }
            }
            self.current.try_set(None);
        });
    }

    fn choose(self, technique: Technique, index: usize, on_close: Callback<()>) {
        let list = self.job(technique);
        spawn_local(async move {
            match self.worker.run(ChooseStep(list.clone(), index)).await {
                Ok(Some(step)) => {
                    self.play.edit(|state| state.show_step(&list.position, step));
                    on_close.try_run(());
                }
                Ok(None) => {}
                Err(error) => _ = self.error.try_set(Some(error.describe())),
            }
        });
    }
}
