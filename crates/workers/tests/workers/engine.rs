use nonet_game::NoteStyle;
use nonet_game::general::{Game, Move, Puzzle};
use nonet_generator::Recipe;
use nonet_layout::{CellSet, Grid};
use nonet_logic::{Level, PlayerPosition, Technique};
use nonet_play::{Explanation, position_of};
use nonet_workers::engine::*;
use nonet_workers::{Job, JobError, JobResult, WorkerScript};

/// Asks the engine that the job chooses, as the page does.
pub fn ask<J: Job<Worker = EngineWorker>>(job: J) -> JobResult<J> {
    let answer = if job.script() == EngineWorker::SCRIPT { answer } else { answer_variant };
    serde_json::from_str(&answer(J::NAME, &serde_json::to_string(&job).unwrap())).unwrap()
}

pub fn generated(level: Level, seed: u64) -> Puzzle {
    ask(Generate { recipe: Recipe::new(level), seed }).unwrap()
}

pub fn hint(game: &Game) -> Explanation {
    ask(FindHint(position_of(game, true))).unwrap().unwrap()
}

pub fn apply(game: &mut Game, Explanation { place, remove, .. }: Explanation) {
    assert!(game.play(&Move::Deduce { place, remove }, 0), "the hint was already made");
}

#[test]
fn hints_alone_finish_every_level_without_repeating() {
    for &level in Level::ALL {
        for seed in 0..5 {
            let mut game = Game::new(generated(level, seed));
            while !game.is_solved() {
                let next = hint(&game);
                assert!(next.technique.level() <= level, "{}", game.puzzle().givens());
                apply(&mut game, next);
                assert_eq!(game.first_mistake(), None);
            }
        }
    }
}

#[test]
fn a_hint_starts_from_the_players_position_not_from_a_fixed_path() {
    let mut game = Game::new(generated(Level::Easy, 1));
    let target = hint(&game).place[0];
    game.play(&Move::Reveal(target.cell), 0);
    assert_ne!(hint(&game).place[0], target);
}

#[test]
fn partial_notes_do_not_sway_a_hint() {
    let mut game = Game::new(generated(Level::Hard, 1));
    let before = hint(&game);
    for cell in game.digits().empty_cells() {
        let digit = position_of(&game, true).candidates(cell).first().unwrap();
        game.play(&Move::Note { cells: CellSet::of(cell), digit, style: NoteStyle::Centre }, 0);
    }
    assert_eq!(hint(&game), before);
}

#[test]
fn an_elimination_that_the_player_made_in_the_notes_is_not_proposed() {
    let mut game = Game::new(generated(Level::Medium, 1));
    while hint(&game).remove.is_empty() {
        let next = hint(&game);
        apply(&mut game, next);
    }
    let proposed = hint(&game).remove;
    game.play(&Move::FillNotes, 0);
    for gone in &proposed {
        let cells = CellSet::of(gone.cell);
        game.play(&Move::Note { cells, digit: gone.digit, style: NoteStyle::Centre }, 0);
    }
    assert!(hint(&game).remove.iter().all(|gone| !proposed.contains(gone)));
}

#[test]
fn a_puzzle_from_elsewhere_is_graded_or_refused_with_the_reason() {
    let puzzle = generated(Level::Hard, 2);
    let open = |givens| ask(Open(puzzle.definition.with_givens(&givens)));
    let refused = |reason: &str| Err(JobError::Refused(reason.to_owned()));
    assert_eq!(open(puzzle.givens()), Ok(puzzle.clone()));
    assert_eq!(open(Grid::default()), refused("The puzzle has more than one solution."));
    assert_eq!(open(puzzle.solution), refused("The puzzle has no empty cell."));
}

#[test]
fn a_request_that_cannot_be_read_is_a_fault_and_not_a_refusal() {
    for (name, json) in [("open", "nonsense"), ("nonsense", "{}")] {
        let reply: JobResult<Open> = serde_json::from_str(&answer(name, json)).unwrap();
        assert!(matches!(reply, Err(JobError::Internal(_))), "{name}");
    }
}

