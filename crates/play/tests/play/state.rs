use nonet_game::NoteStyle;
use nonet_grid::UnitKind;
use nonet_layout::{Cell, CellSet, Digit, Size};
use nonet_logic::Level;
use nonet_play::{Command, Direction, Gesture, Mode, Scene, Tool};

use crate::fakes::puzzle;
use crate::tab::Tab;

fn easy() -> Tab {
    Tab::playing(puzzle(Level::Easy, 1))
}

fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

#[test]
fn the_cursor_wraps_and_shift_extends_the_selection() {
    let tab = easy();
    tab.tap(Cell::FIRST);
    tab.send(Command::Go { direction: Direction::Left, extend: true });
    let both = CellSet::of(Cell::FIRST).with(Size::CLASSIC.cell(0, 8).unwrap());
    assert_eq!(tab.read(|state| state.selection.cells), both);
}

#[test]
fn notes_go_back_to_the_style_last_used() {
    let tab = easy();
    let corner = Mode::Note(NoteStyle::Corner);
    [Command::SetMode(corner), Command::ToggleNotes, Command::ToggleNotes]
        .into_iter()
        .for_each(|command| tab.send(command));
    assert_eq!((tab.read(|state| state.mode), tab.said()), (corner, "Corner notes".into()));
}

#[test]
fn a_double_tap_places_the_only_note() {
    let tab = easy();
    let cell = tab.empty_cell();
    tab.tap(cell);
    tab.send(Command::Type(digit(4), Some(NoteStyle::Centre)));
    tab.tap(cell);
    tab.send(Command::Board(Gesture::DoubleTap(cell)));
    assert_eq!(tab.digits()[cell], Some(digit(4)));
}

#[test]
fn in_digit_first_entry_a_key_stays_armed() {
    let tab = easy();
    tab.play.change_settings(|settings| settings.digit_first = true);
    tab.send(Command::Press(Tool::Digit(digit(7))));
    for _ in 0..2 {
        let cell = tab.empty_cell();
        tab.tap(cell);
        assert_eq!(tab.digits()[cell], Some(digit(7)));
    }
}

#[test]
fn a_paused_game_shows_nothing_and_takes_no_moves() {
    let tab = easy();
    let before = tab.digits();
    tab.send(Command::TogglePause);
    tab.make_move();
    assert_eq!((tab.read(|state| state.scene()), tab.digits()), (Scene::default(), before));
}

#[test]
fn check_marks_a_wrong_digit_in_the_cells_label() {
    let tab = easy();
    let cell = tab.empty_cell();
    let wrong = Digit::all().find(|&digit| Some(digit) != tab.game().puzzle().solution[cell]);
    let label = || tab.read(|state| state.scene().label(cell));
    tab.tap(cell);
    tab.send(Command::Type(wrong.unwrap(), None));
    assert!(!label().ends_with(", wrong"));
    tab.send(Command::Check);
    assert!(label().ends_with(", wrong"));
    assert_eq!(tab.said(), format!("One digit is wrong, in {}.", cell.to_classic().unwrap()));
}

#[test]
fn a_digit_after_where_is_a_question_and_not_a_move() {
    let tab = easy();
    tab.tap(tab.empty_cell());
    tab.send(Command::Where);
    tab.send(Command::Type(digit(5), None));
    assert!(tab.said().starts_with("5 can go in ") && tab.game().is_untouched());
    tab.send(Command::Read(UnitKind::Row));
    assert!(tab.said().contains("blank") && tab.said().contains(". Missing: "));
}

#[test]
fn a_digit_in_conflict_leaves_one_still_to_place() {
    let (tab, two) = (easy(), digit(2));
    let gaps = tab.game().puzzle().solution.cells_with(two) - tab.digits().filled();
    let elsewhere = (tab.digits().empty_cells() - gaps).first();
    for cell in gaps.iter().skip(1).chain(elsewhere) {
        tab.tap(cell);
        tab.send(Command::Type(two, None));
    }
    assert_eq!(
        (tab.digits().cells_with(two).len(), tab.read(|state| state.remaining(two))),
        (9, 1)
    );
}

#[test]
fn check_finds_a_true_candidate_that_was_struck_out() {
    let tab = easy();
    let cell = tab.empty_cell();
    tab.play.change_settings(|settings| settings.auto_candidates = true);
    tab.tap(cell);
    tab.send(Command::Type(tab.game().puzzle().solution[cell].unwrap(), Some(NoteStyle::Centre)));
    tab.send(Command::Check);
    assert_eq!(
        tab.said(),
        format!(
            "No digit is wrong, but you have ruled out the one that {} needs.",
            cell.to_classic().unwrap()
        )
    );
}
