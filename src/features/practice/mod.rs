//! A game to practise in: it sets a position, marks the answer, and shows the step.

mod board;

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_game::NoteStyle;
use nonet_game::general::{Game, Move};
use nonet_logic::{Level, PlayerPosition, Technique};
use nonet_play::{Advice, Explanation, Hint, Mode, PlayState, position_of};
use nonet_text::t;
use nonet_workers::engine::{Exercise, FindStep, MakeExercise, RecallExercise, StepEffect};

pub use board::PracticeBoard;

use crate::context::{Games, PageProblem, use_engine, use_games, use_problem};
use crate::controls::{PlayHandle, use_play};
use crate::platform::runtime::random_u64;
use crate::ui::show_board;
use crate::workers::Engine;

/// Where a position comes from.
#[derive(Clone)]
pub enum ExerciseSource {
    /// The technique's example, which is shown and not set as a task.
    Example(Technique),
    New(Technique),
    /// One of the player's own games.
    Recalled(Box<RecallExercise>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Loading,
    Failed,
    Example,
    /// The player is to place a digit, or else to rule one out.
    Task {
        technique: Technique,
        places: bool,
    },
    /// An answer counts if it was right at the first try, with no hint.
    Solved {
        counts: bool,
    },
}

#[derive(Clone, Copy)]
pub struct Practice {
    engine: Engine,
    games: Games,
    problem: PageProblem,
    exercise: StoredValue<Option<Exercise>>,
    source: StoredValue<Option<ExerciseSource>>,
    can_count: StoredValue<bool>,
    on_answer: Callback<bool>,
    play: PlayHandle,
    pub stage: RwSignal<Stage>,
    /// What was wrong with the last answer.
    feedback: RwSignal<Option<String>>,
}

impl Practice {
    /// `on_answer` hears whether each right answer counts.
    pub fn new(on_answer: impl Fn(bool) + Send + Sync + 'static) -> Self {
        // It has settings of its own, which are never stored.
        let (mut settings, engine) = (use_play().settings.get_untracked(), use_engine());
        settings.digit_first = false;
        let practice = Self {
            engine,
            games: use_games(),
            problem: use_problem(),
            exercise: StoredValue::default(),
            source: StoredValue::default(),
            can_count: StoredValue::default(),
            on_answer: Callback::new(on_answer),
            play: PlayHandle::new(settings, engine),
            stage: RwSignal::new(Stage::Loading),
            feedback: RwSignal::default(),
        };
        let position = practice.play.watch(|state| Some(position_of(&state.game, true)));
        Effect::watch(
            move || position.get(),
            move |now, _, _| now.iter().for_each(|now| practice.mark(now)),
            false,
        );
        let has_hint = practice.play.watch(|state| state.hint.advice().is_some());
        Effect::new(move || {
            if has_hint.get() {
                practice.feedback.set(None);
                practice.can_count.set_value(false);
            }
        });
        practice
    }

    pub fn open(self, source: ExerciseSource) {
        self.stage.set(Stage::Loading);
        self.feedback.set(None);
        self.problem.clear();
        self.source.set_value(Some(source.clone()));
        let (engine, is_example) =
            (self.engine.quick, matches!(source, ExerciseSource::Example(_)));
        let make = move |technique, seed| engine.run(MakeExercise { technique, seed });
        spawn_local(async move {
            let made = match source {
                ExerciseSource::Example(technique) => make(technique, None).await,
                ExerciseSource::New(technique) => make(technique, Some(random_u64())).await,
                ExerciseSource::Recalled(job) => engine.run(*job).await,
            };
            match made {
                _ if self.stage.is_disposed() => {}
                Ok(exercise) => self.begin(exercise, is_example),
                Err(error) => {
                    self.problem.report(error);
                    self.stage.set(Stage::Failed);
                }
            }
        });
    }

    fn retry(self) {
        self.source.get_value().into_iter().for_each(|source| self.open(source));
    }

    fn begin(self, exercise: Exercise, is_example: bool) {
        let (technique, places) = (exercise.answer.technique, !exercise.answer.place.is_empty());
        // A single needs no candidates, unless it rests on earlier eliminations.
        let shows_candidates =
            technique.level() > Level::Easy || !exercise.position.ruled_out.is_empty();
        self.play
            .controller()
            .change_settings(|settings| settings.auto_candidates = shows_candidates);
        self.exercise.set_value(Some(exercise.clone()));
        if is_example {
            return self.show_step(exercise.answer, Stage::Example);
        }
        self.set_up(|state| state.announce(t!(task_ready)));
        self.can_count.set_value(true);
        self.stage.set(Stage::Task { technique, places });
        self.play.recover_focus();
        show_board();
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
            game.puzzle().clone(),
            game.position(self.play.settings.get_untracked().auto_candidates),
        );
    }

    /// Puts the exercise on the board as it was set.
    fn set_up(self, adjust: impl FnOnce(&mut PlayState)) {
        let Some(exercise) = self.exercise.get_value() else { return };
        self.play.controller().show(starting_game(&exercise), |state| {
            state.practising = Some(exercise.answer.technique);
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
            if stage != Stage::Example {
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
        let (Stage::Task { technique, .. }, Some(Exercise { position: start, .. })) =
            (self.stage.get_untracked(), self.exercise.get_value())
        else {
            return;
        };
        let placed =
            now.digits.digits().find(|placed| start.digits[placed.cell] != Some(placed.digit));
        let removed = now.ruled_out.iter().copied().find(|gone| !start.ruled_out.contains(gone));
        let is_unchanged = now.digits == start.digits
            && start.ruled_out.iter().all(|gone| now.ruled_out.contains(gone));
        let is_mistake = self.play.read(|state| state.game.first_mistake().is_some()) == Some(true);
        *self.can_count.write_value() &= !is_mistake;
        match placed.map(StepEffect::Place).or(removed.map(StepEffect::Remove)) {
            None if is_unchanged => {}
            None => self.reject_answer(t!(task_changed)),
            Some(StepEffect::Place(_)) if is_mistake => self.reject_answer(t!(task_wrong_digit)),
            Some(StepEffect::Remove(_)) if is_mistake => self.reject_answer(t!(task_wrong_removal)),
            effect => spawn_local(async move {
                match self.engine.quick.run(FindStep { position: start, technique, effect }).await {
                    _ if !matches!(self.stage.try_get_untracked(), Some(Stage::Task { .. })) => {}
                    Ok(Some(step)) => {
                        let counts = self.can_count.get_value();
                        self.on_answer.run(counts);
                        self.show_step(step, Stage::Solved { counts });
                    }
                    Ok(None) => {
                        // A right digit took some thought. Most candidates are false, so a true
                        // elimination may have taken none.
                        *self.can_count.write_value() &= placed.is_some();
                        self.reject_answer(t!(task_other_reason));
                    }
                    Err(error) => self.problem.report(error),
                }
            }),
        }
    }

    fn reject_answer(self, feedback: String) {
        let Some(exercise) = self.exercise.get_value() else { return };
        self.play.edit(|state| {
            state.game = starting_game(&exercise);
            state.announce(&feedback);
        });
        self.feedback.set(Some(feedback));
    }
}

fn starting_game(Exercise { puzzle, position, .. }: &Exercise) -> Game {
    let mut game = Game::new(puzzle.clone());
    game.play(
        &Move::Deduce {
            place: position.digits.digits().collect(),
            remove: position.ruled_out.clone(),
        },
        0,
    );
    game
}
