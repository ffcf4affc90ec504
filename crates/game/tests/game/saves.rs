use nonet_game::save::backup::{self, Records};
use nonet_game::save::{Metadata, SaveError, Summary};
use nonet_game::{Colour, Help, HintTaken, general};
use nonet_grid::Candidate;
use nonet_layout::Snapshot;
use nonet_logic::Technique;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::strategy::ValueTree;
use proptest::test_runner::{RngSeed, TestRunner};

use super::*;

const LABEL: Metadata =
    Metadata { daily: Some(20_812), played_at: 1_798_000_000_000, solved_on: None, replay: false };

fn encoded(game: &Game) -> Vec<String> {
    [game.summary(LABEL, 0).encode()].into_iter().chain(game.log_from(0)).collect()
}

fn decoded(lines: &[impl AsRef<str>]) -> Result<Game, SaveError> {
    Game::restore(&Summary::decode(lines[0].as_ref())?, &lines[1..])
}

/// Uses every kind of entry and every field of a square.
fn sample() -> Game {
    let one = CellSet::of(cell(1, 2));
    let mut game = played(&[
        note(cell(1, 2), 1, NoteStyle::Corner),
        note(cell(1, 2), 2, NoteStyle::Centre),
        Move::Strike { cells: one, digit: digit(3) },
        Move::Paint { cells: one, colour: Colour::Blue },
        Move::PaintNote { cells: one, digit: digit(2), colour: Colour::Pink },
    ]);
    game.resume(0);
    game.play(&enter(cell(1, 1), 1), 1500);
    game.take_help(Help::Hint(None), 2000);
    game.take_help(Help::Check, 2500);
    game.play(&Move::Reveal(cell(5, 5)), 3000);
    game.undo(3500);
    game.undo(4000);
    game.redo(4500);
    game.pause(5000);
    game
}

fn fixture() -> Vec<String> {
    include_str!("../../../../tests/fixtures/save-v1.jsonl").lines().map(str::to_owned).collect()
}

#[test]
fn a_version_1_save_opens_whole() {
    assert_eq!(decoded(&fixture()), Ok(sample()));
    assert_eq!(Summary::decode(&fixture()[0]).unwrap().label, LABEL);
}

#[test]
fn saves_are_written_as_version_1() {
    assert_eq!(encoded(&sample()), fixture());
}

