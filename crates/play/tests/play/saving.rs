use nonet_game::save::SaveError;
use nonet_logic::Level;
use nonet_play::storage::StorageError;
use nonet_play::{Command, GameRequest, LoadError};

use crate::tab::{Device, new_classic};

#[test]
fn a_reload_brings_back_moves_history_clock_and_pause() {
    let tab = Device::new().open_tab();
    tab.make_move();
    let after_one = tab.digits();
    tab.make_move();
    let after_two = tab.digits();
    tab.send(Command::Undo);
    tab.pass(7000);
    tab.send(Command::TogglePause);
    tab.pass(60_000);

    let tab = tab.reload();
    assert_eq!(tab.read(|state| (state.paused, state.elapsed())), (true, 7000));
    assert_eq!(tab.digits(), after_one);
    tab.send(Command::TogglePause);
    tab.send(Command::Redo);
    assert_eq!(tab.digits(), after_two);
}

#[test]
fn the_clock_runs_only_in_view() {
    let tab = Device::new().open_tab();
    for is_visible in [true, false, true] {
        tab.loader.set_visible(is_visible);
        tab.pass(1000);
    }
    assert_eq!(tab.read(|state| state.elapsed()), 2000);
}

#[test]
fn a_burst_of_moves_is_one_write() {
    let tab = Device::new().open_tab();
    tab.make_move();
    let before = tab.device.disk.writes.get();
    [Command::Undo, Command::Redo, Command::Undo]
        .into_iter()
        .for_each(|command| tab.play.send(command));
    tab.pass(0);
    assert_eq!(tab.device.disk.writes.get(), before + 1);
    assert_eq!(tab.device.disk.games.borrow()[&tab.id()].log.len(), 4);
}

#[test]
fn games_played_while_storage_is_full_are_all_saved_once_it_is_not() {
    let tab = Device::new().open_tab();
    tab.device.disk.write_fault.set(Some(StorageError::Full));
    tab.make_move();
    let (first, first_digits) = (tab.id(), tab.digits());
    tab.open(new_classic(Level::Medium)).unwrap();
    tab.make_move();
    let second_digits = tab.digits();
    tab.pass(12_000);
    assert_eq!(tab.status().error, Some(StorageError::Full));
    assert_eq!(tab.list().games.len(), 2);

    tab.device.disk.write_fault.set(None);
    tab.pass(5000);
    assert_eq!(tab.status().error, None);
    let tab = tab.reload();
    assert_eq!(tab.digits(), second_digits);
    tab.open(GameRequest::Saved(first)).unwrap();
    assert_eq!(tab.digits(), first_digits);
}

#[test]
fn a_failed_read_of_the_list_is_an_error_and_not_an_empty_list() {
    let tab = Device::new().open_tab();
    tab.device.disk.read_fault.set(Some(StorageError::Failed));
    let list = tab.list();
    assert_eq!((list.error, list.games.len()), (Some(StorageError::Failed), 1));
}

#[test]
fn a_failed_delete_is_an_error_and_the_game_stays() {
    let tab = Device::new().open_tab();
    tab.make_move();
    let first = tab.id();
    tab.open(new_classic(Level::Easy)).unwrap();
    let delete = || {
        let (autosave, id) = (tab.loader.autosave().clone(), first.clone());
        tab.device.time.finish(async move { autosave.delete(&id).await })
    };
    tab.device.disk.write_fault.set(Some(StorageError::Blocked));
    assert_eq!((delete(), tab.stored_games()), (Err(StorageError::Blocked), 2));
    tab.device.disk.write_fault.set(None);
    assert_eq!((delete(), tab.stored_games()), (Ok(()), 1));
}

#[test]
fn a_backup_has_the_open_game_even_if_storage_cannot_be_read() {
    let tab = Device::new().open_tab();
    tab.make_move();
    tab.device.disk.read_fault.set(Some(StorageError::Blocked));
    let autosave = tab.loader.autosave().clone();
    let (games, error) = tab.device.time.finish(async move { autosave.export_all().await });
    assert_eq!(error, Some(StorageError::Blocked));

    let other = Device::new().blank_tab();
    let autosave = other.loader.autosave().clone();
    other.device.time.finish(async move { autosave.import(games, drop).await }).unwrap();
    other.open(GameRequest::Saved(tab.id())).unwrap();
    assert_eq!(other.digits(), tab.digits());
}

