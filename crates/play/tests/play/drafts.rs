use nonet_grid::{Cell, CellSet, Digit, Grid};
use nonet_logic::Level;
use nonet_play::{Draft, DraftGrid};

use crate::fakes::puzzle;

fn type_in(draft: &mut Draft, index: usize, digit: u8) {
    draft.selection.only(Cell::from_index(index).unwrap());
    draft.write(Digit::new(digit), false);
}

fn some_puzzle() -> Grid {
    puzzle(Level::Easy, 1).givens
}

#[test]
fn replacing_a_typed_grid_is_undone_even_after_it_is_stored() {
    let mut draft = Draft::default();
    type_in(&mut draft, 0, 5);
    let typed = draft.digits();
    draft.replace(DraftGrid::read(some_puzzle().into()));
    let mut draft: Draft = serde_json::from_str(&serde_json::to_string(&draft).unwrap()).unwrap();
    draft.undo();
    assert_eq!(draft.digits(), typed);
    draft.redo();
    assert_eq!(draft.digits(), some_puzzle());
}

#[test]
fn a_text_covers_a_typed_grid_only_while_it_reads_as_one() {
    let mut draft = Draft::default();
    type_in(&mut draft, 0, 5);
    let typed = draft.digits();
    draft.preview(None);
    assert_eq!(draft.digits(), typed);
    draft.preview(Some(DraftGrid::near_miss(Grid::EMPTY, "Short.".into())));
    draft.preview(Some(DraftGrid::read(some_puzzle().into())));
    assert_eq!((draft.digits(), draft.warning()), (some_puzzle(), None));
    draft.preview(None);
    assert_eq!(draft.digits(), typed);
}

#[test]
fn a_warning_holds_until_a_digit_changes_or_it_is_confirmed() {
    let mut draft = Draft::new(DraftGrid::near_miss(Grid::EMPTY, "Short.".into()));
    type_in(&mut draft, 0, 0);
    assert_eq!(draft.warning(), Some("Short."));
    type_in(&mut draft, 0, 5);
    assert_eq!(draft.warning(), None);
    type_in(&mut draft, 0, 0);
    assert_eq!(draft.warning(), Some("Short."));
    draft.confirm();
    assert_eq!(draft.warning(), None);
}

#[test]
fn a_second_reading_keeps_the_corrections_and_undo_takes_them_off() {
    let reading = |givens| DraftGrid::scanned(givens, givens, CellSet::EMPTY, CellSet::EMPTY);
    let gap = (CellSet::ALL - some_puzzle().filled()).first().unwrap();
    let mut draft = Draft::new(reading(Grid::EMPTY));
    type_in(&mut draft, gap.index(), 5);
    draft.read_again(reading(some_puzzle()));
    assert_eq!(draft.givens().filled(), some_puzzle().filled().with(gap));
    draft.undo();
    assert_eq!(draft.givens(), some_puzzle());
}
