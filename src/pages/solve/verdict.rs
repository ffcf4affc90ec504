//! A diagnosis, in words.

use leptos::html::P;
use leptos::prelude::*;
use nonet_layout::{Candidate, Puzzle, Size};
use nonet_logic::Rating;
use nonet_play::format::level_name;
use nonet_text::{Describe, figure, list, t};
use nonet_workers::engine::{AddGivens, Diagnosis};

use super::analysis::Analysis;
use super::steps::Steps;
use crate::features::analysis::{AnalysedPuzzle, EngineQuery, describe_count};

#[component]
pub fn Verdict(analysis: Analysis, steps: Steps) -> impl IntoView {
    let (analysed, status) = (expect_context::<AnalysedPuzzle>(), NodeRef::<P>::new());
    let (draft, diagnosis) = (analysed.input.draft, analysis.diagnosis);
    // Under other rules, finding the givens to add takes a while, so it waits to be asked.
    let asked_of = RwSignal::new(None::<Puzzle>);
    let is_asked = move || asked_of.read().is_some() && asked_of.get() == analysis.subject.get();
    let addition =
        EngineQuery::new(move || analysis.subject.get().filter(|_| is_asked()).map(AddGivens));
    let added_note = RwSignal::new(None::<(Puzzle, String)>);
    Effect::new(move || {
        if let Some((givens, is_fewest)) = addition.with(Clone::clone) {
            asked_of.set(None);
            draft.write().add_givens(&givens);
            let count = givens.len();
            let note =
                if is_fewest { t!(verdict_added_fewest, count) } else { t!(verdict_added, count) };
            added_note.set(Some((draft.read_untracked().puzzle(), note)));
        }
    });
    let words = Memo::new(move |_| {
        let (puzzle, rating) =
            (analysed.puzzle.get(), steps.solution.with(|own| own.rating).flatten());
        let note = added_note.get().filter(|(of, _)| *of == puzzle).map(|(_, note)| note);
        let (lead, detail) = match (draft.read().region_fault(), puzzle.drawn()) {
            (Some(fault), _) => (t!(verdict_regions), fault),
            (_, Some(drawn)) => (String::new(), t!(verdict_drawn, unknown = &drawn.unknown)),
            _ => words(&puzzle, diagnosis.get().filter(|_| !is_asked()), rating),
        };
        (lead, list::sentences([detail].into_iter().chain(note)))
    });
    let to_add = move || match diagnosis.get()? {
        Diagnosis::Several(_, added) if !is_asked() => Some(added),
        _ => None,
    };
    let add = move |_| {
        // The button is about to go, so the focus moves to the verdict.
        status.get().inspect(|status| _ = status.focus());
        let (puzzle, added) = (analysed.puzzle.get(), to_add().unwrap_or_default());
        if added.is_empty() {
            return asked_of.set(Some(puzzle));
        }
        let mut fuller = puzzle.grid();
        added.into_iter().for_each(|given| fuller[given.cell] = Some(given.digit));
        analysed.replace(puzzle.with_givens(&fuller));
    };
    let is_impossible = move || matches!(*diagnosis.read(), Some(Diagnosis::Impossible { .. }));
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
fn words(
    puzzle: &Puzzle,
    diagnosis: Option<Diagnosis>,
    rating: Option<Rating>,
) -> (String, String) {
    match diagnosis {
        None if *puzzle == Puzzle::default() => (t!(grid_is_empty), t!(verdict_start)),
        None => (String::new(), t!(verdict_waiting)),
        Some(Diagnosis::Impossible { cells, is_smallest }) => {
            (t!(no_solution), describe_conflict(puzzle, cells.len(), is_smallest))
        }
        Some(Diagnosis::Several(count, added)) if added.is_empty() => {
            (describe_count(count), t!(verdict_keep_setting))
        }
        Some(Diagnosis::Several(count, added)) => {
            let difference = t!(verdict_differ, count = count.loose.len());
            (describe_count(count), list::sentences([difference, describe_remedy(&added)]))
        }
        Some(Diagnosis::Proper(puzzle)) if puzzle.givens().is_full() => {
            (t!(verdict_full), t!(verdict_obeys))
        }
        Some(Diagnosis::Proper(puzzle)) => {
            let (level, count) = (level_name(puzzle.level), puzzle.givens().filled().len());
            let detail = match rating {
                Some(rating) => t!(verdict_rated, level, rating = figure(rating), count),
                None => t!(verdict_level, level, count),
            };
            (t!(one_solution), detail)
        }
    }
}

fn describe_conflict(puzzle: &Puzzle, count: usize, is_smallest: bool) -> String {
    match puzzle.to_classic().map(|givens| givens.clash()) {
        Some(Some(clash)) => clash.describe(),
        Some(None) if is_smallest => t!(verdict_smallest_conflict, count),
        Some(None) => t!(verdict_conflict, count),
        None if puzzle.layout().conflicts(&puzzle.grid()).is_empty() => t!(verdict_clues_clash),
        None => t!(verdict_givens_clash),
    }
}

fn describe_remedy(added: &[Candidate]) -> String {
    match *added {
        [Candidate { cell, digit }] => t!(verdict_one_given, digit, cell = (Size::CLASSIC, cell)),
        _ => t!(verdict_more_givens, count = added.len()),
    }
}
