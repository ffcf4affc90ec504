use std::fmt;

use serde::{Deserialize, Serialize};

use crate::bit_set;
use crate::set::numbered;

/// One of 1 to 9.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Digit(u8);

numbered!(Digit, "digit", from 1);
bit_set! {
    /// A set of digits.
    DigitSet(u16) of 9 Digit
}

impl Digit {
    /// The digit with this face value.
    pub const fn new(value: u8) -> Option<Self> {
        Self::from_index(value.wrapping_sub(1) as usize)
    }

    /// The digit that a character `1` to `9` shows.
    pub fn from_char(character: char) -> Option<Self> {
        Self::new(character.to_digit(10)? as u8)
    }

    /// `'1'` to `'9'`.
    pub const fn to_char(self) -> char {
        (b'1' + self.0) as char
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_char().fmt(f)
    }
}

impl fmt::Debug for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
