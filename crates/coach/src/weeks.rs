use nonet_game::general::Stats;
use nonet_game::{Day, Millis};
use nonet_logic::Level;

use crate::calendar::monday_of;
use crate::median;

/// For each of the last `weeks` weeks, oldest first: its Monday, and the median time of that level's
/// timed games.
pub fn weekly_times(
    stats: Stats,
    level: Level,
    today: Day,
    weeks: u8,
) -> Vec<(Day, Option<Millis>)> {
    let games = Vec::from_iter(stats.timed().filter(|game| game.puzzle.level == Some(level)));
    let week = |ago: u8| {
        let monday = monday_of(today) - 7 * Day::from(ago);
        let within =
            games.iter().filter(|game| game.label.solved_on.map(monday_of) == Some(monday));
        (monday, median(within.map(|game| game.elapsed)))
    };
    (0..weeks).rev().map(week).collect()
}
