//! Times, dates and the names of games, as players read them.

use nonet_game::general::Puzzle;
use nonet_game::{Day, HelpTaken, Millis};
use nonet_generator::{Rule, Variety, experiment};
use nonet_grid::UnitKind;
use nonet_layout::{Cell, Layout, Size};
use nonet_logic::Level;
use nonet_text::{Describe, figure, list, t};
use time::{Date, Duration, OffsetDateTime};

/// `4:05`, `1:02:03`.
pub fn duration(elapsed: Millis) -> String {
    let seconds = elapsed / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// `13,373`.
pub fn thousands(number: u64) -> String {
    figure(experiment::thousands(number))
}

/// The nearest number of whole minutes, and at least one.
pub fn minutes(elapsed: Millis) -> u64 {
    (elapsed.saturating_add(30_000) / 60_000).max(1)
}

/// The day's year, month and weekday.
pub fn calendar_date(day: Day) -> Date {
    OffsetDateTime::UNIX_EPOCH.date().saturating_add(Duration::days(day.into()))
}

/// `25 Dec`.
pub fn date(day: Day) -> String {
    let date = calendar_date(day);
    t!(short_date, day_number = date.day(), month_number = u8::from(date.month()))
}

/// `December 2026`.
pub fn month(day: Day) -> String {
    let date = calendar_date(day);
    t!(month_and_year, month_number = u8::from(date.month()), year = date.year().to_string())
}

/// `2 hints, 1 check`, or `no help taken`.
pub fn help_taken(help: HelpTaken) -> String {
    let kinds = [
        (help.hints, t!(help_hints, count = help.hints)),
        (help.reveals, t!(help_reveals, count = help.reveals)),
        (help.checks, t!(help_checks, count = help.checks)),
    ];
    let taken =
        Vec::from_iter(kinds.into_iter().filter(|&(count, _)| count > 0).map(|(_, words)| words));
    if taken.is_empty() { t!(help_none) } else { list::commas(taken) }
}

/// `Hard`, or `Unrated`.
pub fn level_name(level: Option<Level>) -> String {
    level.map_or_else(|| t!(level_unrated), |level| level.describe())
}

/// `Hard`, `Hard daily, 25 Dec`, `Killer, Hard`, `Killer daily, 25 Dec`, or its setter's title.
pub fn game_name(puzzle: &Puzzle, daily: Option<Day>) -> String {
    let (definition, level) = (&puzzle.definition, level_name(puzzle.level));
    let kind = (!definition.is_classic()).then(|| kind_name(definition));
    match (daily, kind) {
        (Some(day), kind) => t!(daily_game_name, level = kind.unwrap_or(level), date = date(day)),
        _ if !definition.details().title.is_empty() => definition.details().title.clone(),
        (None, Some(kind)) if puzzle.level.is_none() => kind,
        (None, Some(kind)) => t!(kind_and_level, kind, level),
        (None, None) => level,
    }
}

/// `Classic`, `Killer`, `6×6`, `12×12 X Thermo`.
pub fn kind_name(puzzle: &nonet_layout::Puzzle) -> String {
    match puzzle.drawn() {
        Some(_) => t!(kind_drawn),
        None => name_of(puzzle.size(), &puzzle.layout().rules()),
    }
}

/// As [`kind_name`], for puzzles that are yet to be made.
pub fn variety_name(variety: Variety) -> String {
    name_of(variety.size(), &Vec::from_iter(variety.rules().into_iter().map(Rule::id)))
}

/// `Killer`, for a name from [`Layout::rules`].
pub fn rule_name(rule: &str) -> String {
    t!(rule_name, rule)
}

/// `6×6`.
pub fn size_name(size: Size) -> String {
    t!(size_name, number = size.side())
}

fn name_of(size: Size, rules: &[&str]) -> String {
    let size = (size != Size::CLASSIC).then(|| size_name(size));
    let names = size.into_iter().chain(rules.iter().map(|rule| rule_name(rule)));
    names.reduce(|names, next| t!(kind_names, names, next)).unwrap_or_else(|| t!(kind_classic))
}

/// `row 4`, `the top-left box`, `box 5`, `region 2`.
pub(crate) fn unit_name(layout: &Layout, cell: Cell, kind: UnitKind) -> String {
    let number = layout.unit_at(cell, kind).0 + 1;
    match kind {
        UnitKind::Row => t!(row_name, number),
        UnitKind::Column => t!(column_name, number),
        UnitKind::Box if layout.is_jigsaw() => t!(cell_region, number),
        UnitKind::Box if layout.size() == Size::CLASSIC => t!(box_name, number),
        UnitKind::Box => t!(numbered_box, number),
    }
}
