//! The daily killer and mini. Like the classic dailies, their stock and arithmetic may never change.

use nonet_layout::{Disguise, Puzzle};

use super::Daily;
use crate::scramble::scramble;

/// From one of a puzzle's disguises to the next. It is prime, so each comes once before any returns.
const STRIDE: i64 = 10_007;

/// The puzzle for a day, counted from 1 January 1970; none for a classic daily, which
/// [`daily`](super::daily) gives. No killer comes again in the same disguise for 960 days.
pub fn variant_daily(daily: Daily, day: i32) -> Option<Puzzle> {
    let stock = match daily {
        Daily::Classic(_) => return None,
        Daily::Killer => include_str!("killer.txt"),
        Daily::Mini => include_str!("mini.txt"),
    };
    let puzzles = stock.lines().count() as i32;
    let (round, turn) = (day.checked_div_euclid(puzzles)?, day.rem_euclid(puzzles));
    let puzzle = Puzzle::from_line(stock.lines().nth(turn as usize)?)?.ok()?;
    let disguises = Disguise::count(&puzzle);
    let first = (scramble(turn as u64) % disguises) as i64;
    let number = (first + i64::from(round) * STRIDE).rem_euclid(disguises as i64);
    Some(Disguise::numbered(&puzzle, number as u64).puzzle())
}
