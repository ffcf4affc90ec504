use nonet_game::general::Stats;
use nonet_generator::{Daily, Recipe};
use nonet_layout::Puzzle;
use nonet_logic::Level;
use nonet_play::platform::EngineError;
use nonet_play::storage::StorageError;
use nonet_play::{Command, GameLink, GameRequest, LoadError};
use nonet_text::Describe;

use crate::fakes::{DAY_MS, TODAY, puzzle};
use crate::tab::{Device, Tab, new_classic};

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
    let tab = Tab::playing(linked.clone());
    tab.make_move();
    let reached = tab.digits();
    tab.open(new_classic(Level::Easy)).unwrap();
    assert!(tab.follow(Some(linked.definition.into())));
    assert_eq!(tab.digits(), reached);
}

#[test]
fn a_bad_link_is_explained_and_still_ends_on_a_game() {
    let tab = Device::new().blank_tab();
    assert!(!tab.follow(Some(Puzzle::default().into())));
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
    assert!(tab.follow(Some(puzzle(Level::Easy, 1).definition.into())));
    assert_eq!(tab.loader.problem().get(), Some(LoadError::Storage(StorageError::Failed)));
}

#[test]
fn a_new_game_that_was_only_glanced_at_is_dropped_but_a_links_is_not() {
    let tab = Tab::playing(puzzle(Level::Easy, 1));
    for level in [Level::Easy, Level::Medium, Level::Easy] {
        tab.open(new_classic(level)).unwrap();
    }
    assert_eq!(tab.stored_games(), 2);
    tab.pass(60_000);
    tab.open(new_classic(Level::Easy)).unwrap();
    assert_eq!(tab.stored_games(), 3);
}

#[test]
fn a_slow_request_does_not_replace_a_later_one() {
    let tab = Device::new().open_tab();
    tab.engine.delay.set(1000);
    let loader = tab.loader.clone();
    let slow = tab.device.time.start(async move { loader.open(new_classic(Level::Medium)).await });
    let later = puzzle(Level::Easy, 2);
    tab.open(GameRequest::Again(later.clone().into())).unwrap();
    tab.pass(1000);
    assert_eq!(
        (slow.take(), tab.game().puzzle().clone()),
        (Some(Err(LoadError::Cancelled)), later)
    );
}

#[test]
fn a_links_game_that_turns_out_to_be_the_daily_is_marked_and_resumed() {
    let tab = Tab::playing(puzzle(Level::Easy, TODAY as u64));
    tab.make_move();
    let reached = tab.digits();
    tab.open(GameRequest::Daily(Daily::Classic(Level::Easy), TODAY)).unwrap();
    assert_eq!(tab.status().daily, Some(TODAY));
    let tab = tab.reload();
    assert_eq!((tab.status().daily, tab.digits()), (Some(TODAY), reached));
}

