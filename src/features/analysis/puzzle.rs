use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_generator::Recipe;
use nonet_grid::Grid;
use nonet_layout::Puzzle;
use nonet_logic::Level;
use nonet_play::format::thousands;
use nonet_text::{Describe, t};
use nonet_workers::engine::Generate;

use crate::context::{PageProblem, use_engine, use_problem};
use crate::features::input::{Purpose, PuzzleInput, PuzzleTextField};
use crate::platform::runtime::random_u64;
use crate::route::{LabTab, PuzzleParam, Route, push_address, replace_address};
use crate::workers::Engine;

/// The puzzle on Solve's board and the Lab's. It is in context, and outlasts both pages.
#[derive(Clone, Copy)]
pub struct AnalysedPuzzle {
    engine: Engine,
    problem: PageProblem,
    pub input: PuzzleInput,
    /// Blank while the grid is a near miss, so that no page answers for it.
    pub puzzle: Memo<Puzzle>,
    /// The same for the Lab, where any puzzle but a classic one is blank too.
    pub givens: Memo<Grid>,
    /// The puzzle and the step that Solve last showed.
    pub last_step: StoredValue<Option<(Puzzle, usize)>>,
    /// Counts requests for a new puzzle, so that only the latest is met.
    latest_request: StoredValue<u32>,
}

impl AnalysedPuzzle {
    pub fn new() -> Self {
        let input = PuzzleInput::new(Purpose::Analyse);
        let puzzle = Memo::new(move |_| {
            input
                .draft
                .with(|draft| draft.warning().map_or_else(|| draft.puzzle(), |_| Puzzle::default()))
        });
        Self {
            puzzle,
            engine: use_engine(),
            problem: use_problem(),
            input,
            givens: Memo::new(move |_| puzzle.read().to_classic().unwrap_or_default()),
            last_step: StoredValue::default(),
            latest_request: StoredValue::default(),
        }
    }

    /// Whether the open page shows it.
    pub fn is_on_screen() -> bool {
        use LabTab::{Clues, Neural, Solvers};
        matches!(Route::current(), Route::Solve(_) | Route::Lab(Solvers | Clues | Neural, _))
    }

    /// Takes the puzzle that the address names. Then, while the page is open, it keeps the address up
    /// to date, so that a reload or a copied address brings the same puzzle.
    pub fn follow_address(self, page: &'static str, param: PuzzleParam) {
        match param {
            Some(Ok(puzzle))
                if untrack(|| puzzle != self.puzzle.get() || self.input.warning().is_some()) =>
            {
                self.input.set(puzzle)
            }
            Some(Err(error)) => {
                self.problem.show(t!(link_puzzle_left_out, reason = error.describe()))
            }
            _ => {}
        }
        Effect::new(move || match self.puzzle.get() {
            puzzle if puzzle == Puzzle::default() => replace_address(page),
            puzzle => replace_address(&Route::with_puzzle(page, &puzzle)),
        });
    }

    /// Changes the puzzle, so that Back returns to the one that was there.
    pub fn replace(self, puzzle: Puzzle) {
        if !untrack(|| self.is_empty()) && Self::is_on_screen() {
            push_address();
        }
        self.input.set(puzzle);
    }

    /// Replaces the puzzle with a new one, unless the player changes it meanwhile.
    pub fn generate(self, level: Level) {
        *self.latest_request.write_value() += 1;
        let state =
            move || (self.latest_request.get_value(), self.input.draft.read_untracked().position());
        let before = state();
        spawn_local(async move {
            match self
                .engine
                .quick
                .run(Generate { recipe: Recipe::new(level), seed: random_u64() })
                .await
            {
                _ if state() != before => {}
                Ok(puzzle) => self.replace(puzzle.definition),
                Err(error) => self.problem.report(error),
            }
        });
    }

    pub fn is_empty(self) -> bool {
        self.input.draft.read().is_blank()
    }
}

/// A field for the puzzle as text, and what there is to say of that text.
#[component]
pub fn AnalysedTextField() -> impl IntoView {
    let AnalysedPuzzle { input, .. } = expect_context();
    let remark = move || {
        let total = input.contents.read().total;
        (total > 1).then(|| t!(first_of_list, figure = thousands(total as u64)))
    };
    view! {
        <PuzzleTextField label=t!(analysis_field) input />
        <p class="remark" role="alert">
            {remark}
            // The verdict says this too, but may be out of view.
            <span aria-hidden="true">" " {move || input.warning()}</span>
        </p>
    }
}
