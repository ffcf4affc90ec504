use std::collections::BTreeSet;

use nonet_logic::Level;

use crate::save::Summary;
use crate::{Day, Millis};

/// Times and streaks, derived from saved games so that they cannot disagree with them.
#[derive(Clone, Copy)]
pub struct Stats<'a>(pub &'a [Summary]);

/// A level's record.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Times {
    /// How many games were finished.
    pub solved: usize,
    /// Among first goes without hints or revealed cells.
    pub best: Option<Millis>,
    /// Among first goes.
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
    /// The record of one level, or with none, of unrated puzzles.
    pub fn times(self, level: Option<Level>) -> Times {
        let games = self.won().filter(|game| game.puzzle.level == level);
        let first_goes = games.clone().filter(|game| !game.label.replay);
        let total =
            first_goes.clone().fold(0, |total: Millis, game| total.saturating_add(game.elapsed));
        Times {
            solved: games.count(),
            average: total.checked_div(first_goes.clone().count() as Millis),
            best: first_goes.filter(|game| game.help.is_unaided()).map(|game| game.elapsed).min(),
        }
    }

    /// A game that arrived already solved, by a link or a scan, was not won here.
    fn won(self) -> impl Iterator<Item = &'a Summary> + Clone {
        self.0.iter().filter(|game| game.is_solved() && !(game.label.replay && game.elapsed == 0))
    }

    /// Days on which any puzzle was solved.
    pub fn streak(self, today: Day) -> Streak {
        Streak::over(self.won().filter_map(|game| game.label.solved_on).collect(), today)
    }

    /// Days of which a daily puzzle was solved, even if only after midnight.
    pub fn daily_streak(self, today: Day) -> Streak {
        Streak::over(self.won().filter_map(|game| game.label.daily).collect(), today)
    }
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
