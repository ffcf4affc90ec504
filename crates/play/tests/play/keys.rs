use nonet_game::NoteStyle::{self, Centre, Corner};
use nonet_layout::{Digit, Size};
use nonet_play::{Command, KeyPress, Mode};

fn press(key: &str, code: &str, held: &str) -> Option<Command> {
    let [shift, ctrl, alt, num_lock] =
        ["shift", "ctrl", "alt", "numlock"].map(|key| held.contains(key));
    KeyPress { key, code, shift, ctrl, alt, num_lock, size: Size::CLASSIC }.command()
}

fn two(style: Option<NoteStyle>) -> Option<Command> {
    Some(Command::Type(Digit::new(2).unwrap(), style))
}

#[test]
fn shift_is_for_corners_and_ctrl_for_centres() {
    assert_eq!(press("2", "Digit2", ""), two(None));
    assert_eq!(press("@", "Digit2", "shift"), two(Some(Corner)));
    assert_eq!(press("2", "Digit2", "ctrl"), two(Some(Centre)));
}

#[test]
fn azerty_enters_digits_with_or_without_shift() {
    assert_eq!(press("é", "Digit2", ""), two(None));
    assert_eq!(press("2", "Digit2", "shift"), two(None));
}

#[test]
fn shift_with_the_number_pad_is_a_corner_note_on_every_system() {
    assert_eq!(press("2", "Numpad2", "numlock"), two(None));
    assert_eq!(press("ArrowDown", "Numpad2", "numlock"), two(Some(Corner)), "Windows");
    assert_eq!(press("ArrowDown", "Numpad2", "numlock shift"), two(Some(Corner)), "Linux");
    assert_eq!(press("2", "Numpad2", "shift"), two(Some(Corner)), "macOS");
    assert_eq!(press("ArrowDown", "Numpad2", ""), two(None), "Num Lock off");
}

#[test]
fn shortcuts_follow_their_letters() {
    assert_eq!(press("z", "KeyY", "ctrl"), Some(Command::Undo), "German");
    assert_eq!(press("y", "KeyZ", "ctrl"), Some(Command::Redo), "German");
    assert_eq!(press("z", "KeyW", "ctrl"), Some(Command::Undo), "French");
    assert_eq!(press("w", "KeyZ", ""), Some(Command::Where), "French");
    assert_eq!(press(",", "KeyM", ""), Some(Command::Walk { forwards: false }), "French");
    assert_eq!(press(".", "KeyE", ""), Some(Command::Walk { forwards: true }), "Dvorak");
    assert_eq!(press("я", "KeyZ", "ctrl"), Some(Command::Undo), "Russian");
    assert_eq!(press("V", "KeyV", ""), Some(Command::SetMode(Mode::Colour)), "Caps Lock");
}

#[test]
fn the_browsers_own_shortcuts_are_left_alone() {
    let shortcuts =
        [("c", "KeyC", "ctrl"), ("0", "Digit0", "ctrl"), ("ArrowLeft", "ArrowLeft", "alt")];
    for (key, code, held) in shortcuts {
        assert_eq!(press(key, code, held), None, "{held} {key}");
    }
}