#[test]
fn a_damaged_game_is_reported_set_aside_and_never_overwritten() {
    let tab = Device::new().open_tab();
    tab.make_move();
    let (id, disk) = (tab.id(), tab.device.disk.clone());
    tab.loader.set_visible(false);
    tab.pass(0);
    disk.games.borrow_mut().get_mut(&id).unwrap().log[0] = "{garbage".into();

    let tab = tab.reload();
    assert_eq!(tab.loader.problem().get(), Some(LoadError::Unreadable(SaveError::Entry(1))));
    tab.make_move();
    assert_eq!(tab.list().set_aside, [(id.clone(), SaveError::Entry(1))]);
    assert_eq!(disk.games.borrow()[&id].log[0], "{garbage");
}

#[test]
fn two_tabs_take_turns_at_one_game() {
    let first = Device::new().open_tab();
    first.make_move();
    let second = first.device.open_tab();
    assert!(first.status().is_elsewhere);
    second.make_move();

    first.loader.set_visible(true);
    first.pass(0);
    assert!(second.status().is_elsewhere && !first.status().is_elsewhere);
    assert_eq!((first.digits(), first.stored_games()), (second.digits(), 1));
}

#[test]
fn a_tab_in_the_background_leaves_the_game_where_it_is() {
    let first = Device::new().open_tab();
    let second = first.device.blank_tab();
    second.loader.set_visible(false);
    second.follow(None);
    assert!(second.status().is_elsewhere && !first.status().is_elsewhere);
}

#[test]
fn a_tab_with_unsaved_moves_keeps_its_game() {
    let first = Device::new().open_tab();
    first.device.disk.write_fault.set(Some(StorageError::Full));
    first.make_move();
    let _second = first.device.open_tab();
    assert!(!first.status().is_elsewhere);
}

#[test]
fn tabs_that_cannot_hear_each_other_both_keep_their_moves() {
    let first = Device::new().open_tab();
    first.device.channel.borrow_mut().clear();
    let second = first.device.open_tab();
    first.make_move();
    second.tap(second.empty_cell());
    second.send(Command::FillNotes);
    assert_eq!(second.said(), "Another tab changed this game, so this is now a copy.");
    assert_ne!(first.id(), second.id());
    for tab in [first, second] {
        let log = Vec::from_iter(tab.game().log_from(0));
        assert_eq!(tab.device.disk.games.borrow()[&tab.id()].log, log);
    }
}

#[test]
fn a_move_that_a_closing_page_did_not_store_is_stored_by_the_next() {
    let tab = Device::new().open_tab();
    tab.device.disk.write_fault.set(Some(StorageError::Full));
    tab.make_move();
    let reached = tab.digits();
    let tab = tab.reload();
    assert_eq!(tab.digits(), reached);

    tab.loader.autosave().close();
    tab.pass(0);
    tab.device.disk.write_fault.set(None);
    let device = tab.device.clone();
    drop(tab);
    let tab = device.open_tab();
    assert_eq!((tab.digits(), tab.stored_games()), (reached, 1));
    assert!(!tab.device.values.0.borrow().contains_key("nonet.unsaved"));
}

#[test]
fn a_game_is_stored_whole_again_if_the_browser_clears_it() {
    let tab = Device::new().open_tab();
    tab.make_move();
    tab.device.disk.games.take();
    tab.make_move();
    let reached = tab.digits();
    assert_eq!(tab.reload().digits(), reached);
}

#[test]
fn a_deleted_game_can_be_brought_back_even_after_a_reload() {
    let tab = Device::new().open_tab();
    tab.make_move();
    let (id, reached) = (tab.id(), tab.digits());
    tab.open(new_classic(Level::Easy)).unwrap();
    let (autosave, deleted) = (tab.loader.autosave().clone(), id.clone());
    tab.device.time.finish(async move { autosave.delete(&deleted).await }).unwrap();

    let tab = tab.reload();
    let autosave = tab.loader.autosave().clone();
    let listed = autosave.deleted().games.remove(0).0;
    tab.device.time.finish(async move { autosave.undelete(&listed).await }).unwrap();
    tab.open(GameRequest::Saved(id)).unwrap();
    assert_eq!((tab.digits(), tab.loader.autosave().deleted().games), (reached, vec![]));
}
