//! A lesson's game: it shows the example, sets positions to practise on, and marks the answers.

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_game::{Game, Move, NoteStyle};
use nonet_grid::Grid;
use nonet_logic::{Explanation, Level, Technique};
use nonet_play::{Advice, Hint, Mode, PlayState, PlayerPosition};
use nonet_text::t;
use nonet_workers::engine::{Exercise, FindStep, MakeExercise, StepEffect};

use crate::context::{Games, PageProblem, use_engine, use_games, use_problem};
use crate::controls::{PlayHandle, use_play};
use crate::platform::runtime::random_u64;
use crate::ui::show_board;
use crate::workers::Engine;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Loading,
    Failed,
    Example,
    /// The player is to place a digit, or else to rule one out.
    Task {
        places: bool,
    },
    Solved,
}

#[derive(Clone, Copy)]
pub struct Practice {
    engine: Engine,
    games: Games,
    problem: PageProblem,
    exercise: StoredValue<Option<Exercise>>,
    pub technique: Technique,
    pub play: PlayHandle,
    pub stage: RwSignal<Stage>,
    /// What was wrong with the last answer.
    pub feedback: RwSignal<Option<String>>,
}

impl Practice {
    pub fn start(technique: Technique) -> Self {
        // A lesson has settings of its own, which are never stored.
        let (mut settings, engine) = (use_play().settings.get_untracked(), use_engine());
        settings.auto_candidates = technique.level() > Level::Easy;
        settings.digit_first = false;
        let practice = Self {
            engine,
            games: use_games(),
            problem: use_problem(),
            exercise: StoredValue::default(),
            technique,
            play: PlayHandle::new(settings, engine),
            stage: RwSignal::new(Stage::Loading),
            feedback: RwSignal::default(),
        };
        let position = practice.play.watch(|state| Some(PlayerPosition::of(&state.game, true)));
        Effect::watch(
            move || position.get(),
            move |now, _, _| now.iter().for_each(|now| practice.mark(now)),
            false,
        );
        let has_hint = practice.play.watch(|state| state.hint.advice().is_some());
        Effect::new(move || {
            if has_hint.get() {
                practice.feedback.set(None);
            }
        });
        practice.show_example();
        practice
    }

    pub fn show_example(self) {
        self.fetch(Some(self.technique.example()), move |exercise| {
            self.show_step(exercise.answer, Stage::Example)
        });
    }

    pub fn set_task(self) {
        self.fetch(None, move |exercise| {
            self.set_up(|state| state.announce(t!(task_ready)));
            self.stage.set(Stage::Task { places: !exercise.answer.place.is_empty() });
            self.play.recover_focus();
            show_board();
        });
    }

    /// Takes the position to Play, with the step that is shown applied.
    pub fn play_on(self) {
        let Some((mut game, action)) =
            self.play.read(|state| (state.game.clone(), state.hint.advice().map(Advice::action)))
        else {
            return;
        };
        if let Some(action) = action {
            game.play(&action, 0);
        }
        self.games.play_from(
            *game.puzzle(),
            game.position(self.play.settings.get_untracked().auto_candidates),
        );
    }

    fn fetch(self, givens: Option<Grid>, then: impl FnOnce(Exercise) + 'static) {
        self.stage.set(Stage::Loading);
        self.feedback.set(None);
        self.problem.clear();
        spawn_local(async move {
            match self
                .engine
                .quick
                .run(MakeExercise { technique: self.technique, givens, seed: random_u64() })
                .await
            {
                _ if self.stage.is_disposed() => {}
                Ok(exercise) => {
                    self.exercise.set_value(Some(exercise.clone()));
                    then(exercise);
                }
                Err(error) => {
                    self.problem.report(error);
                    self.stage.set(Stage::Failed);
                }
            }
        });
    }

    /// Puts the exercise on the board as it was set.
    fn set_up(self, adjust: impl FnOnce(&mut PlayState)) {
        let Some(exercise) = self.exercise.get_value() else { return };
        self.play.controller().show(starting_game(&exercise), |state| {
            state.practising = Some(self.technique);
            state.mode = if exercise.answer.place.is_empty() {
                Mode::Note(NoteStyle::Centre)
            } else {
                Mode::Digit
            };
            adjust(state);
        });
    }

    fn show_step(self, step: Explanation, stage: Stage) {
        self.set_up(|state| {
            if stage == Stage::Solved {
                state.announce(t!(task_right, explanation = &step.text));
                self.play.recover_focus();
            }
            state.hint = Hint::Explained(Advice::Step(step.into()), None);
            state.read_only = true;
        });
        self.stage.set(stage);
    }

    /// Any change to the position is an answer. It is taken back if it is not the one wanted.
    fn mark(self, now: &PlayerPosition) {
        let is_task = matches!(self.stage.get_untracked(), Stage::Task { .. });
        let Some(Exercise { position: start, .. }) = self.exercise.get_value().filter(|_| is_task)
        else {
            return;
        };
        let placed =
            now.digits.digits().find(|placed| start.digits[placed.cell] != Some(placed.digit));
        let removed = now.ruled_out.iter().copied().find(|gone| !start.ruled_out.contains(gone));
        let is_unchanged = now.digits == start.digits
            && start.ruled_out.iter().all(|gone| now.ruled_out.contains(gone));
        let is_mistake = self.play.read(|state| state.game.first_mistake().is_some()) == Some(true);
        match placed.map(StepEffect::Place).or(removed.map(StepEffect::Remove)) {
            None if is_unchanged => {}
            None => self.take_back(t!(task_changed)),
            Some(StepEffect::Place(_)) if is_mistake => self.take_back(t!(task_wrong_digit)),
            Some(StepEffect::Remove(_)) if is_mistake => self.take_back(t!(task_wrong_removal)),
            effect => spawn_local(async move {
                match self
                    .engine
                    .quick
                    .run(FindStep { position: start, technique: self.technique, effect })
                    .await
                {
                    _ if self.stage.is_disposed() => {}
                    Ok(Some(step)) => self.show_step(step, Stage::Solved),
                    Ok(None) => self.take_back(t!(task_other_reason)),
                    Err(error) => self.problem.report(error),
                }
            }),
        }
    }

    fn take_back(self, feedback: String) {
        let Some(exercise) = self.exercise.get_value() else { return };
        self.play.edit(|state| {
            state.game = starting_game(&exercise);
            state.announce(&feedback);
        });
        self.feedback.set(Some(feedback));
    }
}

fn starting_game(Exercise { puzzle, position, .. }: &Exercise) -> Game {
    let mut game = Game::new(*puzzle);
    game.play(
        &Move::Deduce {
            place: position.digits.digits().collect(),
            remove: position.ruled_out.clone(),
        },
        0,
    );
    game
}
