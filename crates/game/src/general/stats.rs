use std::collections::{BTreeSet, HashSet};

use nonet_logic::Level;

use super::{Puzzle, Summary, id_prefix};
use crate::{Day, Millis};

/// How long after midnight a game can still count for the day before.
const GRACE_MS: u64 = 3 * 3_600_000;

/// Times and streaks, derived from saved games so that they cannot disagree with them.
#[derive(Clone, Copy)]
pub struct Stats<'a>(pub &'a [Summary]);

/// A level's record.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Times {
    /// How many games were finished.
    pub solved: usize,
    /// Among those of the average that had no hints or revealed cells.
    pub best: Option<Millis>,
    /// Among first goes at puzzles of about the usual length.
    pub average: Option<Millis>,
}

/// Runs of consecutive days.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Streak {
    /// A run that reached yesterday is still alive.
    pub current: u32,
    /// The most days in a row that there have ever been.
    pub longest: u32,
}

impl<'a> Stats<'a> {
    /// The record of one level, or with none, of unrated puzzles. Give it the games of one kind.
    pub fn times(self, level: Option<Level>) -> Times {
        let solved = self.won().filter(|game| game.puzzle.level == level).count();
        let games = Vec::from_iter(self.timed().filter(|game| game.puzzle.level == level));
        let total = games.iter().fold(0, |total: Millis, game| total.saturating_add(game.elapsed));
        let unaided = games.iter().filter(|game| game.help.is_unaided());
        Times {
            solved,
            average: total.checked_div(games.len() as Millis),
            best: unaided.map(|game| game.elapsed).min(),
        }
    }

    /// The games whose times count, oldest first: first goes at puzzles of about the usual length.
    pub fn timed(self) -> impl Iterator<Item = &'a Summary> {
        let mut games = Vec::from_iter(self.won());
        // Only a puzzle's first solve is a first go, however the puzzle came again.
        games.sort_by_key(|game| game.label.played_at);
        let mut seen = HashSet::new();
        games.into_iter().filter(move |game| {
            seen.insert(id_prefix(&game.puzzle.definition))
                && !game.label.replay
                && has_usual_length(&game.puzzle)
        })
    }

    /// The finished games. One that arrived already solved, by a link or a scan, was not won here.
    pub fn won(self) -> impl Iterator<Item = &'a Summary> + Clone {
        self.0.iter().filter(|game| game.is_solved() && !(game.label.replay && game.elapsed == 0))
    }

    /// Days on which any puzzle was solved.
    pub fn streak(self, today: Day) -> Streak {
        Streak::over(self.won().filter_map(|game| game.label.solved_on).collect(), today)
    }

    /// As [`Self::streak`], but a game can make up for a day that was just missed: one finished
    /// before three in the morning, or that day's daily. It then counts for that day, and not for
    /// its own. `day_of` gives the local day of a time in milliseconds since 1970.
    pub fn forgiving_streak(self, today: Day, day_of: impl Fn(u64) -> Day) -> Streak {
        let mut games = Vec::from_iter(self.won().map(|game| game.label));
        games.sort_by_key(|game| (game.solved_on, game.played_at));
        let mut days = BTreeSet::new();
        for game in games {
            let Some(day) = game.solved_on else { continue };
            let eve = day.saturating_sub(1);
            let is_late =
                game.daily == Some(eve) || day_of(game.played_at.saturating_sub(GRACE_MS)) == eve;
            let mends_run = !days.contains(&eve) && days.contains(&eve.saturating_sub(1));
            days.insert(if is_late && mends_run { eve } else { day });
        }
        Streak::over(days, today)
    }

    /// Days of which a daily puzzle was solved, even if only after midnight.
    pub fn daily_streak(self, today: Day) -> Streak {
        Streak::over(self.won().filter_map(|game| game.label.daily).collect(), today)
    }
}

/// A puzzle with more givens is so much shorter than its level's usual ones that its time says nothing.
/// Other sizes and rules have no usual number.
fn has_usual_length(puzzle: &Puzzle) -> bool {
    let most = if matches!(puzzle.level, None | Some(Level::Easy)) { 50 } else { 40 };
    !puzzle.definition.is_classic() || puzzle.givens().filled().len() <= most
}

impl Streak {
    fn over(days: BTreeSet<Day>, today: Day) -> Self {
        let (mut streak, mut run) = (Self::default(), 0);
        for &day in &days {
            let continues = day.checked_sub(1).is_some_and(|eve| days.contains(&eve));
            run = if continues { run + 1 } else { 1 };
            streak.longest = streak.longest.max(run);
            // Tomorrow counts too: a traveller may have crossed the date line.
            if day.abs_diff(today) <= 1 {
                streak.current = run;
            }
        }
        streak
    }
}
