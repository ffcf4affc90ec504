//! What several of the Lab's tabs show.

use leptos::prelude::*;
use nonet_logic::Level;
use nonet_solver::textbook::Method;
use nonet_text::{Describe, t};

use crate::features::analysis::{AnalysedPuzzle, AnalysedTextField};
use crate::ui::form::{Field, Segments};

/// A button for each level that is quick to make.
#[component]
pub fn LevelButtons(#[prop(into)] on_choose: Callback<Level>) -> impl IntoView {
    let button = move |&level: &Level| view! { <button on:click=move |_| on_choose.run(level)>{level.describe()}</button> };
    let levels = Level::ALL.iter().filter(|&&level| level < Level::Extreme);
    view! {
        <Field label=t!(another_puzzle)>
            <Segments label=t!(another_puzzle)>{levels.map(button).collect_view()}</Segments>
        </Field>
    }
}

/// The ways to get another puzzle to analyse.
#[component]
pub fn PuzzleChooser() -> impl IntoView {
    let analysed = expect_context::<AnalysedPuzzle>();
    view! {
        <LevelButtons on_choose=move |level| analysed.generate(level) />
        <AnalysedTextField />
    }
}

pub fn method_name(method: Method) -> String {
    match method {
        Method::Naive => t!(method_naive),
        Method::MostConstrained => t!(method_constrained),
        Method::Singles => t!(method_singles),
    }
}
