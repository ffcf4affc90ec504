//! Daily puzzles. Everyone gets the same one in every release, so neither the stock files, which
//! Nonet generated, nor the arithmetic here may ever change.

use nonet_grid::{Grid, Transformation};
use nonet_logic::Level;

/// The levels that have daily puzzles.
pub const DAILY_LEVELS: &[Level] = &[Level::Easy, Level::Medium, Level::Hard, Level::Expert];

/// The puzzle for a day, counted from 1 January 1970; none for a level without daily puzzles.
pub fn daily(level: Level, day: i32) -> Option<Grid> {
    let (stock, salt) = match level {
        Level::Easy => (include_str!("easy.txt"), 0),
        Level::Medium => (include_str!("medium.txt"), 1),
        Level::Hard => (include_str!("hard.txt"), 2),
        Level::Expert => (include_str!("expert.txt"), 3),
        _ => return None,
    };
    let turn = day.rem_euclid(stock.lines().count() as i32);
    let puzzle = stock.lines().nth(turn as usize)?.parse().ok()?;
    let disguise = Transformation::numbered(scramble(u64::from(day.cast_unsigned()) << 8 | salt));
    Some(disguise.apply(&puzzle))
}

/// Spreads neighbouring numbers far apart: two rounds of multiplying by 2⁶⁴/φ and folding.
fn scramble(number: u64) -> u64 {
    (0..2).fold(number, |number, _| {
        let product = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        product ^ product >> 32
    })
}
