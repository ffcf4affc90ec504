//! `#/solve`: a setter's bench. It says whether a puzzle is proper, why not, and gives its logical
//! solution step by step.

mod analysis;
mod findings;
mod options;
mod overview;
mod plot;
mod step_card;
mod steps;
mod tools;
mod verdict;

use leptos::prelude::*;
use nonet_game::general;
use nonet_layout::{Layout, Puzzle};
use nonet_logic::Level;
use nonet_play::Pen;
use nonet_text::t;

use crate::context::use_games;
use crate::features::analysis::{AnalysedPuzzle, AnalysedTextField, BoardViewer};
use crate::features::editor::Editor;
use crate::features::input::ReadWarning;
use crate::features::sharing::{Sharing, SharingDialog};
use crate::layout::{Page, PageTitle};
use crate::route::{PuzzleParam, Route, navigate};
use crate::ui::form::Button;
use analysis::Analysis;
use findings::Findings;
use options::PuzzleOptions;
use overview::Overview;
use step_card::{StepAnnouncer, StepCard};
use steps::Steps;
use tools::{SizeMenu, ToolButtons, ToolMenu};
use verdict::Verdict;

#[component]
pub fn SolvePage(puzzle: PuzzleParam) -> impl IntoView {
    let (analysed, sharing) =
        (expect_context::<AnalysedPuzzle>(), expect_context::<SharingDialog>());
    analysed.follow_address(Route::SOLVE, puzzle);
    let (games, puzzle, input) = (use_games(), analysed.puzzle, analysed.input);
    let (draft, pen, analysis) =
        (input.draft, RwSignal::new(Pen::default()), Analysis::new(analysed));
    let is_trusted = move || input.warning().is_none();
    let is_empty = move || puzzle.get() == Puzzle::default() || !is_trusted();
    let cleared = move || Puzzle::from(Layout::plain(draft.read().digits().size()));
    let is_clear =
        move || draft.with(|own| own.puzzle() == cleared() && own.region_fault().is_none());
    let takes_clues = move || !draft.read().is_drawing();
    let proper = analysis.proper;
    let steps = Steps::new(proper);
    let draft_scene = Memo::new(move |_| analysis.mark(draft.read().scene(None)));
    let on_tool = Callback::new(move |tool| {
        steps.current.set(None);
        pen.write().choose(tool);
    });

    let playable = move || proper.get().or_else(|| general::Puzzle::of_drawn(&puzzle.read()));
    let cannot_play = move || playable().is_none();
    let cannot_share = move || is_empty() || draft.read().region_fault().is_some();
    let go = move |page| move |_| navigate(&Route::with_puzzle(page, &puzzle.read()));
    let clear = move |()| {
        if !is_clear() {
            analysed.replace(cleared());
        }
    };
    let share = move |_| sharing.open(Sharing::ShareAsSetter(Box::new(puzzle.get().into())));
    let play = move |_| {
        if let Some(playable) = playable() {
            games.play_from(playable, puzzle.get().into());
        }
    };
    view! {
        <Page class="study solve">
            <div class="lead">
                <PageTitle text=t!(solve_title) />
                <SizeMenu input />
                <button class="outline" on:click=move |_| analysed.generate(Level::Easy)>
                    {t!(solve_demo)}
                </button>
                <Button class="outline" idle=is_clear on_press=clear>
                    {t!(solve_clear)}
                </Button>
            </div>
            <div class="summary">
                <Show when=is_trusted fallback=move || view! { <ReadWarning input /> }>
                    <Verdict analysis steps />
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
                                pen
                            >
                                <Show when=takes_clues>
                                    <ToolMenu pen on_tool />
                                </Show>
                            </Editor>
                        }
                    }
                >
                    <BoardViewer scene=move || steps.scene() />
                    <StepCard steps />
                </Show>
            </div>
            <div class="source">
                <StepAnnouncer steps />
                <Show when=takes_clues>
                    <ToolButtons pen on_tool />
                </Show>
                <Show when=move || proper.read().is_some()>
                    <Overview steps />
                </Show>
                <Findings analysis />
                <div class="choices">
                    <button
                        class="outline"
                        disabled=move || is_empty() || !puzzle.read().is_classic()
                        on:click=go(Route::LAB)
                    >
                        {t!(nav_lab)}
                    </button>
                    <button class="outline" disabled=cannot_share on:click=share>
                        {t!(share)}
                    </button>
                    <button class="outline" disabled=cannot_play on:click=go(Route::PRINT)>
                        {t!(print)}
                    </button>
                    <button class="primary" disabled=cannot_play on:click=play>
                        {t!(play)}
                    </button>
                </div>
                <PuzzleOptions input />
                <AnalysedTextField />
            </div>
        </Page>
    }
}
