//! One of the textbook solvers at work.

use leptos::prelude::*;
use nonet_grid::{Candidate, CellSet, Grid};
use nonet_play::format::thousands;
use nonet_play::{Flag, Ring, Scene};
use nonet_solver::textbook::{End, Event, Method, POSITION_LIMIT, Search};
use nonet_text::t;

use super::parts::PuzzleChooser;
use super::playback::{Commentary, Playback, PlaybackControls};
use crate::features::analysis::BoardViewer;
use crate::ui::Figure;
use crate::ui::form::Choice;

/// A search, and what it last did.
struct SolverRun {
    search: Search,
    last: Option<Event>,
    taken_back: u64,
}

#[component]
pub fn Solvers(givens: Memo<Grid>) -> impl IntoView {
    let method = RwSignal::new(Method::Naive);
    let start = move || SolverRun {
        search: Search::new(method.get_untracked(), &givens.get_untracked()),
        last: None,
        taken_back: 0,
    };
    let run = RwSignal::new(start());
    let playback = Playback::new(
        move |steps| run.write().advance(steps),
        move || run.set(start()),
        move || run.read().search.end().is_some(),
    );
    Effect::watch(move || (method.get(), givens.get()), move |_, _, _| playback.reset(), false);

    let methods = vec![
        (t!(solver_naive), Method::Naive),
        (t!(solver_constrained), Method::MostConstrained),
        (t!(solver_singles), Method::Singles),
    ];
    view! {
        <Commentary playback text=move || run.read().words(method.get()) />
        <div class="found">
            <BoardViewer scene=move || run.read().scene(&givens.get()) />
        </div>
        <div class="source">
            <PlaybackControls playback speeds=[3, 20, 1000, 1_000_000] />
            <Choice label=t!(solver) options=methods chosen=method />
            <dl class="figures">
                <Figure
                    name=t!(solver_positions)
                    value=move || thousands(run.read().search.position_count())
                />
                <Figure name=t!(solver_taken_back) value=move || thousands(run.read().taken_back) />
                <Figure
                    name=t!(solver_depth)
                    value=move || run.read().search.tries().len().to_string()
                />
            </dl>
            <p class="aside">{t!(solver_legend)}</p>
            <PuzzleChooser />
        </div>
    }
}

impl SolverRun {
    fn advance(&mut self, steps: u32) {
        for event in self.search.by_ref().take(steps as usize) {
            self.taken_back += u64::from(matches!(event, Event::Undid(_)));
            self.last = Some(event);
        }
    }

    fn words(&self, method: Method) -> String {
        match (self.search.end(), self.last) {
            (Some(End::Solved), _) => t!(solver_solved),
            (Some(End::NoSolution), _) => t!(solver_exhausted),
            (Some(End::GaveUp), _) => t!(solver_gave_up, figure = thousands(POSITION_LIMIT)),
            (_, Some(Event::Tried(Candidate { cell, digit }))) => t!(solver_tries, digit, cell),
            (_, Some(Event::Deduced(Candidate { cell, digit }))) => t!(solver_deduces, digit, cell),
            (_, Some(Event::Undid(Candidate { cell, digit }))) => t!(solver_undoes, digit, cell),
            (_, None) => match method {
                Method::Naive => t!(solver_naive_idea),
                Method::MostConstrained => t!(solver_constrained_idea),
                Method::Singles => t!(solver_singles_idea),
            },
        }
    }

    fn scene(&self, givens: &Grid) -> Scene {
        let mut scene = Scene::of_classic(self.search.grid(), givens.filled());
        scene.mark_conflicts(&scene.digits());
        scene.change(self.search.tries(), |view| view.flag = Some(Flag::Tried));
        match self.last.filter(|_| self.search.end().is_none()) {
            Some(Event::Undid(Candidate { cell, digit })) => scene
                .change(CellSet::of(cell), |view| {
                    (view.digit, view.wrong) = (Some(digit.into()), true)
                }),
            Some(Event::Tried(placed) | Event::Deduced(placed)) => {
                scene.cells[placed.cell.index()].ring = Some(Ring::Pattern)
            }
            None => {}
        }
        scene
    }
}
