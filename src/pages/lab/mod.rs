//! `#/lab`: how solving and making puzzles work, to watch and to try.

mod clues;
mod compare;
mod generator;
mod neural;
mod parts;
mod playback;
mod solvers;

use leptos::prelude::*;
use nonet_logic::Level;
use nonet_text::t;

use crate::features::analysis::AnalysedPuzzle;
use crate::features::input::ReadWarning;
use crate::layout::{Page, PageTitle};
use crate::route::{LabTab, PuzzleParam};
use clues::Clues;
use compare::Compare;
use generator::Generator;
use neural::Neural;
use solvers::Solvers;

#[component]
pub fn LabPage(tab: LabTab, puzzle: PuzzleParam) -> impl IntoView {
    let analysed = expect_context::<AnalysedPuzzle>();
    let (input, shows_puzzle) = (analysed.input, AnalysedPuzzle::is_on_screen());
    if shows_puzzle {
        analysed.follow_address(tab.address(), puzzle);
        if untrack(|| analysed.is_empty()) {
            analysed.generate(Level::Hard);
        }
    }
    let givens = analysed.givens;
    let (title, body) = match tab {
        LabTab::Solvers => (t!(solvers_title), view! { <Solvers givens /> }.into_any()),
        LabTab::Compare => (t!(compare_title), view! { <Compare /> }.into_any()),
        LabTab::Generator => (t!(generator_title), view! { <Generator /> }.into_any()),
        LabTab::Clues => (t!(clues_title), view! { <Clues givens /> }.into_any()),
        LabTab::Neural => (t!(neural_title), view! { <Neural givens /> }.into_any()),
    };
    let link = move |other: LabTab| {
        let name = match other {
            LabTab::Solvers => t!(solvers_tab),
            LabTab::Compare => t!(compare_tab),
            LabTab::Generator => t!(generator_tab),
            LabTab::Clues => t!(clues_tab),
            LabTab::Neural => t!(neural_tab),
        };
        view! {
            <a class="quiet" href=other.address() aria-current=(other == tab).then_some("page")>
                {name}
            </a>
        }
    };
    view! {
        <Page class="study lab">
            <nav class="tabs" aria-label=t!(nav_lab)>
                {LabTab::ALL.map(link)}
            </nav>
            <div class="lead">
                <PageTitle text=title />
            </div>
            <Show when=move || shows_puzzle && input.warning().is_some()>
                <div class="summary warning">
                    <ReadWarning input />
                </div>
            </Show>
            {body}
            <p class="aside">{t!(lab_classic_only)}</p>
        </Page>
    }
}
