//! A grid as one line of 81 characters.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Cell, Digit, Grid};

pub(crate) const EMPTY_MARKS: [char; 7] = ['.', '0', '*', '_', '-', 'x', 'X'];

/// Why a text is not a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseError {
    /// A character is neither a digit nor a mark for an empty cell.
    #[error("character {position} is {found:?}, which is neither a digit nor an empty cell")]
    Character {
        /// Counted from 1.
        position: usize,
        /// The character.
        found: char,
    },
    /// The text has this many cells, and not 81.
    #[error("a puzzle has 81 cells, and this has {0}")]
    Length(usize),
}

impl Grid {
    /// The line with `0` for empty cells: chat apps drop a link's trailing dots.
    pub fn to_link_text(&self) -> String {
        self.to_string().replace('.', "0")
    }

    /// Reads a well-formed line with no branch on each cell, for long lists.
    fn from_ascii(line: &[u8; 81]) -> Option<Self> {
        let is_cell = |byte: u8| byte.wrapping_sub(b'0') <= 9 || byte == b'.';
        let is_plain = line.iter().fold(true, |so_far, &byte| so_far & is_cell(byte));
        is_plain.then(|| Self::from_fn(|cell| Digit::new(line[cell.index()].wrapping_sub(b'0'))))
    }
}

/// Reads exactly 81 cells. An empty one is any of `.0*_-xX`.
impl FromStr for Grid {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        if let Some(grid) = text.as_bytes().try_into().ok().and_then(Self::from_ascii) {
            return Ok(grid);
        }
        let mut grid = Self::EMPTY;
        let mut length = 0;
        for found in text.chars() {
            let digit = Digit::from_char(found);
            if digit.is_none() && !EMPTY_MARKS.contains(&found) {
                return Err(ParseError::Character { position: length + 1, found });
            }
            if let Some(cell) = Cell::from_index(length) {
                grid[cell] = digit;
            }
            length += 1;
        }
        if length == 81 { Ok(grid) } else { Err(ParseError::Length(length)) }
    }
}

/// The line with `.` for empty cells.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut line = [0; 81];
        for cell in Cell::all() {
            line[cell.index()] = self[cell].map_or(b'.', |digit| digit.to_char() as u8);
        }
        f.write_str(str::from_utf8(&line).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Grid {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
