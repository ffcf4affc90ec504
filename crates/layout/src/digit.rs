use std::fmt;

use nonet_grid::bit_set;
use serde::{Deserialize, Serialize};

/// One of 1 to 16.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Digit(u8);

bit_set! {
    /// A set of digits, of a grid of up to 16 × 16.
    DigitSet(u16) of 16 Digit
}

impl Digit {
    /// The digit with this face value.
    pub const fn new(value: u8) -> Option<Self> {
        Self::from_index(value.wrapping_sub(1) as usize)
    }
}

impl TryFrom<u8> for Digit {
    type Error = &'static str;

    fn try_from(value: u8) -> Result<Self, Self::Error> {
        Self::new(value).ok_or("a digit is 1 to 16")
    }
}

impl From<Digit> for u8 {
    fn from(digit: Digit) -> Self {
        digit.0 + 1
    }
}

impl From<nonet_grid::Digit> for Digit {
    fn from(digit: nonet_grid::Digit) -> Self {
        Self(digit.index() as u8)
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        u8::from(*self).fmt(f)
    }
}

impl fmt::Debug for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
