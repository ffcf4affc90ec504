//! The keyboard. The typed character counts when it is a digit, a Latin letter, a full stop or a
//! comma; otherwise the key's position does. So shortcuts follow their letters on any layout, and
//! AZERTY's top row and the number pad give digits whatever they type.
//!
//! Above 9 × 9, the letters from A are the digits from 10, and so is a 1 with another figure after it.

use nonet_game::{Millis, NoteStyle};
use nonet_grid::UnitKind;
use nonet_layout::{Digit, Size};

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
    /// The board's size.
    pub size: Size,
}

/// Joins a 1 and the figure that soon follows it into one digit.
#[derive(Clone, Copy, Debug, Default)]
pub struct TwoFigures {
    /// When the last command came, if it was a 1, and its style.
    one: Option<(Millis, Option<NoteStyle>)>,
}

impl TwoFigures {
    const WAIT_MS: Millis = 1000;

    /// The command for both figures, if this is the second. Pass it every command, so that it can tell.
    pub fn join(&mut self, command: Command, size: Size, now: Millis) -> Option<Command> {
        let last = self.one.take().filter(|&(then, _)| now.saturating_sub(then) < Self::WAIT_MS);
        let (figure, style) = match command {
            Command::Type(digit, style) => (u8::from(digit), style),
            Command::Zero(style) => (0, style),
            _ => return None,
        };
        let joined = Digit::new(10 + figure).filter(|&digit| size.digits().contains(digit));
        let joined = joined.filter(|_| last.is_some_and(|(_, before)| before == style));
        self.one = (figure == 1 && joined.is_none() && size.is_big()).then_some((now, style));
        Some(Command::Type(joined?, style))
    }

    /// Whether the last command was a 1 that another figure may join.
    pub(crate) fn is_waiting(&self) -> bool {
        self.one.is_some()
    }
}

impl KeyPress<'_> {
    /// Its command, unless it is the browser's to handle.
    pub fn command(self) -> Option<Command> {
        let Self { key, code, shift, ctrl, alt, num_lock, size } = self;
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

        let digit = Digit::from_symbol(character.to_ascii_uppercase());
        if let Some(digit) =
            digit.filter(|&d| character.is_alphabetic() && size.digits().contains(d))
            && !ctrl
        {
            return Some(Command::Type(digit, shift.then_some(NoteStyle::Corner)));
        }
        if character.is_ascii_digit() && (digit.is_some() || size.is_big()) {
            let corner = if code.starts_with("Numpad") {
                // With Num Lock on, Windows hides Shift and reports the key as an arrow.
                shift || (typed.is_none() && num_lock)
            } else {
                // Where Shift is what types the digit, as on AZERTY, it asks for nothing more.
                shift && typed.is_none()
            };
            let style = ctrl.then_some(NoteStyle::Centre).or(corner.then_some(NoteStyle::Corner));
            return Some(digit.map_or(Command::Zero(style), |digit| Command::Type(digit, style)));
        }
        Some(match (character.to_ascii_lowercase(), ctrl) {
            ('z', true) if shift => Command::Redo,
            ('z', true) => Command::Undo,
            ('y', true) => Command::Redo,
            ('a', true) => Command::SelectAll,
            ('0', false) => Command::Zero(None),
            ('z', false) => Command::SetMode(Mode::Digit),
            ('x', false) => Command::SetMode(Mode::Note(NoteStyle::Corner)),
            ('c' | 'm', false) => Command::SetMode(Mode::Note(NoteStyle::Centre)),
            ('v', false) => Command::SetMode(Mode::Colour),
            ('n', false) => Command::ToggleNotes,
            ('h', false) => Command::Hint,
            ('r', false) => Command::Read(UnitKind::Row),
            ('k', false) => Command::Read(UnitKind::Column),
            ('b' | 'o', false) => Command::Read(UnitKind::Box),
            ('w', false) => Command::Where,
            ('i', false) => Command::ToggleRules,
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
