use nonet_play::{Command, GameRequest};

use crate::tab::{Device, Tab};

/// A game begun on one device, and opened from a backup on another.
fn two_devices() -> (Tab, Tab) {
    let (first, second) = (Device::new().open_tab(), Device::new().blank_tab());
    first.make_move();
    second.import(first.export());
    second.open(GameRequest::Saved(first.id())).unwrap();
    first.look_away();
    (first, second)
}

#[test]
fn a_game_finished_elsewhere_comes_back_as_the_same_game() {
    let (first, second) = two_devices();
    second.solve();
    first.send(Command::TogglePause);
    first.import(second.export());
    assert!(first.read(|state| state.game.is_solved() && !state.paused));
    assert!(first.reload().list().games.iter().map(|(_, game)| game.is_solved()).eq([true]));
}

#[test]
fn pauses_alone_make_no_copy() {
    let (first, second) = two_devices();
    second.pass(700);
    second.look_away();
    first.import(second.export());
    second.import(first.export());
    assert_eq!((first.stored_games(), second.stored_games()), (1, 1));
}

#[test]
fn two_ways_on_from_one_game_stay_two_games_however_often_they_are_exchanged() {
    let (first, second) = two_devices();
    first.send(Command::FillNotes);
    for _ in 0..3 {
        second.make_move();
        second.look_away();
        first.import(second.export());
        second.import(first.export());
    }
    assert_eq!((first.stored_games(), second.stored_games()), (2, 2));
}

#[test]
fn a_tab_follows_its_game_when_another_imports_more_of_it_unless_it_has_moved() {
    for has_moved in [false, true] {
        let (first, second) = two_devices();
        second.make_move();
        first.device.blank_tab().import(second.export());
        if has_moved {
            first.send(Command::FillNotes);
        }
        first.pass(5000);
        assert_eq!(first.digits() != second.digits(), has_moved);
        let (shown, first) = (first.game().position(false), first.reload());
        assert_eq!(first.game().position(false), shown);
        assert_eq!(
            (first.stored_games(), first.list().set_aside),
            (1 + usize::from(has_moved), vec![])
        );
    }
}
