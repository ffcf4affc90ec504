use nonet_coach::{Month, weekly_times};
use nonet_game::general::Stats;
use nonet_grid::Transformation;

use super::*;

/// Thursday, 29 February 2024.
const LEAP_DAY: i32 = 19_782;

#[test]
fn a_month_is_laid_out_from_monday() {
    let month = Month::of(LEAP_DAY);
    let weeks = month.weeks(false);
    let first_column =
        |weeks: &[[Option<_>; 7]]| weeks[0].iter().position(Option::is_some).unwrap();
    assert_eq!(first_column(&month.weeks(true)), (first_column(&weeks) + 1) % 7);
    assert_eq!((month.days().len(), month.next().days().len(), weeks.len()), (29, 31, 5));
    assert_eq!(weeks[0][2..4], [None, Some(LEAP_DAY - 28)]);
    assert_eq!(weeks[4][3..5], [Some(LEAP_DAY), None]);
    assert_eq!(month.previous().previous().next().next(), month);
}

#[test]
fn each_week_has_its_middle_time_or_none() {
    let mut player = Player::of(Technique::NakedPair);
    player.play_until(None);
    let game = |(number, (ago, elapsed))| {
        let mut game = player.summary(LEAP_DAY - ago);
        let givens = game.puzzle.definition.to_classic().unwrap();
        game.puzzle.definition = Transformation::numbered(number).apply(&givens).into();
        game.elapsed = elapsed;
        game
    };
    let games = Vec::from_iter((0..).zip([(0, 100), (1, 900), (3, 200), (11, 700)]).map(game));
    let monday = LEAP_DAY - 3;
    assert_eq!(
        weekly_times(Stats(&games), Level::Hard, LEAP_DAY, 3),
        [(monday - 14, Some(700)), (monday - 7, None), (monday, Some(200))]
    );
}
