//! `#/solve`: whether a puzzle is proper, why not, and its logical solution step by step.

mod overview;
mod plot;
mod step_card;
mod steps;
mod verdict;

use leptos::prelude::*;
use nonet_grid::Grid;
use nonet_logic::Level;
use nonet_text::t;
use nonet_workers::engine::{Diagnose, Diagnosis};

use crate::context::use_games;
use crate::features::analysis::{AnalysedPuzzle, AnalysedTextField, BoardViewer, EngineQuery};
use crate::features::editor::Editor;
use crate::features::input::ReadWarning;
use crate::features::sharing::{Sharing, SharingDialog};
use crate::layout::{Page, PageTitle};
use crate::route::{PuzzleParam, Route, navigate};
use crate::ui::form::Button;
use overview::Overview;
use step_card::{StepAnnouncer, StepCard};
use steps::Steps;
use verdict::{Verdict, mark_diagnosis};

#[component]
pub fn SolvePage(puzzle: PuzzleParam) -> impl IntoView {
    let (analysed, sharing) =
        (expect_context::<AnalysedPuzzle>(), expect_context::<SharingDialog>());
    analysed.follow_address(Route::SOLVE, puzzle);
    let (games, givens, draft) = (use_games(), analysed.givens, analysed.input.draft);
    let input = analysed.input;
    let is_trusted = move || input.warning().is_none();
    let is_empty = move || givens.get() == Grid::EMPTY || !is_trusted();
    let query = EngineQuery::new(move || (!is_empty()).then(|| Diagnose(givens.get())));
    let diagnosis = Memo::new(move |_| query.with(Diagnosis::clone));
    let proper = Memo::new(move |_| match diagnosis.get()? {
        Diagnosis::Proper(puzzle) if !puzzle.givens.is_full() => Some(*puzzle),
        _ => None,
    });
    let steps = Steps::new(proper);
    let draft_scene =
        Memo::new(move |_| mark_diagnosis(draft.read().scene(None), diagnosis.read().as_ref()));

    let is_improper = move || proper.read().is_none();
    let go = move |page| move |_| navigate(&Route::with_puzzle(page, &givens.get()));
    let share = move |_| sharing.open(Sharing::Share(Box::new(givens.get().into())));
    let play = move |_| {
        if let Some(puzzle) = proper.get() {
            games.play_from(puzzle, puzzle.givens.into());
        }
    };
    view! {
        <Page class="study solve">
            <div class="lead">
                <PageTitle text=t!(solve_title) />
                <button class="outline" on:click=move |_| analysed.generate(Level::Easy)>
                    {t!(solve_demo)}
                </button>
                <Button
                    class="outline"
                    idle=move || analysed.is_empty()
                    on_press=move |()| analysed.replace(Grid::EMPTY)
                >
                    {t!(solve_clear)}
                </Button>
            </div>
            <div class="summary">
                <Show when=is_trusted fallback=move || view! { <ReadWarning input /> }>
                    <Verdict diagnosis steps />
                </Show>
            </div>
            <div class="found">
                <Show
                    when=move || steps.current.get().is_some()
                    fallback=move || {
                        view! {
                            <Editor
                                draft
                                scene=draft_scene
                                on_edit=move |()| input.dismiss_error()
                            />
                        }
                    }
                >
                    <BoardViewer scene=move || steps.scene() />
                    <StepCard steps />
                </Show>
            </div>
            <div class="source">
                <StepAnnouncer steps />
                <Show when=move || !is_improper()>
                    <Overview steps />
                </Show>
                <div class="choices">
                    <button class="outline" disabled=is_empty on:click=go(Route::LAB)>
                        {t!(nav_lab)}
                    </button>
                    <button class="outline" disabled=is_empty on:click=share>
                        {t!(share)}
                    </button>
                    <button class="outline" disabled=is_improper on:click=go(Route::PRINT)>
                        {t!(print)}
                    </button>
                    <button class="primary" disabled=is_improper on:click=play>
                        {t!(play)}
                    </button>
                </div>
                <AnalysedTextField />
            </div>
        </Page>
    }
}
