//! What the engine says of the puzzle on the bench, as it changes.

use leptos::prelude::*;
use nonet_game::general;
use nonet_layout::{CellSet, Clue, Puzzle};
use nonet_logic::Role;
use nonet_play::{Flag, Scene};
use nonet_workers::engine::{Diagnose, Diagnosis, FindSpares, FindTrueCandidates, TrueCandidates};

use crate::features::analysis::{AnalysedPuzzle, EngineQuery};

/// More givens to add than this are only counted: the puzzle is probably still being typed.
const MOST_SUGGESTED: usize = 4;

#[derive(Clone, Copy)]
pub struct Analysis {
    /// None while there is nothing that the engine could judge.
    pub subject: Memo<Option<Puzzle>>,
    pub diagnosis: Memo<Option<Diagnosis>>,
    pub proper: Memo<Option<general::Puzzle>>,
    /// The setter's own choice, if they have made one.
    pub wants_candidates: RwSignal<Option<bool>>,
    pub shows_candidates: Memo<bool>,
    pub candidates: Memo<Option<TrueCandidates>>,
    pub wants_spares: RwSignal<bool>,
    /// The givens and the clues that a proper puzzle could do without.
    pub spares: Memo<Option<(CellSet, Vec<Clue>)>>,
}

impl Analysis {
    pub fn new(AnalysedPuzzle { puzzle, input, .. }: AnalysedPuzzle) -> Self {
        let subject = Memo::new(move |_| {
            let is_sound = input.warning().is_none() && input.draft.read().region_fault().is_none();
            Some(puzzle.get())
                .filter(|own| is_sound && *own != Puzzle::default() && own.drawn().is_none())
        });
        let query = EngineQuery::new(move || subject.get().map(Diagnose));
        let diagnosis = Memo::new(move |_| query.with(Diagnosis::clone));
        let proper = Memo::new(move |_| match diagnosis.get()? {
            Diagnosis::Proper(puzzle) if !puzzle.givens().is_full() => Some(*puzzle),
            _ => None,
        });

        // A classic puzzle is more often typed in than set, and notes would only get in the way.
        let wants_candidates = RwSignal::new(None);
        let shows_candidates =
            Memo::new(move |_| wants_candidates.get().unwrap_or(!puzzle.read().is_classic()));
        let has_solutions = move || {
            diagnosis
                .read()
                .as_ref()
                .is_some_and(|own| !matches!(own, Diagnosis::Impossible { .. }))
        };
        let query = EngineQuery::new(move || {
            subject
                .get()
                .filter(|_| shows_candidates.get() && has_solutions())
                .map(FindTrueCandidates)
        });
        let candidates = Memo::new(move |_| query.with(TrueCandidates::clone));

        let wants_spares = RwSignal::new(false);
        let query = EngineQuery::new(move || {
            Some(FindSpares(proper.get().filter(|_| wants_spares.get())?.definition))
        });
        let spares = Memo::new(move |_| {
            let (givens, indexes) = query.with(Clone::clone)?;
            let clues = indexes
                .into_iter()
                .filter_map(|index| puzzle.read().layout().clues().get(index).cloned());
            Some((givens, clues.collect()))
        });
        Self {
            subject,
            diagnosis,
            proper,
            wants_candidates,
            shows_candidates,
            candidates,
            wants_spares,
            spares,
        }
    }

    /// Draws the findings on the draft's board.
    pub fn mark(self, mut scene: Scene) -> Scene {
        match &*self.diagnosis.read() {
            Some(Diagnosis::Impossible { cells, .. }) => {
                scene.change(*cells, |view| view.conflict = true)
            }
            Some(Diagnosis::Several(count, added)) if !self.shows_candidates.get() => {
                scene.change(count.loose, |view| view.flag = Some(Flag::Loose));
                for given in added.iter().filter(|_| added.len() <= MOST_SUGGESTED) {
                    scene.cells[given.cell.index()].marks[given.digit.index()] = Some(Role::Place);
                }
            }
            _ => {}
        }
        if let Some(TrueCandidates { by_cell, .. }) = &*self.candidates.read() {
            let empty =
                scene.cells.iter_mut().zip(by_cell).filter(|(view, _)| view.digit.is_none());
            empty.for_each(|(view, &digits)| view.notes.centre = digits);
        }
        if let Some((givens, clues)) = self.spares.get() {
            scene.change(givens, |view| view.flag = Some(Flag::Spare));
            scene.spare_clues = clues;
        }
        scene
    }
}
