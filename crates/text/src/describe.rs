//! Words for the values of crates that have no catalogue of their own.

use nonet_grid::{Clash, LinkError, ParseError};

use crate::t;

/// A value that can be put into the catalogue's words: an error as a whole sentence, and anything
/// else as its name. `Display` is for programmers and the command line.
pub trait Describe {
    /// The words.
    fn describe(&self) -> String;
}

impl Describe for ParseError {
    fn describe(&self) -> String {
        match *self {
            Self::Character { position, found } => {
                t!(puzzle_bad_character, number = position, character = format!("{found:?}"))
            }
            Self::Length(count) => t!(puzzle_wrong_length, count),
            _ => t!(puzzle_unreadable),
        }
    }
}

impl Describe for LinkError {
    fn describe(&self) -> String {
        match self {
            Self::Puzzle(error) => error.describe(),
            _ => t!(link_progress_damaged),
        }
    }
}

impl Describe for Clash {
    fn describe(&self) -> String {
        t!(unit_has_digit_twice, unit = self.unit, digit = self.digit)
    }
}
