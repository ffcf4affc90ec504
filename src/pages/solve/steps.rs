use leptos::prelude::*;
use nonet_game::Puzzle;
use nonet_grid::Cell;
use nonet_logic::{Explanation, Level, Position, Technique};
use nonet_play::Scene;
use nonet_workers::engine::{LogicalSolution, SolveInSteps};

use crate::features::analysis::{AnalysedPuzzle, EngineQuery};

/// A proper puzzle's logical solution, and the player's place in it.
#[derive(Clone, Copy)]
pub struct Steps {
    puzzle: Memo<Option<Puzzle>>,
    pub solution: EngineQuery<SolveInSteps>,
    /// Each step's technique. It is empty until the engine has answered.
    pub techniques: Memo<Vec<Technique>>,
    /// The step on the board, where one past the last is the solved grid. None while the givens are edited.
    pub current: RwSignal<Option<usize>>,
    /// How far that step's chain or net has been followed, if it is being.
    pub walk_part: RwSignal<Option<usize>>,
}

impl Steps {
    pub fn new(puzzle: Memo<Option<Puzzle>>) -> Self {
        let solution = EngineQuery::new(move || Some(SolveInSteps(puzzle.get()?.givens)));
        let list =
            |solution: &LogicalSolution| solution.steps.iter().map(|step| step.technique).collect();
        let techniques = Memo::new(move |_| solution.with(list).unwrap_or_default());
        let steps = Self {
            puzzle,
            solution,
            techniques,
            current: RwSignal::default(),
            walk_part: RwSignal::default(),
        };
        steps.remember_place();
        steps
    }

    /// So that coming back from a lesson returns to the step that led there.
    fn remember_place(self) {
        let AnalysedPuzzle { last_step, givens, .. } = expect_context();
        let has_steps = Memo::new(move |_| self.count() > 0);
        let resume = move |&has_steps: &bool, _: Option<&_>, _| {
            let place =
                last_step.get_value().filter(|&(of, _)| has_steps && of == givens.get_untracked());
            self.current.set(place.map(|(_, step)| step));
        };
        Effect::watch(move || has_steps.get(), resume, false);
        let remember = move |step: &Option<usize>, _: Option<&_>, _| {
            if has_steps.get_untracked() {
                last_step.set_value(step.map(|step| (givens.get_untracked(), step)));
            }
        };
        Effect::watch(move || self.current.get(), remember, false);
    }

    pub fn count(self) -> usize {
        self.techniques.read().len()
    }

    pub fn go_to(self, step: usize) {
        self.walk_part.set(None);
        self.current.set(Some(step.min(self.count())));
    }

    pub fn walk(self, forwards: bool) {
        self.walk_part.set(
            self.with_current(|step| step.part_beside(self.walk_part.get(), forwards)).flatten(),
        );
    }

    pub fn with_current<R>(self, read: impl FnOnce(&Explanation) -> R) -> Option<R> {
        self.solution.with(|solution| solution.steps.get(self.current.get()?).map(read))?
    }

    pub fn scene(self) -> Scene {
        let Some(Puzzle { givens, level, .. }) = self.puzzle.get() else { return Scene::default() };
        let (mut digits, mut ruled_out) = (givens, Vec::new());
        self.solution.with(|solution| {
            for step in solution.steps.iter().take(self.current.get().unwrap_or(0)) {
                step.place.iter().for_each(|placed| digits[placed.cell] = Some(placed.digit));
                ruled_out.extend(&step.remove);
            }
        });
        let mut scene = Scene::of(&digits, givens.filled());
        // An easy puzzle needs no candidates, and they would only clutter it.
        if level != Some(Level::Easy) {
            let mut position = Position::new(&digits);
            ruled_out.into_iter().for_each(|candidate| position.rule_out(candidate));
            Cell::all().for_each(|cell| {
                scene.cells[cell.index()].notes.centre = position.candidates(cell)
            });
        }
        self.with_current(|step| scene.overlay(step.drawing_at(self.walk_part.get())));
        scene
    }
}
