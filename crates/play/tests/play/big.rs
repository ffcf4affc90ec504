//! Digits and notes at other sizes.

use nonet_game::NoteStyle::{Centre, Corner};
use nonet_game::{Colour, NoteStyle};
use nonet_layout::{Digit, DigitSet, Size};
use nonet_play::{Advice, Command, Hint, KeyPress, Mode, Pin, note_at, note_place};

use crate::tab::Tab;
use crate::variant::{digit, digits};

fn big() -> Tab {
    let tab = Tab::of_line("n16x16.zzzzzzzzzv.end");
    tab.select(&[11]);
    tab
}

fn type_keys(tab: &Tab, keys: &str) {
    for key in keys.chars() {
        let kind = if key.is_ascii_digit() { "Digit" } else { "Key" };
        let (code, key) = (&format!("{kind}{}", key.to_ascii_uppercase()), &key.to_string());
        let size = tab.digits().size();
        tab.send(KeyPress { key, code, size, ..KeyPress::default() }.command().unwrap());
    }
}

fn content(tab: &Tab) -> (Option<u8>, DigitSet) {
    let cell = tab.cell(11);
    (tab.digits()[cell].map(u8::from), tab.game().notes(cell, false).digits())
}

#[test]
fn two_figures_or_a_letter_are_one_digit_and_one_undo() {
    for (keys, value) in [("12", 12), ("c", 12), ("10", 10), ("11", 11), ("16", 16), ("g", 16)] {
        for mode in [Mode::Digit, Mode::Note(Centre), Mode::Note(Corner)] {
            let tab = big();
            tab.send(Command::SetMode(mode));
            type_keys(&tab, keys);
            let (entered, noted) = ((Some(value), digits([])), (None, digits([value])));
            assert_eq!(content(&tab), if mode == Mode::Digit { entered } else { noted }, "{keys}");
            tab.send(Command::Undo);
            assert_eq!((content(&tab), tab.game().can_undo()), ((None, digits([])), false));
        }
    }
}

#[test]
fn a_first_figure_leaves_a_note_of_1_as_it_was() {
    let tab = big();
    tab.send(Command::ToggleNotes);
    type_keys(&tab, "1212");
    assert_eq!(content(&tab).1, digits([]));
    type_keys(&tab, "1712");
    assert_eq!(content(&tab).1, digits([1, 7, 12]));
    type_keys(&tab, "1");
    tab.pass(1000);
    type_keys(&tab, "3");
    assert_eq!(content(&tab).1, digits([3, 7, 12]));
}

#[test]
fn two_figures_answer_a_tool_that_waits_for_a_digit() {
    let tab = big();
    type_keys(&tab, "w12");
    assert!(tab.said().starts_with("12 can go in "), "{}", tab.said());
    tab.send(Command::TogglePin);
    type_keys(&tab, "12");
    assert_eq!(tab.read(|state| state.tools.pin), Pin::Digit(digit(12)));
    assert!(tab.game().is_untouched());
}

#[test]
fn two_figures_follow_an_explained_hint_even_with_notes_on() {
    let tab = Tab::of_line("n12x12.a123456789ABzzzzzb.end");
    type_keys(&tab, "nhh");
    assert!(tab.read(|state| matches!(state.hint, Hint::Explained(Advice::Step(_), _))));
    type_keys(&tab, "12");
    assert_eq!(content(&tab).0, Some(12));
}

#[test]
fn in_colour_mode_two_figures_are_two_colours() {
    let tab = big();
    type_keys(&tab, "v12");
    assert_eq!(tab.game().colour(tab.cell(11)), Some(Colour::ALL[1]));
}

#[test]
fn a_digit_that_is_too_high_does_nothing() {
    let tab = Tab::of_line("n6x6.zj.end");
    tab.enter(11, 7);
    tab.send(Command::Type(digit(9), Some(Corner)));
    assert!(tab.game().is_untouched());
    type_keys(&tab, "67");
    assert_eq!(content(&tab).0, Some(6));
}

#[test]
fn every_note_has_its_own_place_within_the_cell() {
    for &size in Size::ALL {
        for style in [Centre, Corner] {
            let places = Vec::from_iter(size.digits().iter().map(|d| note_place(size, d, style)));
            for (index, place) in places.iter().enumerate() {
                assert!(place.iter().all(|offset| offset.abs() <= 1.0), "{size:?} {place:?}");
                assert!(!places[..index].contains(place), "{size:?} {place:?}");
            }
        }
        for digit in size.digits() {
            let shares = note_place(size, digit, Centre).map(|at| 0.5 + 0.35 * f64::from(at));
            assert_eq!(note_at(size, shares), Some(digit), "{size:?}");
        }
    }
}

#[test]
fn classic_notes_are_in_rows_of_three_or_round_the_edge() {
    let picture = |style: NoteStyle| {
        let mut rows = [[' '; 7]; 3];
        for digit in Digit::all().take(9) {
            let [across, down] = note_place(Size::CLASSIC, digit, style);
            rows[(down + 1.0) as usize][(3.0 * across + 3.0).round() as usize] = digit.symbol();
        }
        rows.map(String::from_iter)
    };
    assert_eq!(picture(Centre), ["1  2  3", "4  5  6", "7  8  9"]);
    assert_eq!(picture(Corner), ["1  2  3", "4     5", "6 7 8 9"]);
}
