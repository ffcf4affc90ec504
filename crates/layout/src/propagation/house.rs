//! What follows from a house having each digit once.

use super::{Board, Contradiction, Digits, Outcome, each, is_settled};
use crate::Cell;

#[inline]
pub fn place_hidden_singles(house: &[Cell], board: &mut Board) -> Outcome {
    let (mut once, mut twice, mut settled): (Digits, Digits, Digits) = (0, 0, 0);
    for digits in house.iter().map(|&cell| board[cell]) {
        twice |= once & digits;
        once |= digits;
        settled |= if is_settled(digits) { digits } else { 0 };
    }
    if once != Digits::MAX >> (16 - house.len()) {
        return Err(Contradiction);
    }
    for digit in each(once & !twice & !settled) {
        let &cell = house.iter().find(|&&cell| board[cell] & digit != 0).ok_or(Contradiction)?;
        board.keep(cell, digit)?;
    }
    Ok(())
}

/// A digit with two or three places leaves the cells that see them all.
pub fn lock_candidates(house: &[Cell], board: &mut Board) -> Outcome {
    let mut more_than = [0; 4];
    for digits in house.iter().map(|&cell| board[cell]) {
        (1..4).rev().for_each(|count| more_than[count] |= more_than[count - 1] & digits);
        more_than[0] |= digits;
    }
    each(more_than[1] & !more_than[3]).try_for_each(|digit| board.require_digit(house, digit))
}