#[test]
fn the_same_position_twice_carries_on_with_one_game() {
    let tab = Tab::playing(puzzle(Level::Easy, 1));
    tab.make_move();
    let request = GameRequest::Position(
        tab.game().puzzle().clone().into(),
        tab.game().position(false).into(),
    );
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
    tab.solve();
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

#[test]
fn a_killed_browser_comes_back_to_its_last_game_and_its_thinking_time() {
    let tab = Device::new().open_tab();
    tab.make_move();
    tab.pass(1000);
    tab.open(new_classic(Level::Medium)).unwrap();
    let id = tab.id();
    let tab = tab.kill();
    assert_eq!(tab.id(), id);

    tab.make_move();
    tab.pass(42_000);
    assert_eq!(tab.kill().read(|state| state.elapsed()), 40_000);
}

#[test]
fn unplayed_games_do_not_pile_up_over_restarts_but_another_tabs_stays() {
    let mut tab = Device::new().open_tab();
    for _ in 0..3 {
        tab = tab.kill();
        tab.open(new_classic(Level::Easy)).unwrap();
    }
    assert_eq!(tab.stored_games(), 1);

    let other = tab.device.blank_tab();
    other.open(new_classic(Level::Easy)).unwrap();
    assert_eq!(tab.stored_games(), 2);
}

#[test]
fn a_friends_position_of_the_daily_is_not_the_players_own() {
    let daily = puzzle(Level::Easy, TODAY as u64);
    let friend = Tab::playing(daily.clone());
    friend.make_move();

    let tab = Device::new().blank_tab();
    tab.follow(Some(friend.game().position(false)));
    tab.solve();
    tab.open(GameRequest::Daily(Daily::Classic(Level::Easy), TODAY)).unwrap();
    assert_eq!(tab.digits(), daily.givens());
    let games = Vec::from_iter(tab.list().games.into_iter().map(|(_, game)| game));
    assert_eq!(Stats(&games).daily_streak(TODAY).current, 0);
}

#[test]
fn a_widgets_link_keeps_its_daily_only_if_that_is_true() {
    let reader = Tab::playing(puzzle(Level::Easy, TODAY as u64));
    reader.make_move();
    for (claimed, daily) in [(TODAY, Some(TODAY)), (TODAY - 1, None)] {
        let link = GameLink { position: reader.game().position(false), daily: Some(claimed) };
        let tab = Device::new().blank_tab();
        tab.follow_link(GameLink::from_query(&link.to_query()));
        assert_eq!((tab.status().daily, tab.digits()), (daily, reader.digits()));
    }
}

#[test]
fn a_seed_that_was_played_before_gives_a_head_start() {
    let tab = Device::new().open_tab();
    for is_replay in [false, true] {
        tab.open(GameRequest::Custom(Recipe::new(Level::Easy), Some(7))).unwrap();
        tab.make_move();
        assert_eq!(tab.list().games[0].1.label.replay, is_replay);
    }
}

#[test]
fn a_look_at_the_daily_stays_on_its_clock() {
    let tab = Device::new().open_tab();
    tab.open(GameRequest::Daily(Daily::Classic(Level::Easy), TODAY)).unwrap();
    tab.pass(7000);
    tab.open(new_classic(Level::Easy)).unwrap();
    tab.open(GameRequest::Daily(Daily::Classic(Level::Easy), TODAY)).unwrap();
    assert_eq!(tab.read(|state| state.elapsed()), 7000);
}

#[test]
fn a_widgets_link_does_not_displace_a_daily_under_way() {
    let (reader, tab) = (Tab::playing(puzzle(Level::Easy, TODAY as u64)), Device::new().open_tab());
    reader.make_move();
    tab.open(GameRequest::Daily(Daily::Classic(Level::Easy), TODAY)).unwrap();
    tab.send(Command::FillNotes);
    let (own, position) = (tab.id(), reader.game().position(false));
    tab.follow_link(Some(Ok(GameLink { position, daily: Some(TODAY) }.into())));
    tab.open(GameRequest::Daily(Daily::Classic(Level::Easy), TODAY)).unwrap();
    assert_eq!(tab.id(), own);
}

#[test]
fn the_next_morning_has_a_new_game_in_place_of_a_solved_one_but_midnight_does_not() {
    for is_reload in [false, true] {
        for (away, stays) in [(600_000, true), (DAY_MS / 3, false)] {
            let mut tab = Device::new().open_tab();
            tab.loader.set_visible(false);
            tab.pass(DAY_MS - 60_000);
            tab.loader.set_visible(true);
            tab.solve();
            tab.loader.set_visible(false);
            tab.pass(away);
            if is_reload {
                tab = tab.reload();
            }
            tab.loader.set_visible(true);
            tab.pass(0);
            assert_eq!(tab.game().is_solved(), stays, "{is_reload} {away}");
        }
    }
}

#[test]
fn a_shared_result_opens_its_days_puzzle_unless_that_day_is_still_to_come() {
    for (day, daily) in [(TODAY - 30, Some(TODAY - 30)), (TODAY + 2, None)] {
        let link = GameLink {
            position: puzzle(Level::Easy, day as u64).definition.into(),
            daily: Some(day),
        };
        let tab = Device::new().blank_tab();
        tab.follow_link(Some(Ok(link.into())));
        assert_eq!(tab.status().daily, daily);
    }
}
