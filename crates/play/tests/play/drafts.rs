use nonet_layout::{Cell, CellSet, Digit, Grid};
use nonet_logic::Level;
use nonet_play::{Draft, DraftGrid};

use crate::fakes::puzzle;

fn type_in(draft: &mut Draft, index: usize, digit: u8) {
    draft.selection.only(Cell::from_index(index).unwrap());
    draft.write(Digit::new(digit), false);
}

fn some_puzzle() -> Grid {
    puzzle(Level::Easy, 1).givens()
}

#[test]
fn replacing_a_typed_grid_is_undone_even_after_it_is_stored() {
    let mut draft = Draft::default();
    type_in(&mut draft, 0, 5);
    let typed = draft.digits();
    draft.replace(DraftGrid::read(puzzle(Level::Easy, 1).definition.into()));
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
    draft.preview(Some(DraftGrid::near_miss(Grid::default(), "Short.".into())));
    draft.preview(Some(DraftGrid::read(puzzle(Level::Easy, 1).definition.into())));
    assert_eq!((draft.digits(), draft.warning()), (some_puzzle(), None));
    draft.preview(None);
    assert_eq!(draft.digits(), typed);
}

#[test]
fn a_warning_holds_until_a_digit_changes_or_it_is_confirmed() {
    let mut draft = Draft::new(DraftGrid::near_miss(Grid::default(), "Short.".into()));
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
    let gap = some_puzzle().empty_cells().first().unwrap();
    let mut draft = Draft::new(reading(Grid::default()));
    type_in(&mut draft, gap.index(), 5);
    draft.read_again(reading(some_puzzle()));
    assert_eq!(draft.givens().filled(), some_puzzle().filled().with(gap));
    draft.undo();
    assert_eq!(draft.givens(), some_puzzle());
}

/// A scan of a puzzle whose first empty cell has a wrong entry, and whose last given is doubtful.
fn scan_with_a_mistake(certain: bool) -> (Draft, Grid, Cell, Cell) {
    let made = puzzle(Level::Easy, 1);
    let wrong = made.givens().empty_cells().first().unwrap();
    let given = made.givens().filled().iter().last().unwrap();
    let mut digits = made.givens();
    digits[wrong] = Digit::all().find(|&digit| Some(digit) != made.solution[wrong]);
    let certain = CellSet::of(wrong).filter(|_| certain);
    let grid = DraftGrid::scanned(made.givens(), digits, CellSet::of(given), CellSet::EMPTY);
    (Draft::new(grid.with_sight(certain, CellSet::EMPTY)), made.solution, wrong, given)
}

#[test]
fn doubtful_givens_and_then_uncertain_mistakes_are_each_asked_about_once() {
    let (mut draft, solution, wrong, given) = scan_with_a_mistake(false);
    let mut asked = Vec::new();
    while let Some(question) = draft.question(&solution) {
        asked.push((question.cell, question.is_entry, question.left));
        draft.answer(question.cell, question.digit, question.is_entry);
    }
    assert!(!draft.is_corrected());
    assert_eq!(asked, [(given, false, 2), (wrong, true, 1)]);
    assert_eq!(draft.mistakes(&solution), CellSet::of(wrong));
    assert_eq!(draft.without_mistakes(&solution, true).digits, draft.givens());
}

#[test]
fn a_certain_mistake_needs_no_question_and_a_misreading_is_no_mistake() {
    let (draft, solution, ..) = scan_with_a_mistake(true);
    assert_eq!(draft.question(&solution).unwrap().left, 1);

    let (mut draft, solution, wrong, _) = scan_with_a_mistake(false);
    draft.answer(wrong, solution[wrong], true);
    assert_eq!(draft.mistakes(&solution), CellSet::EMPTY);
}
