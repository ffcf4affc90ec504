use nonet_layout::{Candidate, Cell, CellSet, Digit, DigitSet};
use nonet_logic::Level;
use nonet_play::{Aim, CellView, Command, Gesture, PlayState, Shade};

use crate::fakes::puzzle;
use crate::tab::Tab;

fn with_notes() -> Tab {
    let tab = Tab::playing(puzzle(Level::Hard, 1));
    tab.send(Command::FillNotes);
    tab
}

fn drawn(tab: &Tab, is_so: impl Fn(&CellView) -> bool) -> CellSet {
    let scene = tab.read(PlayState::scene);
    scene.size().all_cells().filter(|cell| is_so(&scene.cells[cell.index()]))
}

fn allowed(tab: &Tab, cell: Cell) -> DigitSet {
    tab.game().puzzle().layout().candidates(&tab.digits(), cell)
}

fn candidates(tab: &Tab) -> Vec<Candidate> {
    let of_cell = |cell| allowed(tab, cell).iter().map(move |digit| Candidate { cell, digit });
    tab.digits().empty_cells().iter().flat_map(of_cell).collect()
}

#[test]
fn a_pinned_digit_and_pairs_follow_the_candidates_whatever_is_selected() {
    let (tab, digit) = (with_notes(), Digit::new(5).unwrap());
    for command in [Command::TogglePin, Command::Type(digit, None), Command::TogglePairs] {
        tab.send(command);
    }
    tab.tap(tab.digits().filled().first().unwrap());
    let empty = tab.digits().empty_cells();
    let places = empty.filter(|cell| allowed(&tab, cell).contains(digit));
    assert_eq!(drawn(&tab, |view| view.shade == Some(Shade::Possible)), places);
    assert_eq!(
        drawn(&tab, |view| view.is_pair),
        empty.filter(|cell| allowed(&tab, cell).len() == 2)
    );

    let struck = Candidate { cell: places.first().unwrap(), digit };
    tab.send(Command::Board(Gesture::Strike(struck)));
    assert_eq!(
        drawn(&tab, |view| view.shade == Some(Shade::Possible)),
        places.without(struck.cell)
    );
}

#[test]
fn a_picked_candidate_is_entered() {
    let tab = with_notes();
    let picked = candidates(&tab)[1];
    tab.send(Command::ToggleAim(Aim::Pick));
    tab.send(Command::Board(Gesture::Aimed(picked)));
    assert_eq!(tab.digits()[picked.cell], Some(picked.digit));
}

#[test]
fn links_alternate_and_are_stored_without_a_move() {
    let tab = with_notes();
    tab.send(Command::ToggleAim(Aim::Link { strong: true }));
    for &end in &candidates(&tab)[..4] {
        tab.send(Command::Board(Gesture::Aimed(end)));
    }
    tab.send(Command::Erase);
    let links = tab.kill().read(PlayState::scene).links;
    assert_eq!(Vec::from_iter(links.iter().map(|link| link.strong)), [true, false]);
    assert_eq!(links[0].to, links[1].from);
}

#[test]
fn singles_count_as_a_hint_and_return_takes_them_back_after_a_reload() {
    let tab = with_notes();
    let before = tab.game().position(false);
    tab.send(Command::Bookmark);
    tab.send(Command::FillSingles);
    tab.send(Command::FillSingles);
    assert_eq!(
        (tab.said(), tab.game().help_taken().hints),
        ("There is no single to fill.".into(), 1)
    );
    assert_eq!(tab.game().first_mistake(), None);
    let tab = tab.reload();
    tab.send(Command::Return);
    assert_eq!(tab.game().position(false), before);
}
