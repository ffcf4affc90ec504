//! A diagnosis, in words and on the board.

use leptos::html::P;
use leptos::prelude::*;
use nonet_grid::{Candidate, Grid};
use nonet_logic::{Rating, Role};
use nonet_play::format::level_name;
use nonet_play::{Flag, Scene};
use nonet_solver::Conflict;
use nonet_text::{Describe, list, t};
use nonet_workers::engine::Diagnosis;

use super::steps::Steps;
use crate::features::analysis::{AnalysedPuzzle, describe_count};

/// More givens to add than this are only counted: the puzzle is probably still being typed.
const MOST_SUGGESTED: usize = 4;

#[component]
pub fn Verdict(diagnosis: Memo<Option<Diagnosis>>, steps: Steps) -> impl IntoView {
    let (analysed, status) = (expect_context::<AnalysedPuzzle>(), NodeRef::<P>::new());
    let words = Memo::new(move |_| {
        words(
            &analysed.givens.get(),
            diagnosis.get(),
            steps.solution.with(|solution| solution.rating),
        )
    });
    let to_add = move || match diagnosis.get()? {
        Diagnosis::Several(_, added) => Some(added),
        _ => None,
    };
    let add = move |_| {
        let mut fuller = analysed.givens.get();
        to_add().into_iter().flatten().for_each(|given| fuller[given.cell] = Some(given.digit));
        // The button is about to go, so the focus moves to the verdict.
        status.get().inspect(|status| _ = status.focus());
        analysed.replace(fuller);
    };
    let is_impossible = move || matches!(*diagnosis.read(), Some(Diagnosis::Impossible(_)));
    view! {
        <div class="outcome" class:faulty=is_impossible>
            <p role="status" tabindex="-1" node_ref=status>
                <b>{move || words.get().0}</b>
                " "
                {move || words.get().1}
            </p>
            <ShowLet some=to_add let:added>
                <button class="outline" on:click=add>
                    {t!(verdict_add, count = added.len())}
                </button>
            </ShowLet>
        </div>
    }
}

/// A short sentence to stand in bold, and the detail.
fn words(givens: &Grid, diagnosis: Option<Diagnosis>, rating: Option<Rating>) -> (String, String) {
    match diagnosis {
        None if *givens == Grid::EMPTY => (t!(grid_is_empty), t!(verdict_start)),
        None => (String::new(), t!(verdict_waiting)),
        Some(Diagnosis::Impossible(conflict)) => {
            (t!(no_solution), describe_conflict(givens, conflict))
        }
        Some(Diagnosis::Several(count, added)) => {
            let difference = t!(verdict_differ, count = count.loose.len());
            (describe_count(count), list::sentences([difference, describe_remedy(&added)]))
        }
        Some(Diagnosis::Proper(puzzle)) if puzzle.givens.is_full() => {
            (t!(verdict_full), t!(verdict_obeys))
        }
        Some(Diagnosis::Proper(puzzle)) => {
            let (level, count) = (level_name(puzzle.level), puzzle.givens.filled().len());
            let detail = match rating {
                Some(rating) => t!(verdict_rated, level, rating = rating.to_string(), count),
                None => t!(verdict_level, level, count),
            };
            (t!(one_solution), detail)
        }
    }
}

fn describe_conflict(givens: &Grid, conflict: Conflict) -> String {
    let count = conflict.cells.len();
    match givens.clash() {
        Some(clash) => clash.describe(),
        None if conflict.is_smallest => t!(verdict_smallest_conflict, count),
        None => t!(verdict_conflict, count),
    }
}

fn describe_remedy(added: &[Candidate]) -> String {
    match *added {
        [Candidate { cell, digit }] => t!(verdict_one_given, digit, cell),
        _ => t!(verdict_more_givens, count = added.len()),
    }
}

pub fn mark_diagnosis(mut scene: Scene, diagnosis: Option<&Diagnosis>) -> Scene {
    match diagnosis {
        Some(Diagnosis::Impossible(conflict)) => {
            scene.change(conflict.cells, |view| view.conflict = true)
        }
        Some(Diagnosis::Several(count, added)) => {
            scene.change(count.loose, |view| view.flag = Some(Flag::Loose));
            for given in added.iter().filter(|_| added.len() <= MOST_SUGGESTED) {
                scene.cells[given.cell.index()].marks[given.digit.index()] = Some(Role::Place);
            }
        }
        _ => {}
    }
    scene
}
