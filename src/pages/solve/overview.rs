//! The whole solution: the buttons that step through it, its plot, and the techniques that it needs.

use leptos::prelude::*;
use nonet_logic::Technique;
use nonet_text::{Describe, t};

use super::plot::Plot;
use super::steps::Steps;
use crate::ui::form::Button;
use crate::ui::{Icon, icons, show_board};

#[component]
pub fn Overview(steps: Steps) -> impl IntoView {
    let waiting = || view! { <p class="aside">{t!(steps_waiting)}</p> };
    view! {
        <ShowLet
            some=move || Some(steps.techniques.get()).filter(|path| !path.is_empty())
            fallback=waiting
            let:path
        >
            <StepButtons steps />
            <Plot
                path=path.clone()
                step=steps.current.into()
                on_choose=move |step| steps.go_to(step)
            />
            <Techniques steps path />
        </ShowLet>
    }
}

#[component]
fn StepButtons(steps: Steps) -> impl IntoView {
    let current = steps.current;
    let place = move || match (current.get(), steps.count()) {
        (Some(step), total) if step < total => t!(number_of_total, number = step + 1, total),
        (_, count) => t!(steps_count, count),
    };
    let is_editing = move || current.get().is_none();
    let is_at_end = move || current.get() == Some(steps.count());
    let back = move |()| match current.get().and_then(|step| step.checked_sub(1)) {
        Some(earlier) => steps.go_to(earlier),
        None => current.set(None),
    };
    let forward = move |()| steps.go_to(current.get().map_or(0, |step| step + 1));
    view! {
        <div class="stepper" role="group" aria-label=t!(steps_group)>
            <Button class="outline" idle=is_editing on_press=move |()| current.set(None)>
                {t!(steps_edit)}
            </Button>
            <Button class="outline square" label=t!(steps_previous) idle=is_editing on_press=back>
                <Icon icon=icons::BACK />
            </Button>
            <span>{place}</span>
            <Button class="outline square" label=t!(steps_next) idle=is_at_end on_press=forward>
                <Icon icon=icons::FORWARD />
            </Button>
            <Button class="outline" idle=is_at_end on_press=move |()| steps.go_to(steps.count())>
                {t!(steps_solution)}
            </Button>
        </div>
    }
}

/// Hardest first. Each is a button that goes to the technique's next use.
#[component]
fn Techniques(steps: Steps, path: Vec<Technique>) -> impl IntoView {
    let item = |&technique: &Technique| {
        let uses = Vec::from_iter((0..path.len()).filter(|&step| path[step] == technique));
        let (&first, count) = (uses.first()?, uses.len());
        let go_to_next = move |_| {
            show_board();
            steps.go_to(
                uses.iter()
                    .copied()
                    .find(|&step| Some(step) > steps.current.get())
                    .unwrap_or(first),
            );
        };
        Some(view! {
            <li>
                <button on:click=go_to_next>
                    {technique.describe()} <small>{format!("×{count}")}</small>
                </button>
            </li>
        })
    };
    view! {
        <ul class="needed" aria-label=t!(techniques)>
            {Technique::every().iter().rev().filter_map(item).collect_view()}
        </ul>
    }
}
