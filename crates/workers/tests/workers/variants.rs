use nonet_game::general::{Game, Move, Puzzle, id_prefix};
use nonet_game::save::Metadata;
use nonet_game::save::backup::Records;
use nonet_generator::{Rule, Variety};
use nonet_layout::{CellSet, Grid, Size};
use nonet_logic::{Level, PlayerPosition, Technique};
use nonet_workers::engine::*;
use nonet_workers::{Job, JobError};

use crate::engine::{apply, ask, generated, hint};

pub fn variety(side: usize, rules: &[Rule]) -> Variety {
    Variety::new(Size::new(side).unwrap(), rules)
}

pub fn made(variety: Variety) -> Puzzle {
    ask(GenerateVariant { variety, level: Level::Easy, seed: 1 }).unwrap()
}

#[test]
fn hints_alone_finish_a_puzzle_of_each_size_and_rule() {
    let side = |rule| if rule == Rule::Windoku { 9 } else { 6 };
    let rules = Rule::ALL.iter().map(|&rule| variety(side(rule), &[rule]));
    for variety in rules.chain([4, 6, 8, 12, 16].map(|side| variety(side, &[]))) {
        let mut game = Game::new(made(variety));
        assert_eq!(Variety::of(game.puzzle().layout()), Some(variety));
        while !game.is_solved() {
            let next = hint(&game);
            apply(&mut game, next);
            assert_eq!(game.first_mistake(), None, "{variety:?}");
        }
    }
}

#[test]
fn every_technique_of_other_rules_has_an_exercise() {
    for &technique in Technique::every().iter().filter(|technique| !technique.is_classic()) {
        let Exercise { puzzle, answer, .. } =
            ask(MakeExercise { technique, seed: Some(0) }).unwrap();
        assert_eq!(answer.technique, technique);
        assert!(answer.place.iter().all(|&placed| !puzzle.is_wrong(placed)), "{technique}");
        assert!(answer.remove.iter().all(|&gone| puzzle.is_wrong(gone)), "{technique}");
    }
}

#[test]
fn every_daily_opens_as_its_own_kind_and_level() {
    for &which in nonet_generator::Daily::ALL {
        let [today, tomorrow] = [20_818, 20_819].map(|day| ask(Daily { which, day }).unwrap());
        let variety = Variety::of(today.layout()).unwrap();
        assert_eq!((variety, today.level), (which.variety(), Some(which.level())));
        assert_ne!(today, tomorrow);
    }
}

#[test]
fn each_job_about_a_puzzle_goes_to_an_engine_that_can_do_it() {
    fn done<J: Job<Worker = EngineWorker>>(job: J) -> J::Reply {
        ask(job).unwrap_or_else(|error| panic!("{}: {error:?}", J::NAME))
    }
    for puzzle in [generated(Level::Easy, 1), made(variety(6, &[Rule::Killer]))] {
        let own = || puzzle.definition.clone();
        let position = || PlayerPosition::of_proper(&puzzle.definition);
        assert_eq!(done(Open(own())), puzzle);
        assert_eq!(done(Diagnose(own())), Diagnosis::Proper(puzzle.clone().into()));
        assert_eq!(done(Grade(own())).rating.is_some(), own().is_classic());
        let technique = done(SolveInSteps(own())).steps[0].technique;
        assert!(done(FindStep { position: position(), technique, effect: None }).is_some());
        assert!(
            done(FindHintElsewhere { position: position(), avoided: CellSet::EMPTY }).is_some()
        );
        assert_eq!(done(RecallExercise { technique, position: position() }).puzzle, puzzle);
        let list = ListSteps { position: position(), technique };
        assert!(!done(list.clone()).is_empty() && done(ChooseStep(list, 0)).is_some());
        assert!(done(FindTrueCandidates(own())).is_exact);
        assert_eq!(done(AddGivens(own())).0, []);
        assert!(done(FindSpares(own())).0.is_subset(puzzle.givens().filled()));
        let harder = done(Harder { than: puzzle.clone(), seed: 1 });
        assert_eq!(Variety::of(harder.layout()), Variety::of(puzzle.layout()));

        let mut game = Game::new(puzzle.clone());
        game.play(&Move::Reveal(puzzle.givens().empty_cells().first().unwrap()), 0);
        let summary = game.summary(Metadata::default(), 0).encode();
        let records = Records { id: id_prefix(&own()), summary, log: game.log_from(0).collect() };
        assert!(done(ReviewGame(records)).effort.is_some());
    }
}

#[test]
fn a_setters_draft_is_diagnosed_and_made_proper() {
    let read = |line| nonet_layout::Puzzle::from_line(line).unwrap().unwrap();
    let impossible = ask(Diagnose(read("n4x4.p.killer.11ev2.end")));
    assert!(matches!(impossible, Ok(Diagnosis::Impossible { .. })));

    let draft = read("n4x4.p.thermo.11eee.end");
    let Ok(Diagnosis::Several(count, _)) = ask(Diagnose(draft.clone())) else { panic!() };
    assert_eq!((count.solutions, count.is_exact), (12, true));
    assert!(matches!(ask(Open(draft.clone())), Err(JobError::Refused(_))));
    let mut givens = Grid::empty(draft.size());
    for given in ask(AddGivens(draft.clone())).unwrap().0 {
        givens[given.cell] = Some(given.digit);
    }
    assert!(matches!(ask(Diagnose(draft.with_givens(&givens))), Ok(Diagnosis::Proper(_))));
}
