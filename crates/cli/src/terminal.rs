//! Text for a terminal, which would obey any control characters in a file's name or contents.

use std::fmt::Display;
use std::io::{self, Write};

/// The text with its control characters written as escapes, such as `\u{1b}`.
pub fn printable(text: impl Display) -> String {
    let escaped = |character: char| match character.is_control() {
        true => character.escape_default().to_string(),
        false => character.to_string(),
    };
    text.to_string().chars().map(escaped).collect()
}

/// Says something on standard error. If that is closed, the run goes on.
pub fn warn(message: impl Display) {
    _ = writeln!(io::stderr(), "nonet: {}", printable(message));
}
