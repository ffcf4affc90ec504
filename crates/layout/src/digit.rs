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

    /// The digit that is written as this one character: `A` is 10, and `G` is 16.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::new(symbol.to_digit(17).filter(|_| !symbol.is_lowercase())? as u8)
    }

    /// `'1'` to `'9'`, and then `'A'` to `'G'`.
    pub const fn symbol(self) -> char {
        b"123456789ABCDEFG"[self.index()] as char
    }

    /// The same digit, if it is at most 9.
    pub const fn to_classic(self) -> Option<nonet_grid::Digit> {
        nonet_grid::Digit::from_index(self.index())
    }
}

impl DigitSet {
    /// Its digits of up to 9.
    pub const fn to_classic(self) -> nonet_grid::DigitSet {
        nonet_grid::DigitSet::from_bits(self.bits())
    }

    /// What its digits add up to.
    pub fn sum(self) -> u16 {
        self.iter().map(|digit| u16::from(u8::from(digit))).sum()
    }
}

impl From<nonet_grid::DigitSet> for DigitSet {
    fn from(digits: nonet_grid::DigitSet) -> Self {
        Self(digits.bits())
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
