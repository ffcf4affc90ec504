use leptos::prelude::*;
use nonet_game::general::Puzzle;
use nonet_logic::{Level, PlayerPosition, Technique};
use nonet_play::{Explanation, Scene};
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
        let solution = EngineQuery::new(move || Some(SolveInSteps(puzzle.get()?.definition)));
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
        let AnalysedPuzzle { last_step, puzzle, .. } = expect_context();
        let has_steps = Memo::new(move |_| self.count() > 0);
        let resume = move |&has_steps: &bool, _: Option<&_>, _| {
            let place =
                last_step.get_value().filter(|(of, _)| has_steps && *of == puzzle.get_untracked());
            self.current.set(place.map(|(_, step)| step));
        };
        Effect::watch(move || has_steps.get(), resume, false);
        let remember = move |step: &Option<usize>, _: Option<&_>, _| {
            if has_steps.get_untracked() {
                last_step.set_value(step.map(|step| (puzzle.get_untracked(), step)));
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
        let Some(Puzzle { definition, level, .. }) = self.puzzle.get() else {
            return Scene::default();
        };
        let mut position = PlayerPosition::of_proper(&definition);
        self.solution.with(|solution| {
            for step in solution.steps.iter().take(self.current.get().unwrap_or(0)) {
                step.place
                    .iter()
                    .for_each(|placed| position.digits[placed.cell] = Some(placed.digit));
                position.ruled_out.extend(&step.remove);
            }
        });
        // An easy puzzle needs no candidates, and they would only clutter it.
        let mut scene = Scene::of_position(&position, level != Some(Level::Easy));
        self.with_current(|step| scene.overlay(step.drawing_at(self.walk_part.get())));
        scene
    }
}
