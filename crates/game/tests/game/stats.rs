use nonet_game::save::{Metadata, Summary};
use nonet_game::{Help, Stats, general};
use nonet_grid::Transformation;

use super::*;

fn solved(day: i32, elapsed: u64, help: Option<Help>, daily: Option<i32>) -> Summary {
    let mut game = game();
    game.resume(0);
    help.into_iter().for_each(|help| game.take_help(help, 0));
    finish(&mut game, elapsed);
    game.summary(Metadata { daily, solved_on: Some(day), ..Metadata::default() }, 0)
}

#[test]
fn the_best_time_is_an_unaided_first_go() {
    let mut replay = solved(1, 100, None, None);
    replay.label.replay = true;
    let mut games = [
        solved(1, 100, Some(Help::Hint(None)), None),
        solved(1, 300, Some(Help::Check), None),
        solved(1, 700, None, None),
        replay,
        game().summary(Metadata::default(), 0),
    ];
    for (number, game) in (0..).zip(&mut games) {
        game.puzzle.givens = Transformation::numbered(number).apply(&game.puzzle.givens);
    }
    let times = Stats(&games).times(Some(Level::Easy));
    assert_eq!((times.solved, times.best, times.average), (4, Some(300), Some(366)));
    assert_eq!(Stats(&games).times(Some(Level::Hard)).average, None);
}

#[test]
fn neither_a_second_solve_nor_a_nearly_full_grid_sets_a_time() {
    let [first, mut second, mut short] =
        [900, 300, 1].map(|elapsed| solved(1, elapsed, None, None));
    second.label.played_at = 1;
    short.puzzle.givens = short.puzzle.solution;
    short.puzzle.givens[Cell::FIRST] = None;
    let times = Stats(&[second, short, first]).times(Some(Level::Easy));
    assert_eq!((times.solved, times.best, times.average), (3, Some(900), Some(900)));
}

#[test]
fn a_game_that_arrived_solved_counts_for_nothing() {
    let mut arrived = solved(1, 0, None, None);
    arrived.label.replay = true;
    let stats = Stats(&[arrived]);
    assert_eq!((stats.times(Some(Level::Easy)).solved, stats.streak(1).current), (0, 0));
}

#[test]
fn a_streak_lives_until_a_whole_day_is_missed() {
    let games = [1, 2, 3, 7, 8, 8].map(|day| solved(day, 1, None, (day == 8).then_some(8)));
    let current = |today| Stats(&games).streak(today).current;
    assert_eq!([current(8), current(9), current(10)], [2, 2, 0]);
    assert_eq!(Stats(&games).streak(10).longest, 3);
    assert_eq!(Stats(&games).daily_streak(8).current, 1);
}

#[test]
fn a_day_that_was_just_missed_is_made_up_by_night_or_with_its_daily() {
    const HOUR: u64 = 3_600_000;
    let at = |day: i32, hour: u64, daily| {
        let mut game = solved(day, 1, None, daily);
        game.label.played_at = (day as u64 * 24 + hour) * HOUR;
        general::Summary::decode(&game.encode()).unwrap()
    };
    let streak = |later: &[general::Summary]| {
        let games = [&[at(1, 12, None), at(2, 12, None)], later].concat();
        general::Stats(&games).forgiving_streak(4, |time| (time / HOUR / 24) as i32).current
    };
    assert_eq!(streak(&[at(4, 12, None)]), 1);
    assert_eq!(streak(&[at(4, 2, None)]), 3);
    assert_eq!(streak(&[at(4, 2, None), at(4, 12, None)]), 4);
    assert_eq!(streak(&[at(4, 12, Some(3))]), 3);
    assert_eq!(streak(&[at(3, 12, None), at(4, 2, None)]), 4);
    assert_eq!(streak(&[at(5, 12, Some(3))]), 1);
}
