//! Givens taken away and put back, and what comes loose without them.

use leptos::prelude::*;
use nonet_grid::{CellSet, Grid};
use nonet_play::{Flag, Scene};
use nonet_text::t;
use nonet_workers::engine::{CountSolutions, SolutionCount};

use super::parts::PuzzleChooser;
use crate::features::analysis::{BoardViewer, EngineQuery, describe_count};
use crate::route::Route;
use crate::ui::form::Button;
use crate::ui::{Figure, stored_signal};

#[component]
pub fn Clues(givens: Memo<Grid>) -> impl IntoView {
    // The puzzle, and each set of givens that has been off it, so that Undo and a reload lose none.
    let history = stored_signal::<(Grid, Vec<CellSet>)>("nonet.clues");
    let steps = move || {
        history.with(|(of, steps)| if *of == givens.get() { steps.clone() } else { Vec::new() })
    };
    let taken = Memo::new(move |_| steps().last().copied().unwrap_or_default());
    let take = move |cells| history.set((givens.get(), [steps(), vec![cells]].concat()));
    let undo = move |()| {
        if !steps().is_empty() {
            history.write().1.pop();
        }
    };
    let put_back = move |()| {
        if !taken.get().is_empty() {
            take(CellSet::EMPTY);
        }
    };
    let left = Memo::new(move |_| givens.get().keeping(CellSet::ALL - taken.get()));
    let has_puzzle = move || givens.get() != Grid::EMPTY;
    let count = EngineQuery::new(move || has_puzzle().then(|| CountSolutions(left.get())));
    let loose =
        move || count.with_latest(|count| count.loose).filter(|_| has_puzzle()).unwrap_or_default();

    let toggle = Callback::new(move |cell: nonet_layout::Cell| {
        if let Some(cell) = cell.to_classic().filter(|&cell| givens.get()[cell].is_some()) {
            take(if taken.get().contains(cell) {
                taken.get().without(cell)
            } else {
                taken.get().with(cell)
            });
        }
    });
    let scene = move || {
        let mut scene = Scene::of_classic(&left.get(), CellSet::ALL);
        scene.change(loose(), |view| view.flag = Some(Flag::Loose));
        scene.mark_conflicts(&scene.digits());
        for given in givens.get().keeping(taken.get()).digits() {
            scene.cells[given.cell.index()].notes.crossed.insert(given.digit.into());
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
                <Button class="outline" idle=move || taken.get().is_empty() on_press=put_back>
                    {t!(clues_put_back)}
                </Button>
                <Button class="outline" idle=move || steps().is_empty() on_press=undo>
                    {t!(undo)}
                </Button>
                <a
                    class="outline"
                    href=move || Route::with_puzzle(Route::SOLVE, &left.get().into())
                >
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
