use std::ops::Range;

use nonet_game::Day;
use nonet_play::format::calendar_date;

/// A month of the calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Month {
    first: Day,
}

impl Month {
    /// The month that has this day.
    pub fn of(day: Day) -> Self {
        Self { first: day.saturating_sub(Day::from(calendar_date(day).day()) - 1) }
    }

    /// Its days.
    pub fn days(self) -> Range<Day> {
        let date = calendar_date(self.first);
        self.first..self.first.saturating_add(date.month().length(date.year()).into())
    }

    /// The month before.
    pub fn previous(self) -> Self {
        Self::of(self.first.saturating_sub(1))
    }

    /// The month after.
    pub fn next(self) -> Self {
        Self::of(self.days().end)
    }

    /// Its weeks, from Monday or from Sunday, with none for the days of other months.
    pub fn weeks(self, starts_on_sunday: bool) -> Vec<[Option<Day>; 7]> {
        let week = |start: Day| {
            std::array::from_fn(|index| {
                Some(start + index as Day).filter(|d| self.days().contains(d))
            })
        };
        let lead = Day::from(starts_on_sunday);
        (monday_of(self.first + lead) - lead..self.days().end).step_by(7).map(week).collect()
    }
}

pub(crate) fn monday_of(day: Day) -> Day {
    day.saturating_sub(calendar_date(day).weekday().number_days_from_monday().into())
}
