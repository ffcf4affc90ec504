use nonet_grid::Grid;
use nonet_logic::Level;
use nonet_play::platform::EngineError;
use nonet_play::storage::StorageError;
use nonet_play::{GameRequest, LoadError};
use nonet_text::Describe;

use crate::fakes::{TODAY, puzzle};
use crate::tab::{Device, Tab};

#[test]
fn a_first_visit_needs_no_engine() {
    let tab = Device::new().blank_tab();
    tab.engine.failure.replace(Some(EngineError::Failed("No engine.".into())));
    tab.follow(None);
    assert_eq!((tab.game().puzzle().level, tab.loader.problem().get()), (Some(Level::Easy), None));
}

#[test]
fn a_link_resumes_its_own_game() {
    let linked = puzzle(Level::Medium, 1);
    let tab = Tab::playing(linked);
    tab.make_move();
    let reached = tab.digits();
    tab.open(GameRequest::New(Level::Easy)).unwrap();
    assert!(tab.follow(Some(linked.givens.into())));
    assert_eq!(tab.digits(), reached);
}

#[test]
fn a_bad_link_is_explained_and_still_ends_on_a_game() {
    let tab = Device::new().blank_tab();
    assert!(!tab.follow(Some(Grid::EMPTY.into())));
    assert_eq!(
        tab.loader.problem().get().unwrap().describe(),
        "This link cannot be opened: improper."
    );
    assert_eq!(tab.stored_games(), 1);
}

#[test]
fn a_link_says_so_if_its_saved_games_cannot_be_read() {
    let tab = Device::new().blank_tab();
    tab.device.disk.read_fault.set(Some(StorageError::Failed));
    assert!(tab.follow(Some(puzzle(Level::Easy, 1).givens.into())));
    assert_eq!(tab.loader.problem().get(), Some(LoadError::Storage(StorageError::Failed)));
}

#[test]
fn a_new_game_that_was_only_glanced_at_is_dropped_but_a_links_is_not() {
    let tab = Tab::playing(puzzle(Level::Easy, 1));
    for level in [Level::Easy, Level::Medium, Level::Easy] {
        tab.open(GameRequest::New(level)).unwrap();
    }
    assert_eq!(tab.stored_games(), 2);
    tab.pass(60_000);
    tab.open(GameRequest::New(Level::Easy)).unwrap();
    assert_eq!(tab.stored_games(), 3);
}

#[test]
fn a_slow_request_does_not_replace_a_later_one() {
    let tab = Device::new().open_tab();
    tab.engine.delay.set(1000);
    let loader = tab.loader.clone();
    let slow =
        tab.device.time.start(async move { loader.open(GameRequest::New(Level::Medium)).await });
    let later = puzzle(Level::Easy, 2);
    tab.open(GameRequest::Again(later.into())).unwrap();
    tab.pass(1000);
    assert_eq!((slow.take(), *tab.game().puzzle()), (Some(Err(LoadError::Cancelled)), later));
}

#[test]
fn a_links_game_that_turns_out_to_be_the_daily_is_marked_and_resumed() {
    let tab = Tab::playing(puzzle(Level::Easy, TODAY as u64));
    tab.make_move();
    let reached = tab.digits();
    tab.open(GameRequest::Daily(Level::Easy)).unwrap();
    assert_eq!(tab.status().daily, Some(TODAY));
    let tab = tab.reload();
    assert_eq!((tab.status().daily, tab.digits()), (Some(TODAY), reached));
}

#[test]
fn the_same_position_twice_carries_on_with_one_game() {
    let tab = Tab::playing(puzzle(Level::Easy, 1));
    tab.make_move();
    let request =
        GameRequest::Position((*tab.game().puzzle()).into(), tab.game().snapshot(false).into());
    let tab = Device::new().blank_tab();
    tab.open(request.clone()).unwrap();
    tab.make_move();
    let reached = tab.digits();
    tab.open(request).unwrap();
    assert_eq!((tab.digits(), tab.stored_games()), (reached, 1));
}

#[test]
fn a_finished_game_comes_back_on_a_reload_but_not_in_a_new_tab() {
    let tab = Device::new().open_tab();
    while !tab.game().is_solved() {
        tab.make_move();
    }
    let tab = tab.reload();
    assert!(tab.game().is_solved());
    assert_eq!(tab.list().games[0].1.label.solved_on, Some(TODAY));
    assert!(!tab.device.open_tab().game().is_solved());
}

#[test]
fn a_deleted_game_is_said_to_be_gone() {
    let tab = Device::new().open_tab();
    assert_eq!(tab.open(GameRequest::Saved("gone".into())), Err(LoadError::Missing));
}
