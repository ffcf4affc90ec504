//! Givens taken away and put back, and what comes loose without them.

use leptos::prelude::*;
use nonet_grid::{Cell, CellSet, Grid};
use nonet_play::{Flag, Scene};
use nonet_text::t;
use nonet_workers::engine::{CountSolutions, SolutionCount};

use super::parts::PuzzleChooser;
use crate::features::analysis::{BoardViewer, EngineQuery, describe_count};
use crate::route::Route;
use crate::ui::Figure;
use crate::ui::form::Button;

#[component]
pub fn Clues(givens: Memo<Grid>) -> impl IntoView {
    let taken = RwSignal::new(CellSet::EMPTY);
    Effect::watch(move || givens.track(), move |_, _, _| taken.set(CellSet::EMPTY), false);
    let left = Memo::new(move |_| givens.get().keeping(CellSet::ALL - taken.get()));
    let has_puzzle = move || givens.get() != Grid::EMPTY;
    let count = EngineQuery::new(move || has_puzzle().then(|| CountSolutions(left.get())));
    let loose =
        move || count.with_latest(|count| count.loose).filter(|_| has_puzzle()).unwrap_or_default();

    let toggle = Callback::new(move |cell: Cell| {
        let is_in_place = left.get()[cell].is_some();
        taken.write().set(cell, is_in_place);
    });
    let scene = move || {
        let mut scene = Scene::of(&left.get(), CellSet::ALL);
        scene.change(loose(), |view| view.flag = Some(Flag::Loose));
        scene.change(left.get().conflicts(), |view| view.conflict = true);
        for given in givens.get().keeping(taken.get()).digits() {
            scene.cells[given.cell.index()].notes.crossed.insert(given.digit);
        }
        scene
    };
    // The earlier words stay until the new count has come.
    let words = Memo::new(move |before: Option<&Option<(String, String)>>| {
        let Some(count) = count.with(SolutionCount::clone) else {
            return before.cloned().flatten().filter(|_| has_puzzle());
        };
        let detail = match (count.loose.len(), count.solutions, taken.get().len()) {
            (0, 1, 1..) => t!(clues_not_needed),
            (0, ..) => t!(clues_guidance),
            (count, ..) => t!(clues_loose, count),
        };
        Some((describe_count(count), detail))
    });

    view! {
        <div class="summary">
            <p class="outcome" role="status">
                {move || {
                    words
                        .get()
                        .map(|(count, detail)| {
                            view! {
                                <span>
                                    <b>{count}</b>
                                    " "
                                    {detail}
                                </span>
                            }
                        })
                }}
            </p>
        </div>
        <div class="found clues">
            <BoardViewer scene on_press=toggle />
        </div>
        <div class="source">
            <div class="choices">
                <Button
                    class="outline"
                    idle=move || taken.get().is_empty()
                    on_press=move |()| taken.set(CellSet::EMPTY)
                >
                    {t!(clues_put_back)}
                </Button>
                <a class="outline" href=move || Route::with_puzzle(Route::SOLVE, &left.get())>
                    {t!(analyse)}
                </a>
            </div>
            <dl class="figures">
                <Figure name=t!(givens) value=move || left.get().filled().len().to_string() />
                <Figure name=t!(clues_taken) value=move || taken.get().len().to_string() />
                <Figure name=t!(clues_loose_cells) value=move || loose().len().to_string() />
            </dl>
            <p class="aside">{t!(clues_loose_meaning)}</p>
            <PuzzleChooser />
        </div>
    }
}