#[test]
fn where_a_hint_was_taken_is_saved() {
    let hint = HintTaken { cell: cell(1, 2), technique: Some(Technique::XWing) };
    let mut game = sample();
    game.take_help(Help::Hint(Some(hint)), 9000);
    assert_eq!(encoded(&game).last().unwrap(), r#"[5000,{"hint_on":[1,"x-wing"]}]"#);
    let restored = decoded(&encoded(&game)).unwrap();
    assert_eq!(Vec::from_iter(restored.hints_taken()), [(5000, hint)]);
    assert_eq!(restored.help_taken().hints, 2);
}

/// Colours travel only in the positions of a general game.
fn widened(game: &Game) -> general::Game {
    let lines = encoded(game);
    general::Game::restore(&general::Summary::decode(&lines[0]).unwrap(), &lines[1..]).unwrap()
}

#[test]
fn a_shared_position_keeps_its_colours_and_is_one_move() {
    let position = widened(&sample()).position(false);
    let read = Snapshot::from_query(&position.to_query()).unwrap().unwrap();
    let mut game = general::Game::at(puzzle().into(), &read);
    assert_eq!((game.position(false), position.colours.len()), (position, 2));
    game.undo(0);
    assert!(!game.position(false).has_progress());
}

#[test]
fn damage_is_named() {
    let with = |line: usize, from: &str, to: &str| {
        let mut lines = fixture();
        assert!(lines[line].contains(from));
        lines[line] = lines[line].replacen(from, to, 1);
        decoded(&lines).unwrap_err()
    };
    assert_eq!(with(0, r#""version":1"#, r#""version":3"#), SaveError::Newer);
    assert_eq!(with(0, "{", ""), SaveError::Summary);
    assert_eq!(with(0, r#""solution":"12"#, r#""solution":"21"#), SaveError::Summary);
    assert_eq!(with(4, "blue", "mauve"), SaveError::Entry(4));
    assert_eq!(with(1, r#""cell":1"#, r#""cell":8"#), SaveError::Entry(1));
    assert_eq!(decoded(&fixture()[..5]), Err(SaveError::Incomplete));
    assert_eq!(decoded(&[&fixture()[0], r#"[0,"undo"]"#]), Err(SaveError::Entry(1)));
}

#[derive(Clone, Debug)]
enum Action {
    Play(Move),
    Undo,
    Redo,
    Reload,
}

/// Crowded into a few cells and digits, so that moves meet.
fn actions() -> impl Strategy<Value = Action> {
    let corner = Vec::from_iter(Cell::all().filter(|c| c.row() < 2 && c.column() > 5));
    let cells = prop::sample::subsequence(corner, 1..3).prop_map(CellSet::from_iter);
    let style = select(vec![NoteStyle::Corner, NoteStyle::Centre]);
    (0..20, cells, 1..4u8, style, select(Colour::ALL)).prop_map(
        |(kind, cells, d, style, colour)| {
            let (digit, cell) = (digit(d), cells.first().unwrap());
            Action::Play(match kind {
                0..3 => Move::Enter { cells, digit },
                3..6 => Move::Note { cells, digit, style },
                6 => Move::Strike { cells, digit },
                7 => Move::Erase { cells },
                8 => Move::Paint { cells, colour },
                9 => Move::PaintNote { cells, digit, colour },
                10 => Move::Unpaint { cells },
                11 => Move::FillNotes,
                12 => Move::Deduce { place: vec![], remove: vec![Candidate::new(cell, digit)] },
                13 => Move::Reveal(cell),
                14 => Move::Restart,
                15..18 => return Action::Undo,
                18 => return Action::Redo,
                _ => return Action::Reload,
            })
        },
    )
}

fn appearance(game: &Game) -> impl PartialEq + std::fmt::Debug + use<> {
    let cells = Cell::all().map(|cell| (game.notes(cell, false), game.colour(cell)));
    (game.digits(), Vec::from_iter(cells), Vec::from_iter(game.ruled_out()))
}

#[test]
fn ten_thousand_actions_with_reloads_equal_their_replay() {
    let config = ProptestConfig { rng_seed: RngSeed::Fixed(8), ..ProptestConfig::default() };
    let script = prop::collection::vec(actions(), 10_000).new_tree(&mut TestRunner::new(config));
    let (mut reloaded, mut replayed, mut reloads) = (game(), game(), 0);
    for (turn, action) in script.unwrap().current().into_iter().enumerate() {
        for game in [&mut reloaded, &mut replayed] {
            match &action {
                Action::Play(action) => drop(game.play(action, 0)),
                Action::Undo => drop(game.undo(0)),
                Action::Redo => drop(game.redo(0)),
                Action::Reload => {}
            }
        }
        // Each reload reads the whole log, so only some are made.
        if matches!(action, Action::Reload) && turn % 16 == 0 {
            (reloaded, reloads) = (decoded(&encoded(&reloaded)).unwrap(), reloads + 1);
            assert_eq!(reloaded, replayed);
        }
    }
    assert!(reloads > 20 && replayed.log_length() > 5000);
    assert_eq!(reloaded, replayed);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn reloads_change_nothing_and_undo_is_exact(script in prop::collection::vec(actions(), 0..60)) {
        let mut game = game();
        for action in script {
            match action {
                Action::Play(action) => {
                    let before = appearance(&game);
                    if game.play(&action, 0) {
                        let mut undone = game.clone();
                        undone.undo(0);
                        prop_assert_eq!(appearance(&undone), before);
                        undone.redo(0);
                        prop_assert_eq!(appearance(&undone), appearance(&game));
                    }
                }
                Action::Undo => drop(game.undo(0)),
                Action::Redo => drop(game.redo(0)),
                Action::Reload => prop_assert_eq!(decoded(&encoded(&game)), Ok(game.clone())),
            }
        }
        while game.undo(0).is_some() {}
        prop_assert_eq!(appearance(&game), appearance(&super::game()));
    }

    #[test]
    fn any_game_comes_back_from_a_backup_and_its_position_from_a_link(script in prop::collection::vec(actions(), 0..60)) {
        let mut game = game();
        for action in script {
            if let Action::Play(action) = action {
                game.play(&action, 0);
            }
        }
        let (id, summary) = (format!("{:081}/{:016}", 1, 2), game.summary(LABEL, 0).encode());
        let file = backup::encode(&[Records { id, summary, log: game.log_from(0).collect() }]);
        let Records { summary, log, .. } = backup::decode(&file).unwrap().remove(0);
        prop_assert_eq!(decoded(&[vec![summary], log].concat()), Ok(game.clone()));

        let position = widened(&game).position(false);
        let linked = Snapshot::from_query(&position.to_query()).unwrap().unwrap();
        prop_assert_eq!(general::Game::at(puzzle().into(), &linked).position(false), position);
    }

    #[test]
    fn a_garbled_save_opens_or_is_refused_and_then_plays(line in 0..14usize, at: prop::sample::Index, junk in "[0-9a-z\",:\\[\\]{}]{0,3}") {
        let mut lines = fixture();
        let at = at.index(lines[line].len());
        lines[line].replace_range(at..=at, &junk);
        if let Ok(mut game) = decoded(&lines) {
            while game.undo(0).is_some() {}
            prop_assert_eq!(game.digits(), game.puzzle().givens);
        }
    }
}
