//! The keyboard. The typed character counts when it is a digit, a Latin letter, a full stop or a
//! comma; otherwise the key's position does. So shortcuts follow their letters on any layout, and
//! AZERTY's top row and the number pad give digits whatever they type.

use nonet_game::NoteStyle;
use nonet_grid::{Digit, UnitKind};

use crate::{Command, Direction, Mode};

/// A key going down, as a browser's `KeyboardEvent` reports it.
#[derive(Clone, Copy, Debug, Default)]
pub struct KeyPress<'a> {
    /// What the key types, or its name.
    pub key: &'a str,
    /// Where the key is.
    pub code: &'a str,
    /// Shift is held.
    pub shift: bool,
    /// Ctrl or Cmd is held.
    pub ctrl: bool,
    /// Alt is held.
    pub alt: bool,
    /// Num Lock is on.
    pub num_lock: bool,
}

impl KeyPress<'_> {
    /// Its command, unless it is the browser's to handle.
    pub fn command(self) -> Option<Command> {
        let Self { key, code, shift, ctrl, alt, num_lock } = self;
        if alt {
            return None;
        }
        if matches!(key, "." | ",") && code.starts_with("Key") {
            return named_key(key, shift, ctrl);
        }
        let typed = only_char(key).filter(char::is_ascii_alphanumeric);
        let placed =
            ["Digit", "Numpad", "Key"].iter().find_map(|kind| only_char(code.strip_prefix(kind)?));
        let Some(character) = typed.or(placed) else { return named_key(key, shift, ctrl) };

        if let Some(digit) = Digit::from_char(character) {
            let corner = if code.starts_with("Numpad") {
                // With Num Lock on, Windows hides Shift and reports the key as an arrow.
                shift || (typed.is_none() && num_lock)
            } else {
                // Where Shift is what types the digit, as on AZERTY, it asks for nothing more.
                shift && typed.is_none()
            };
            let style = ctrl.then_some(NoteStyle::Centre).or(corner.then_some(NoteStyle::Corner));
            return Some(Command::Type(digit, style));
        }
        Some(match (character.to_ascii_lowercase(), ctrl) {
            ('z', true) if shift => Command::Redo,
            ('z', true) => Command::Undo,
            ('y', true) => Command::Redo,
            ('a', true) => Command::SelectAll,
            ('0', false) => Command::Erase,
            ('z', false) => Command::SetMode(Mode::Digit),
            ('x', false) => Command::SetMode(Mode::Note(NoteStyle::Corner)),
            ('c', false) => Command::SetMode(Mode::Note(NoteStyle::Centre)),
            ('v', false) => Command::SetMode(Mode::Colour),
            ('n', false) => Command::ToggleNotes,
            ('h', false) => Command::Hint,
            ('r', false) => Command::Read(UnitKind::Row),
            ('k', false) => Command::Read(UnitKind::Column),
            ('b', false) => Command::Read(UnitKind::Box),
            ('w', false) => Command::Where,
            ('p', false) => Command::TogglePause,
            _ => return None,
        })
    }
}

fn named_key(key: &str, shift: bool, ctrl: bool) -> Option<Command> {
    let direction = match key {
        "ArrowUp" => Direction::Up,
        "ArrowDown" => Direction::Down,
        "ArrowLeft" => Direction::Left,
        "ArrowRight" => Direction::Right,
        "Home" => Direction::RowStart,
        "End" => Direction::RowEnd,
        "Backspace" | "Delete" => return Some(Command::Erase),
        "Escape" => return Some(Command::Escape),
        "Enter" => return Some(Command::Activate),
        "." | "," if !ctrl => return Some(Command::Walk { forwards: key == "." }),
        " " => return Some(Command::NextMode),
        _ => return None,
    };
    Some(Command::Go { direction, extend: shift || ctrl })
}

fn only_char(text: &str) -> Option<char> {
    let mut characters = text.chars();
    characters.next().filter(|_| characters.next().is_none())
}
