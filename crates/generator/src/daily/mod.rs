//! Daily puzzles. Everyone gets the same one in every release, so neither the stock files, which
//! Nonet generated, nor the arithmetic here may ever change.

mod kind;
mod variants;

use nonet_grid::{Grid, Transformation};
use nonet_logic::Level;

use crate::scramble::scramble;
pub use kind::Daily;
pub use variants::variant_daily;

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
