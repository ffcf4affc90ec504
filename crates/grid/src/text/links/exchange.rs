//! Sudoku Exchange's short form, which SudokuPad shares.

use crate::text::{Outcome, ReadErrorKind};

/// A character's place in `0-9A-Za-x` gives a cell in its units, and empty cells after it in its tens.
pub fn read(text: &str) -> Outcome {
    let text = super::unpunctuated(text);
    if text.len() > 60 && text.chars().all(|c| c.is_ascii_digit() || c == '.') {
        return super::cells(text);
    }
    let mut cells = String::new();
    for character in text.trim_end_matches('.').chars() {
        let mut alphabet = ('0'..='9').chain('A'..='Z').chain('a'..='x');
        let place = alphabet
            .position(|other| other == character)
            .ok_or(ReadErrorKind::Damaged(ReadErrorKind::LINK))?;
        cells += &format!("{}{}", place % 10, "0".repeat(place / 10));
    }
    super::cells(&cells)
}
