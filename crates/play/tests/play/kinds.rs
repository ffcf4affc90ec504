//! Opening games of other sizes and rules.

use nonet_generator::{Daily, Rule, Variety};
use nonet_layout::{Clue, Layout, Puzzle, Size, kinds};
use nonet_logic::Level;
use nonet_play::{Command, GameLink, GameRequest, Settings};

use crate::fakes::{TODAY, Values, puzzle};
use crate::tab::{Device, Tab, new_classic};

fn variety(side: usize, rules: &[Rule]) -> Variety {
    Variety::new(Size::new(side).unwrap(), rules)
}

fn shows_rules(tab: &Tab) -> bool {
    tab.read(|state| state.shows_rules)
}

#[test]
fn the_rules_open_with_the_first_game_of_a_kind_and_after_that_on_request() {
    let mut tab = Device::new().open_tab();
    assert!(!shows_rules(&tab));
    for (rules, is_first) in [(&[][..], true), (&[], false), (&[Rule::Killer], true), (&[], false)]
    {
        tab.open(GameRequest::New(variety(4, rules), Level::Easy)).unwrap();
        assert_eq!(shows_rules(&tab), is_first, "{rules:?}");
        tab.make_move();
        assert!(!shows_rules(&tab));
        tab = tab.reload();
    }
    tab.send(Command::ToggleRules);
    assert!(shows_rules(&tab) && tab.said().starts_with("4×4"), "{}", tab.said());
    tab.make_move();
    assert!(shows_rules(&tab));
    tab.open(new_classic(Level::Easy)).unwrap();
    tab.send(Command::ToggleRules);
    assert!(!shows_rules(&tab));
}

#[test]
fn the_same_givens_under_other_rules_are_another_game_and_each_link_resumes_its_own() {
    let classic = puzzle(Level::Easy, 1).definition;
    let cage = Clue::new(&kinds::KILLER, Vec::from_iter(Size::CLASSIC.cells().take(9)), [45]);
    let killer = Puzzle::from(Layout::new(Size::CLASSIC, None, vec![cage]).unwrap());
    let puzzles = [killer.with_givens(&classic.grid()), classic];
    let (mut tab, mut reached) = (Device::new().blank_tab(), Vec::new());
    for (moves, puzzle) in (1..).zip(&puzzles) {
        assert!(tab.follow_link(GameLink::from_query(&puzzle.to_query())));
        assert_eq!((&tab.game().puzzle().definition, tab.digits()), (puzzle, puzzle.grid()));
        (0..moves).for_each(|_| tab.make_move());
        reached.push(tab.digits());
    }
    tab = tab.reload();
    for (puzzle, digits) in puzzles.iter().zip(reached) {
        assert!(tab.follow_link(GameLink::from_query(&puzzle.to_query())));
        assert_eq!((&tab.game().puzzle().definition, tab.digits()), (puzzle, digits));
    }
    assert_eq!(tab.stored_games(), 2);
}

#[test]
fn a_link_to_a_position_of_the_mini_daily_keeps_its_day_only_if_that_is_true() {
    let sender = Device::new().blank_tab();
    sender.open(GameRequest::Daily(Daily::Mini, TODAY)).unwrap();
    sender.make_move();
    sender.send(Command::FillNotes);
    let position = sender.game().position(false);
    for (claimed, daily) in [(TODAY, Some(TODAY)), (TODAY - 1, None)] {
        let link = GameLink { position: position.clone(), daily: Some(claimed) };
        let tab = Device::new().blank_tab();
        assert!(tab.follow_link(GameLink::from_query(&link.to_query())));
        assert_eq!((tab.status().daily, tab.game().position(false)), (daily, position.clone()));
    }
}

#[test]
fn settings_keep_the_kind_and_the_next_visit_starts_on_it() {
    let (store, mut settings) = (Values::default(), Settings::default());
    (settings.variety, settings.shapes) = (variety(6, &[Rule::X, Rule::Killer]), true);
    settings.save(&store);
    assert_eq!(Settings::load(&store), settings);

    let tab = Device::new().blank_tab();
    tab.play.change_settings(|own| (own.variety, own.level) = (variety(4, &[]), Level::Expert));
    tab.follow(None);
    assert_eq!((tab.digits().size().side(), tab.game().puzzle().level), (4, Some(Level::Easy)));
}

#[test]
fn settings_with_no_kind_or_an_unknown_one_are_classic() {
    for json in [r#"{"level":"hard"}"#, r#"{"level":"hard","size":25,"rules":"chess"}"#] {
        let Settings { variety, level, .. } = Settings::decode(json).unwrap();
        assert_eq!((variety, level), (Variety::CLASSIC, Level::Hard));
    }
}

#[test]
fn the_nearest_daily_is_of_the_same_family() {
    for (side, rules, daily) in [
        (4, &[][..], Daily::Mini),
        (6, &[Rule::Killer], Daily::Mini),
        (9, &[Rule::X, Rule::Killer], Daily::Killer),
        (16, &[], Daily::Classic(Level::Expert)),
    ] {
        assert_eq!(Daily::nearest(variety(side, rules), Level::Master), daily);
    }
}

#[test]
fn a_start_is_classic_if_the_chosen_kind_cannot_be_made() {
    let tab = Device::new().blank_tab();
    tab.play.change_settings(|own| own.variety = variety(4, &[Rule::Windoku]));
    tab.follow(None);
    assert!(tab.game().puzzle().definition.is_classic());
}