#[test]
fn a_grade_counts_each_technique_hardest_first() {
    let givens = Technique::XWing.example();
    let report = ask(Grade(givens.into())).unwrap();
    assert_eq!(
        (report.techniques[0].0, report.rating.unwrap().to_string()),
        (Technique::XWing, "3.2".into())
    );
    let singles =
        report.techniques.iter().filter(|(technique, _)| technique.level() == Level::Easy);
    assert_eq!(singles.map(|(_, count)| count).sum::<usize>(), 81 - givens.filled().len());
    assert!(ask(Grade(nonet_layout::Puzzle::default())).is_err());
}

#[test]
fn an_exercise_has_nothing_simpler_and_only_its_techniques_effects_are_answers() {
    for technique in [Technique::NakedSingle, Technique::XWing, Technique::XyChain] {
        let request = MakeExercise { technique, seed: Some(3) };
        let exercise = ask(request).unwrap();
        let has_step = |technique, effect| {
            let position = exercise.position.clone();
            ask(FindStep { position, technique, effect }).unwrap().is_some()
        };
        assert!(Technique::ALL.iter().all(|&other| other >= technique || !has_step(other, None)));
        let Explanation { place, remove, .. } = &exercise.answer;
        assert!(place.iter().all(|&placed| has_step(technique, Some(StepEffect::Place(placed)))));
        assert!(remove.iter().all(|&gone| has_step(technique, Some(StepEffect::Remove(gone)))));
        let mut truths = exercise.puzzle.solution.digits();
        assert!(!truths.any(|truth| has_step(technique, Some(StepEffect::Remove(truth)))));
    }
}

#[test]
fn uniqueness_is_used_only_if_allowed() {
    let technique = Technique::UniqueRectangle1;
    let request = MakeExercise { technique, seed: None };
    let exercise = ask(request).unwrap();
    let uses_it = |position| ask(FindHint(position)).unwrap().unwrap().technique.needs_uniqueness();
    assert!(uses_it(exercise.position.clone()));
    assert!(!uses_it(PlayerPosition { is_proper: false, ..exercise.position }));
}

#[test]
fn a_hint_keeps_out_of_an_avoided_cell_unless_the_only_way_on_is_there() {
    let puzzle = generated(Level::Easy, 1);
    let usual = hint(&Game::new(puzzle.clone())).place[0].cell;
    let places_in = |digits: Grid| {
        let position = PlayerPosition { digits, ..PlayerPosition::of_proper(&puzzle.definition) };
        let job = FindHintElsewhere { position, avoided: CellSet::of(usual) };
        ask(job).unwrap().unwrap().place[0].cell
    };
    assert_ne!(places_in(puzzle.givens()), usual);
    assert_eq!(places_in(puzzle.solution.keeping(puzzle.size().all_cells().without(usual))), usual);
}

#[test]
fn each_listed_step_can_be_chosen_and_none_is_listed_twice() {
    let position = position_of(&Game::new(generated(Level::Hard, 1)), true);
    let list = ListSteps { position, technique: Technique::Pointing };
    let listed = ask(list.clone()).unwrap();
    assert!(listed.len() > 1);
    for (index, step) in listed.iter().enumerate() {
        assert_eq!(ask(ChooseStep(list.clone(), index)).unwrap().unwrap().formula, step.formula);
        assert!(listed[..index].iter().all(|earlier| earlier.conclusion != step.conclusion));
    }
    assert_eq!(ask(ChooseStep(list, listed.len())), Ok(None));
}

#[test]
fn every_lesson_has_a_picture() {
    for &technique in Technique::every() {
        assert!(!ask(DrawExample(technique)).unwrap().drawing.marks.is_empty(), "{technique}");
    }
}
